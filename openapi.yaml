# Generated from the marshmallow schemas by `make generate`. Do not edit.
openapi: 3.1.0
info:
  description: 'Orders a D&D round from declared actions, and says why. The service stores nothing: mid-round, send
    the

    same request with more `events`; between rounds, hand back `carry`.


    Requests are read more generously than these schemas say. `null` means absent. Keywords and catalogue

    names ignore case, spaces, hyphens and underscores. `"16"`, `"+2"` and `16.0` are integers,

    and an integer is a text. Answers may gain fields in later releases.'
  license:
    name: MIT
    identifier: MIT
  title: Roundcall
  version: '1'
paths:
  /v1/rounds:
    post:
      operationId: orderRound
      summary: A round's order, with reasons
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundRequest'
            example:
              ruleset: action_dice
              seed: crypt
              combatants:
              - id: lia
                name: Lia
                kind: player
                abilities:
                  dex: 16
                feats:
                - alert
              - id: g1
                monster: goblin
              declarations:
              - combatant: lia
                actions:
                - type: attack
                  weapon: shortbow
                - type: move
              - combatant: g1
                actions:
                - type: attack
                  weapon: scimitar
      responses:
        '200':
          description: A round's order, with reasons
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 1 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/odds:
    post:
      operationId: weighOdds
      summary: Exact odds of going before each other creature
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            example:
              ruleset: action_dice
              seed: crypt
              combatants:
              - id: lia
                name: Lia
                kind: player
                abilities:
                  dex: 16
                feats:
                - alert
              - id: g1
                monster: goblin
              declarations:
              - combatant: lia
                actions:
                - type: attack
                  weapon: shortbow
                - type: move
              - combatant: g1
                actions:
                - type: attack
                  weapon: scimitar
              combatant: lia
              alternatives:
              - - type: attack
                  weapon: shortbow
              - - type: attack
                  weapon: shortbow
                - type: move
      responses:
        '200':
          description: Exact odds of going before each other creature
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 1 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/menus:
    post:
      operationId: listMenus
      summary: Each creature's choices, priced
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MenusRequest'
            example:
              ruleset: action_dice
              combatants:
              - id: lia
                kind: player
                weapons:
                - Shortbow
                - Dagger
                features:
                - Cunning Action
              - id: g1
                monster: goblin
      responses:
        '200':
          description: Each creature's choices, priced
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Menus'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 1 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/rests:
    post:
      operationId: restParty
      summary: A party as it begins its next fight
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestRequest'
            example:
              rest: long
              combatants:
              - id: lia
                kind: player
                hp:
                  current: 4
                  max: 31
                conditions:
                - prone
      responses:
        '200':
          description: A party as it begins its next fight
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rest'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 1 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/rulesets:
    get:
      operationId: listRulesets
      summary: The rule sets and their menus
      security:
      - {}
      - apiKey: []
      responses:
        '200':
          description: The rule sets and their menus
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulesets'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: checkRuleset
      summary: A table's own rule set
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Definition'
            example:
              extends: action_dice
              costs:
              - name: spell
                when:
                - spell
                add: d4 + level
      responses:
        '200':
          description: A table's own rule set
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedRuleset'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 1 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/rulesets/{id}:
    get:
      operationId: getRuleset
      summary: A rule set with its definition
      security:
      - {}
      - apiKey: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
        example: action_dice
      responses:
        '200':
          description: A rule set with its definition
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedRuleset'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such monster or rule set.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /v1/weapons:
    get:
      operationId: listWeapons
      summary: SRD weapons
      security:
      - {}
      - apiKey: []
      parameters:
      - name: q
        in: query
        description: Part of a name. Absent, everything is listed.
        schema:
          type: string
          maxLength: 200
      - name: srd
        in: query
        description: Whose figures a name gets when both SRDs have it. Default `5.1`.
        schema:
          type: string
          enum:
          - '5.1'
          - '5.2'
      responses:
        '200':
          description: SRD weapons
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Weapons'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /v1/spells:
    get:
      operationId: listSpells
      summary: SRD spells
      security:
      - {}
      - apiKey: []
      parameters:
      - name: q
        in: query
        description: Part of a name. Absent, everything is listed.
        schema:
          type: string
          maxLength: 200
      - name: srd
        in: query
        description: Whose figures a name gets when both SRDs have it. Default `5.1`.
        schema:
          type: string
          enum:
          - '5.1'
          - '5.2'
      responses:
        '200':
          description: SRD spells
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Spells'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /v1/monsters:
    get:
      operationId: listMonsters
      summary: SRD monsters
      security:
      - {}
      - apiKey: []
      parameters:
      - name: q
        in: query
        description: Part of a name. Absent, everything is listed.
        schema:
          type: string
          maxLength: 200
      - name: srd
        in: query
        description: Whose figures a name gets when both SRDs have it. Default `5.1`.
        schema:
          type: string
          enum:
          - '5.1'
          - '5.2'
      responses:
        '200':
          description: SRD monsters
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Monsters'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /v1/monsters/{name}:
    get:
      operationId: getMonster
      summary: An SRD monster, ready to fight
      security:
      - {}
      - apiKey: []
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
        example: goblin
      - name: srd
        in: query
        description: Whose figures a name gets when both SRDs have it. Default `5.1`.
        schema:
          type: string
          enum:
          - '5.1'
          - '5.2'
      responses:
        '200':
          description: An SRD monster, ready to fight
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Monster'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such monster or rule set.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /v1/statblocks:
    post:
      operationId: readStatblock
      summary: Any monster, ready to fight
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
              description: As dnd5eapi or Open5e (v1 or v2) serve it.
            example:
              name: Cave Lurker
              size: Large
              strength: 16
              dexterity: 14
              constitution: 12
              intelligence: 3
              wisdom: 10
              charisma: 5
              hit_points: 45
              speed:
                walk: 30 ft.
              actions:
              - name: Claw
                desc: 'Melee Weapon Attack: +5 to hit, reach 10 ft., one target.'
      parameters:
      - name: srd
        in: query
        description: Whose figures a name gets when both SRDs have it. Default `5.1`.
        schema:
          type: string
          enum:
          - '5.1'
          - '5.2'
      responses:
        '200':
          description: Any monster, ready to fight
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Monster'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 1 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /v1/imports:
    post:
      operationId: importCreatures
      summary: Creatures from a stat block's text or another program's file
      security:
      - {}
      - apiKey: []
      requestBody:
        required: true
        description: A file or pasted text, as it is. Its Content-Type is not read.
        content:
          text/plain:
            schema:
              type: string
            example: 'Cave Lurker

              Large monstrosity, unaligned

              Armor Class 14

              Hit Points 45 (7d10 + 7)

              Speed 30 ft.

              STR 16 DEX 14 CON 12 INT 3 WIS 10 CHA 5

              Actions

              Multiattack. The lurker makes two Claw attacks.

              Claw. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage.

              '
          application/octet-stream:
            schema:
              type: string
              format: binary
      parameters:
      - name: srd
        in: query
        description: Whose figures a name gets when both SRDs have it. Default `5.1`.
        schema:
          type: string
          enum:
          - '5.1'
          - '5.2'
      - name: start
        in: query
        description: 'How many of the file''s creatures to pass over: the last answer''s `rest`.'
        schema:
          type: integer
          minimum: 0
          maximum: 999999999
          default: 0
      responses:
        '200':
          description: Creatures from a stat block's text or another program's file
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imports'
        '401':
          description: The host has set API keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is larger than 8 MiB.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request cannot be answered. `errors` says where and why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: The web server refuses an address of over 4,000 bytes.
  /healthz:
    get:
      operationId: checkHealth
      summary: Whether the service is up
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
components:
  schemas:
    HomebrewWeapon:
      type: object
      properties:
        name:
          description: Shown in the step's label.
          examples:
          - Tail spike
          type: string
          maxLength: 200
        properties:
          description: 5e weapon properties.
          type: array
          maxItems: 20
          items:
            type: string
            enum:
            - ammunition
            - finesse
            - heavy
            - light
            - loading
            - reach
            - special
            - thrown
            - two_handed
            - versatile
        natural:
          description: A claw, bite or slam, which ranks by its creature's size.
          type: boolean
        ranged:
          description: It attacks at range unless `mode` says otherwise.
          type: boolean
        reach:
          description: Feet. Default 5, or 10 with the reach property.
          type: integer
          minimum: 0
          maximum: 10000
        damage:
          description: Its dice alone, for the `weapon_dice` option.
          examples:
          - 2d6
          type: string
          pattern: ^([1-9]|1[0-9]|20)d([2-9]|[1-9][0-9]|100)$
      additionalProperties: false
    AttackAction:
      type: object
      properties:
        label:
          description: Replaces the label that the service would give it.
          type: string
          maxLength: 200
        bonus:
          description: It is a bonus action. A named spell's casting time sets the default.
          type: boolean
        follows:
          description: The index of the action that triggers it.
          type: integer
          minimum: 0
          maximum: 20020
        no_trigger:
          description: A bonus attack that does not wait for the main attack, as an off-hand attack does.
          type: boolean
        delay_to:
          description: 'A later phase to take it in: one of the rule set''s `delays`.'
          examples:
          - melee
          type: string
          maxLength: 200
          minLength: 1
        category:
          description: How quick the GM rules it to be, under `action_dice`.
          type: string
          enum:
          - free
          - fast
          - special
          - normal
          - slow
        part:
          description: Which count of a monster's split turn it belongs to. Default 1.
          type: integer
          minimum: 1
          maximum: 20
        spends:
          description: A limited resource, reported in `spent` once the action is resolved.
          examples:
          - 1 ki
          type: string
          maxLength: 200
        cost:
          description: How many of the use that `spends` names it takes. Default 1.
          type: integer
          minimum: 0
          maximum: 1000
        type:
          type: string
          enum:
          - attack
        weapon:
          description: 'One of the monster''s own attacks, an SRD weapon, `unarmed`, or homebrew. Default: an ordinary
            one-handed weapon, or in another form a natural one.'
          examples:
          - shortbow
          oneOf:
          - type: string
            maxLength: 200
            minLength: 1
          - $ref: '#/components/schemas/HomebrewWeapon'
        mode:
          description: 'Default: the weapon''s. `ranged` throws a melee weapon.'
          type: string
          enum:
          - melee
          - ranged
        grip:
          description: For a versatile weapon. Default `one_handed`.
          type: string
          enum:
          - one_handed
          - two_handed
        count:
          description: How many attacks. Default 1.
          type: integer
          minimum: 1
          maximum: 100
        speed_factor:
          description: The weapon's AD&D speed factor.
          type: integer
          minimum: 0
          maximum: 30
        magic_bonus:
          description: 'The weapon''s magic plus. Default: from its name, as in "Longsword +1".'
          type: integer
          minimum: 0
          maximum: 10
      required:
      - type
      additionalProperties: false
    SpellAction:
      type: object
      properties:
        label:
          description: Replaces the label that the service would give it.
          type: string
          maxLength: 200
        bonus:
          description: It is a bonus action. A named spell's casting time sets the default.
          type: boolean
        follows:
          description: The index of the action that triggers it.
          type: integer
          minimum: 0
          maximum: 20020
        no_trigger:
          description: A bonus attack that does not wait for the main attack, as an off-hand attack does.
          type: boolean
        delay_to:
          description: 'A later phase to take it in: one of the rule set''s `delays`.'
          examples:
          - melee
          type: string
          maxLength: 200
          minLength: 1
        category:
          description: How quick the GM rules it to be, under `action_dice`.
          type: string
          enum:
          - free
          - fast
          - special
          - normal
          - slow
        part:
          description: Which count of a monster's split turn it belongs to. Default 1.
          type: integer
          minimum: 1
          maximum: 20
        spends:
          description: A limited resource, reported in `spent` once the action is resolved.
          examples:
          - 1 ki
          type: string
          maxLength: 200
        cost:
          description: How many of the use that `spends` names it takes. Default 1.
          type: integer
          minimum: 0
          maximum: 1000
        type:
          type: string
          enum:
          - spell
        spell:
          description: An SRD spell. For any other, give `level` and `label`.
          examples:
          - Fireball
          type: string
          maxLength: 200
          minLength: 1
        level:
          description: 0 is a cantrip. It wins over the named spell's level, for upcasting.
          type: integer
          minimum: 0
          maximum: 9
        scroll:
          description: It is read from a scroll, which is spent in place of a slot.
          type: boolean
        innate:
          description: It is cast at will or so many times a day, and spends no slot.
          type: boolean
        concentration:
          description: It needs concentration. A named spell sets the default.
          type: boolean
        rounds:
          description: How long it lasts, for a spell outside the SRD.
          type: integer
          minimum: 1
          maximum: 1000000
        casting_time:
          description: The AD&D casting time. 10 or more is a full round.
          type: integer
          minimum: 0
          maximum: 100
      required:
      - type
      additionalProperties: false
    MoveAction:
      type: object
      properties:
        label:
          description: Replaces the label that the service would give it.
          type: string
          maxLength: 200
        bonus:
          description: It is a bonus action. A named spell's casting time sets the default.
          type: boolean
        follows:
          description: The index of the action that triggers it.
          type: integer
          minimum: 0
          maximum: 20020
        no_trigger:
          description: A bonus attack that does not wait for the main attack, as an off-hand attack does.
          type: boolean
        delay_to:
          description: 'A later phase to take it in: one of the rule set''s `delays`.'
          examples:
          - melee
          type: string
          maxLength: 200
          minLength: 1
        category:
          description: How quick the GM rules it to be, under `action_dice`.
          type: string
          enum:
          - free
          - fast
          - special
          - normal
          - slow
        part:
          description: Which count of a monster's split turn it belongs to. Default 1.
          type: integer
          minimum: 1
          maximum: 20
        spends:
          description: A limited resource, reported in `spent` once the action is resolved.
          examples:
          - 1 ki
          type: string
          maxLength: 200
        cost:
          description: How many of the use that `spends` names it takes. Default 1.
          type: integer
          minimum: 0
          maximum: 1000
        type:
          type: string
          enum:
          - move
        feet:
          description: How far. It matters only to a monster that divides its movement.
          type: integer
          minimum: 0
          maximum: 10000
      required:
      - type
      additionalProperties: false
    ItemAction:
      type: object
      properties:
        label:
          description: Replaces the label that the service would give it.
          type: string
          maxLength: 200
        bonus:
          description: It is a bonus action. A named spell's casting time sets the default.
          type: boolean
        follows:
          description: The index of the action that triggers it.
          type: integer
          minimum: 0
          maximum: 20020
        no_trigger:
          description: A bonus attack that does not wait for the main attack, as an off-hand attack does.
          type: boolean
        delay_to:
          description: 'A later phase to take it in: one of the rule set''s `delays`.'
          examples:
          - melee
          type: string
          maxLength: 200
          minLength: 1
        category:
          description: How quick the GM rules it to be, under `action_dice`.
          type: string
          enum:
          - free
          - fast
          - special
          - normal
          - slow
        part:
          description: Which count of a monster's split turn it belongs to. Default 1.
          type: integer
          minimum: 1
          maximum: 20
        spends:
          description: A limited resource, reported in `spent` once the action is resolved.
          examples:
          - 1 ki
          type: string
          maxLength: 200
        cost:
          description: How many of the use that `spends` names it takes. Default 1.
          type: integer
          minimum: 0
          maximum: 1000
        type:
          type: string
          enum:
          - item
        item_kind:
          description: Its kind, for AD&D. Default `other`.
          type: string
          enum:
          - rod
          - staff
          - wand
          - ring
          - other
      required:
      - type
      additionalProperties: false
    OtherAction:
      type: object
      properties:
        label:
          description: Replaces the label that the service would give it.
          type: string
          maxLength: 200
        bonus:
          description: It is a bonus action. A named spell's casting time sets the default.
          type: boolean
        follows:
          description: The index of the action that triggers it.
          type: integer
          minimum: 0
          maximum: 20020
        no_trigger:
          description: A bonus attack that does not wait for the main attack, as an off-hand attack does.
          type: boolean
        delay_to:
          description: 'A later phase to take it in: one of the rule set''s `delays`.'
          examples:
          - melee
          type: string
          maxLength: 200
          minLength: 1
        category:
          description: How quick the GM rules it to be, under `action_dice`.
          type: string
          enum:
          - free
          - fast
          - special
          - normal
          - slow
        part:
          description: Which count of a monster's split turn it belongs to. Default 1.
          type: integer
          minimum: 1
          maximum: 20
        spends:
          description: A limited resource, reported in `spent` once the action is resolved.
          examples:
          - 1 ki
          type: string
          maxLength: 200
        cost:
          description: How many of the use that `spends` names it takes. Default 1.
          type: integer
          minimum: 0
          maximum: 1000
        type:
          description: '`feature` is a race or class action; `ability` a breath weapon or monster ability.'
          type: string
          enum:
          - potion
          - grenade
          - feature
          - ability
          - lair
          - dash
          - disengage
          - dodge
          - search
          - grapple
          - shove
          - help
          - hide
          - use_object
          - overrun
          - tumble
          - disarm
          - climb_creature
          - improvise
      required:
      - type
      additionalProperties: false
    Action:
      oneOf:
      - $ref: '#/components/schemas/AttackAction'
      - $ref: '#/components/schemas/SpellAction'
      - $ref: '#/components/schemas/MoveAction'
      - $ref: '#/components/schemas/ItemAction'
      - $ref: '#/components/schemas/OtherAction'
    AdvanceEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - advance
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
      required:
      - type
      additionalProperties: false
    ChangeEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - change
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        actions:
          description: They take the next indexes after its earlier actions.
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/Action'
        replaces:
          description: 'Says which: only these pending actions are replaced, and the new ones must cost the same.
            With `[]` it adds a free bonus action.'
          type: array
          maxItems: 20
          items:
            type: integer
            minimum: 0
            maximum: 20020
        ruling:
          description: 'The GM''s override: it is a change of mind, and allowed whatever was spent.'
          type: boolean
      required:
      - actions
      - combatant
      - type
      additionalProperties: false
    DelayEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - delay
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        action:
          description: The action's index. Absent, all that are pending.
          type: integer
          minimum: 0
          maximum: 20020
        to:
          description: One of the rule set's `delays`.
          examples:
          - end
          type: string
          maxLength: 200
          minLength: 1
      required:
      - combatant
      - to
      - type
      additionalProperties: false
    DamageEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - damage
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        during:
          description: The step that causes it, if not yet done. Steps simultaneous with that one are not stopped.
          type: string
          maxLength: 200
          minLength: 1
        amount:
          description: Hit points lost.
          type: integer
          minimum: 0
          maximum: 1000000
        save:
          description: The Constitution save's total, if already rolled.
          type: integer
          minimum: -1000
          maximum: 1000
        critical:
          description: A critical hit, which is two failed death saves to the dying.
          type: boolean
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - amount
      - combatant
      - type
      additionalProperties: false
    HealEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - heal
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        amount:
          description: Hit points gained.
          type: integer
          minimum: 0
          maximum: 1000000
        temp:
          description: 'They are temporary. They do not stack: the larger number stays.'
          type: boolean
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - amount
      - combatant
      - type
      additionalProperties: false
    SaveEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - save
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        check:
          description: The check's id.
          type: string
          maxLength: 200
          minLength: 1
        total:
          description: The save's total.
          type: integer
          minimum: -1000
          maximum: 1000
        face:
          description: The d20 alone. On a death save, 1 fails twice and 20 gives a hit point.
          type: integer
          minimum: 1
          maximum: 20
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - check
      - total
      - type
      additionalProperties: false
    ConditionEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - condition
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        during:
          description: The step that causes it, if not yet done. Steps simultaneous with that one are not stopped.
          type: string
          maxLength: 200
          minLength: 1
        add:
          description: Conditions gained.
          examples:
          - - unconscious
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        remove:
          description: Conditions ended.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - type
      additionalProperties: false
    JoinEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        late:
          description: It was in the fight from the start and only declares now, so it counts for morale.
          type: boolean
      required:
      - combatant
      - type
      additionalProperties: false
    ReadyEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - ready
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        trigger:
          description: What it waits for.
          examples:
          - the door opens
          type: string
          maxLength: 200
        step:
          description: 'Which of its pending steps. Default: its first main action.'
          type: string
          maxLength: 200
          minLength: 1
        ruling:
          description: 'The GM''s override: a spell is cast only when triggered, so needs no concentration.'
          type: boolean
      required:
      - combatant
      - type
      additionalProperties: false
    TriggerEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - trigger
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        trigger:
          description: What set it off.
          type: string
          maxLength: 200
        ruling:
          description: 'The GM''s override: it goes off although play has not reached its place.'
          type: boolean
      required:
      - combatant
      - type
      additionalProperties: false
    Until:
      type: object
      properties:
        turn:
          type: string
          enum:
          - start
          - end
        of:
          description: Whose turn.
          type: string
          maxLength: 200
          minLength: 1
      required:
      - of
      - turn
      additionalProperties: false
    TurnSave:
      type: object
      properties:
        ability:
          type: string
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
        dc:
          type: integer
          minimum: 1
          maximum: 1000
      required:
      - ability
      - dc
      additionalProperties: false
    EachTurn:
      type: object
      properties:
        at:
          description: Of the turn.
          type: string
          enum:
          - start
          - end
        save:
          $ref: '#/components/schemas/TurnSave'
        damage:
          description: A number, or dice such as `2d6+3`.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: string
            pattern: ^[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?$
        heal:
          description: A number, or dice such as `2d6+3`.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: string
            pattern: ^[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?$
      required:
      - at
      additionalProperties: false
    EffectEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - effect
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        name:
          description: Starting it again on the same creature renews it.
          examples:
          - Bless
          type: string
          maxLength: 200
          minLength: 1
        ruling:
          description: 'The GM''s override: the spell in `cast` goes off before play has reached it.'
          type: boolean
        rounds:
          description: 0 lasts to the end of this round, and 1 to the end of the next; where the order lasts, until
            its starting place comes round again. Or send `until` or `cast`.
          type: integer
          minimum: 0
          maximum: 1000000
        until:
          $ref: '#/components/schemas/Until'
        conditions:
          description: They end with it.
          examples:
          - - paralyzed
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 200
        concentration:
          description: The id of the caster whose concentration keeps it going.
          type: string
          maxLength: 200
          minLength: 1
        during:
          description: The step that causes it, if not yet done. That creature's turn has then started.
          type: string
          maxLength: 200
          minLength: 1
        cast:
          description: The step that casts the spell called `name`, which then fills in every absent field.
          type: string
          maxLength: 200
          minLength: 1
        dc:
          description: 'With `cast`: the DC of its repeated save. Default: the caster''s.'
          type: integer
          minimum: 1
          maximum: 1000
        each_turn:
          $ref: '#/components/schemas/EachTurn'
        secret:
          description: Players are not told of it.
          type: boolean
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - name
      - type
      additionalProperties: false
    EndEffectEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - end_effect
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        name:
          examples:
          - Bless
          type: string
          maxLength: 200
          minLength: 1
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - name
      - type
      additionalProperties: false
    ActEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - act
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        actions:
          description: They take the next indexes after its earlier actions.
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/Action'
        as:
          description: Default `extra`.
          type: string
          enum:
          - extra
          - reaction
          - legendary
      required:
      - actions
      - combatant
      - type
      additionalProperties: false
    UseEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - use
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        name:
          examples:
          - Legendary resistance
          type: string
          maxLength: 200
          minLength: 1
        amount:
          description: Default 1. A negative number gives back.
          type: integer
          minimum: -1000
          maximum: 1000
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - name
      - type
      additionalProperties: false
    LeaveEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - type
      additionalProperties: false
    ChoiceAsk:
      type: object
      properties:
        action:
          description: An index into its `actions`.
          type: integer
          minimum: 0
          maximum: 19
        field:
          description: The action's field.
          examples:
          - count
          type: string
          maxLength: 200
          minLength: 1
      required:
      - action
      - field
      additionalProperties: false
    Choice:
      type: object
      properties:
        label:
          description: Unique among the creature's choices.
          examples:
          - 'Multiattack: Bite, 2 × Claw'
          type: string
          maxLength: 200
          minLength: 1
        actions:
          description: Valid as they are.
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/Action'
        asks:
          description: What varies, such as a count of 1d4.
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/ChoiceAsk'
        as:
          description: It is not declared, but sent in an `act` event as this.
          type: string
          enum:
          - reaction
          - legendary
          - extra
      required:
      - actions
      - label
      additionalProperties: false
    SheetWeapon:
      type: object
      properties:
        name:
          description: As on the sheet. A "(Recharge 5-6)" or "(3/Day)" in it is understood.
          type: string
          maxLength: 200
          minLength: 1
        activation:
          description: 'As the sheet words it. Default: an action, or an SRD spell''s own. `special` is an extra
            action. What takes longer is left out.'
          examples:
          - 1 bonus action
          type: string
          maxLength: 200
        recharge:
          description: The lowest face on a d6 that brings it back.
          type: integer
          minimum: 1
          maximum: 6
        spends:
          description: 'The use that it spends. Default: the one in `uses` that has its name.'
          type: string
          maxLength: 200
        cost:
          description: How many of that use, or of the legendary actions.
          type: integer
          minimum: 1
          maximum: 1000
        left:
          description: How many uses the sheet has left. At 0 it is used up.
          type: integer
          minimum: 0
          maximum: 1000
        featured:
          description: Its first choice is `featured` however long the menu is, and takes no other's place.
          type: boolean
        text:
          description: 'Its description: for a Multiattack, a monster''s Spellcasting, or an attack with no other
            facts.'
          type: string
          maxLength: 2000
        base:
          description: The SRD weapon that it is one of.
          examples:
          - longsword
          type: string
          maxLength: 200
        properties:
          description: As the sheet words them, or dnd5e's codes. Unknown ones are ignored.
          type: array
          maxItems: 20
          items:
            type: string
            maxLength: 200
        natural:
          description: Only if the sheet says. Otherwise the name decides.
          type: boolean
        mode:
          type: string
          enum:
          - melee
          - ranged
          - both
        reach:
          description: Feet.
          type: integer
          minimum: 0
          maximum: 10000
        damage:
          description: 'Any formula: its first dice are used.'
          examples:
          - 1d8 + 3
          type: string
          maxLength: 200
        count:
          description: Attacks with one action, as with Extra Attack.
          type: integer
          minimum: 1
          maximum: 100
        magic_bonus:
          description: 'Default: from its name.'
          type: integer
          minimum: 0
          maximum: 10
        speed_factor:
          description: For AD&D.
          type: integer
          minimum: 0
          maximum: 30
      required:
      - name
      additionalProperties: false
    SheetSpell:
      type: object
      properties:
        name:
          description: As on the sheet. A "(Recharge 5-6)" or "(3/Day)" in it is understood.
          type: string
          maxLength: 200
          minLength: 1
        activation:
          description: 'As the sheet words it. Default: an action, or an SRD spell''s own. `special` is an extra
            action. What takes longer is left out.'
          examples:
          - 1 bonus action
          type: string
          maxLength: 200
        recharge:
          description: The lowest face on a d6 that brings it back.
          type: integer
          minimum: 1
          maximum: 6
        spends:
          description: 'The use that it spends. Default: the one in `uses` that has its name.'
          type: string
          maxLength: 200
        cost:
          description: How many of that use, or of the legendary actions.
          type: integer
          minimum: 1
          maximum: 1000
        left:
          description: How many uses the sheet has left. At 0 it is used up.
          type: integer
          minimum: 0
          maximum: 1000
        featured:
          description: Its first choice is `featured` however long the menu is, and takes no other's place.
          type: boolean
        text:
          description: 'Its description: for a Multiattack, a monster''s Spellcasting, or an attack with no other
            facts.'
          type: string
          maxLength: 2000
        level:
          description: 0 is a cantrip. It wins over the named spell's level, for upcasting.
          type: integer
          minimum: 0
          maximum: 9
        scroll:
          description: It is read from a scroll, which is spent in place of a slot.
          type: boolean
        innate:
          description: It is cast at will or so many times a day, and spends no slot.
          type: boolean
        concentration:
          description: It needs concentration. A named spell sets the default.
          type: boolean
        rounds:
          description: How long it lasts, for a spell outside the SRD.
          type: integer
          minimum: 1
          maximum: 1000000
        casting_time:
          description: The AD&D casting time. 10 or more is a full round.
          type: integer
          minimum: 0
          maximum: 100
      required:
      - name
      additionalProperties: false
    SheetFeature:
      type: object
      properties:
        name:
          description: As on the sheet. A "(Recharge 5-6)" or "(3/Day)" in it is understood.
          type: string
          maxLength: 200
          minLength: 1
        activation:
          description: 'As the sheet words it. Default: an action, or an SRD spell''s own. `special` is an extra
            action. What takes longer is left out.'
          examples:
          - 1 bonus action
          type: string
          maxLength: 200
        recharge:
          description: The lowest face on a d6 that brings it back.
          type: integer
          minimum: 1
          maximum: 6
        spends:
          description: 'The use that it spends. Default: the one in `uses` that has its name.'
          type: string
          maxLength: 200
        cost:
          description: How many of that use, or of the legendary actions.
          type: integer
          minimum: 1
          maximum: 1000
        left:
          description: How many uses the sheet has left. At 0 it is used up.
          type: integer
          minimum: 0
          maximum: 1000
        featured:
          description: Its first choice is `featured` however long the menu is, and takes no other's place.
          type: boolean
        text:
          description: 'Its description: for a Multiattack, a monster''s Spellcasting, or an attack with no other
            facts.'
          type: string
          maxLength: 2000
        item:
          description: 'For an item, what the sheet files it as: potion, scroll, rod, staff, wand, ring or another.'
          type: string
          maxLength: 200
        effect:
          description: What it calls for. `area` is a save over an area.
          type: string
          enum:
          - attack
          - save
          - area
      required:
      - name
      additionalProperties: false
    Abilities:
      type: object
      properties:
        str:
          type: integer
          minimum: 0
          maximum: 50
        dex:
          type: integer
          minimum: 0
          maximum: 50
        con:
          type: integer
          minimum: 0
          maximum: 50
        int:
          type: integer
          minimum: 0
          maximum: 50
        wis:
          type: integer
          minimum: 0
          maximum: 50
        cha:
          type: integer
          minimum: 0
          maximum: 50
      additionalProperties: false
    Saves:
      type: object
      properties:
        str:
          type: integer
          minimum: -1000
          maximum: 1000
        dex:
          type: integer
          minimum: -1000
          maximum: 1000
        con:
          type: integer
          minimum: -1000
          maximum: 1000
        int:
          type: integer
          minimum: -1000
          maximum: 1000
        wis:
          type: integer
          minimum: -1000
          maximum: 1000
        cha:
          type: integer
          minimum: -1000
          maximum: 1000
      additionalProperties: false
    Modifier:
      type: object
      properties:
        source:
          description: Named in the rationale.
          examples:
          - Weapon of Warning
          type: string
          maxLength: 200
          minLength: 1
        effect:
          type: string
          enum:
          - bonus
          - penalty
          - advantage
          - disadvantage
        value:
          description: The size of a bonus or penalty. Default 1. A penalty of 2 and of -2 are the same. Dice, such
            as "d4", are rolled, and always count.
          oneOf:
          - type: integer
            minimum: -1000
            maximum: 1000
          - type: string
            pattern: ^[0-9]{0,2}d[0-9]{1,3}$
        on_top:
          description: It counts on top of `initiative_bonus`, which is otherwise taken to include it.
          type: boolean
      required:
      - effect
      - source
      additionalProperties: false
    HitPointsEdit:
      type: object
      properties:
        current:
          type: integer
          minimum: -1000000
          maximum: 1000000
        max:
          type: integer
          minimum: 0
          maximum: 1000000
        temp:
          type: integer
          minimum: 0
          maximum: 1000000
      additionalProperties: false
    Use:
      type: object
      properties:
        name:
          description: What an action's `spends` or a `use` event names.
          examples:
          - Second Wind
          type: string
          maxLength: 200
          minLength: 1
        max:
          type: integer
          minimum: 0
          maximum: 1000
        left:
          description: Default `max`.
          type: integer
          minimum: 0
          maximum: 1000
        recharge:
          description: The lowest face of a d6 that brings it back as a round opens.
          type: integer
          minimum: 1
          maximum: 6
        refresh:
          description: It comes back with each of the creature's turns.
          type: string
          enum:
          - turn
        slot:
          description: These are spell slots of this level.
          type: integer
          minimum: 1
          maximum: 9
      required:
      - max
      - name
      additionalProperties: false
    TurnReminder:
      type: object
      properties:
        name:
          description: Shown in the reminder.
          examples:
          - Regeneration
          type: string
          maxLength: 200
          minLength: 1
        at:
          description: Of the turn.
          type: string
          enum:
          - start
          - end
        damage:
          description: A number, or dice such as `2d6+3`.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: string
            pattern: ^[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?$
        heal:
          description: A number, or dice such as `2d6+3`.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: string
            pattern: ^[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?$
      required:
      - at
      - name
      additionalProperties: false
    CombatantEdit:
      type: object
      properties:
        choices:
          description: 'For its menu: ready-made, as a stat block''s answer has them.'
          type: array
          maxItems: 200
          items:
            $ref: '#/components/schemas/Choice'
        weapons:
          description: For its menu.
          examples:
          - - Sunblade (longsword)
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetWeapon'
        spells:
          description: For its menu.
          examples:
          - - Toll the Dead (cantrip)
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetSpell'
        features:
          description: For its menu.
          examples:
          - - Cunning Action
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetFeature'
        name:
          description: 'Default: the monster''s name, told apart from its twins by the id; else the id.'
          type: string
          maxLength: 200
        kind:
          description: '`monster` is any creature the GM runs. Required without `monster`.'
          type: string
          enum:
          - player
          - monster
        monster:
          description: An SRD monster. It fills size, abilities, saves, movement and attack names; explicit fields
            win.
          examples:
          - goblin
          type: string
          maxLength: 200
          minLength: 1
        side:
          description: Default `party` for players, otherwise `monsters`.
          type: string
          maxLength: 200
        size:
          description: Default `medium`.
          type: string
          enum:
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
        abilities:
          $ref: '#/components/schemas/Abilities'
        saves:
          $ref: '#/components/schemas/Saves'
        initiative:
          description: A d20-style score that the table already has. 0 is a score.
          type: integer
          minimum: -1000
          maximum: 1000
        initiative_bonus:
          description: 'The sheet''s whole bonus, but for exhaustion. Default: from Dexterity, feats and modifiers.'
          type: integer
          minimum: -1000
          maximum: 1000
        proficiency_bonus:
          description: For 2024's Alert. Default 2.
          type: integer
          minimum: 0
          maximum: 50
        spellcasting_ability:
          description: 'For the option `initiative_ability: action`.'
          type: string
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
        spell_save_dc:
          description: For the saves that end its spells.
          type: integer
          minimum: 1
          maximum: 1000
        feats:
          description: Names. `alert` matters; the rest are ignored.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        modifiers:
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/Modifier'
        conditions:
          description: 'Names. These matter: dead, surprised, incapacitated, paralyzed, petrified, stunned, unconscious;
            and under some rule sets poisoned, frightened, invisible, hasted and slowed.'
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        reach_bonus:
          description: Feet added to its melee reach.
          type: integer
          minimum: 0
          maximum: 10000
        movement:
          description: Its speed in feet.
          type: integer
          minimum: 0
          maximum: 10000
        hp:
          $ref: '#/components/schemas/HitPointsEdit'
        ac:
          description: Its armour class.
          type: integer
          minimum: 0
          maximum: 100
        exhaustion:
          description: Its level of exhaustion.
          type: integer
          minimum: 0
          maximum: 6
        at_zero:
          description: What 0 hit points do, with `track`. Default `unconscious` for a player, `nothing` for an
            SRD troll or vampire, otherwise `dead`.
          type: string
          enum:
          - dead
          - unconscious
          - nothing
        uses:
          description: With `track`, an SRD monster's own are added.
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/Use'
        each_turn:
          description: 'Default: an SRD monster''s Regeneration.'
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/TurnReminder'
        acts_with:
          description: The id of its rider or summoner. It rolls nothing, and goes right after that creature.
          type: string
          maxLength: 200
        tags:
          description: Words that a house rule may match, such as a class or `heavy armour`.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        morale:
          description: Its B/X morale score.
          type: integer
          minimum: 2
          maximum: 12
        leader:
          description: It leads its side, for morale.
          type: boolean
        group:
          description: Members share their dice, but keep their own steps, conditions and declarations.
          type: string
          maxLength: 200
        turns:
          description: How many turns it has in a round. Default 1. See a rule set's `several_turns`.
          type: integer
          minimum: 1
          maximum: 5
        seat:
          description: Its seat, clockwise. Monsters default to 0, and other players follow by id.
          type: integer
          minimum: 0
          maximum: 500
        began_hidden:
          description: 'It was hidden as the round was called, and so holds no slot. Default: `secret` has `all`.
            Set it before changing `secret` in mid-round.'
          type: boolean
        secret:
          description: What the players' view leaves out.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - details
            - actions
            - initiative
            - all
      additionalProperties: false
    EditEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - edit
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        set:
          $ref: '#/components/schemas/CombatantEdit'
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - set
      - type
      additionalProperties: false
    ApplyEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - apply
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        reminder:
          description: The reminder's id.
          type: string
          maxLength: 200
          minLength: 1
        amount:
          description: 'Default: the reminder''s own, with any dice rolled from the seed.'
          type: integer
          minimum: 0
          maximum: 1000000
        skip:
          description: Dismisses it, and changes nothing else.
          type: boolean
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - reminder
      - type
      additionalProperties: false
    CounterEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - counter
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The id of the one who is countered.
          type: string
          maxLength: 200
          minLength: 1
        action:
          description: 'The action''s index. Default: its next spell.'
          type: integer
          minimum: 0
          maximum: 20020
      required:
      - combatant
      - type
      additionalProperties: false
    FormSheet:
      type: object
      properties:
        choices:
          description: 'For its menu: ready-made, as a stat block''s answer has them.'
          type: array
          maxItems: 200
          items:
            $ref: '#/components/schemas/Choice'
        weapons:
          description: For its menu.
          examples:
          - - Sunblade (longsword)
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetWeapon'
        spells:
          description: For its menu.
          examples:
          - - Toll the Dead (cantrip)
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetSpell'
        features:
          description: For its menu.
          examples:
          - - Cunning Action
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetFeature'
        name:
          description: 'Default: the monster''s name, told apart from its twins by the id; else the id.'
          type: string
          maxLength: 200
        kind:
          description: '`monster` is any creature the GM runs. Required without `monster`.'
          type: string
          enum:
          - player
          - monster
        monster:
          description: An SRD monster. It fills size, abilities, saves, movement and attack names; explicit fields
            win.
          examples:
          - goblin
          type: string
          maxLength: 200
          minLength: 1
        side:
          description: Default `party` for players, otherwise `monsters`.
          type: string
          maxLength: 200
        size:
          description: Default `medium`.
          type: string
          enum:
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
        abilities:
          $ref: '#/components/schemas/Abilities'
        saves:
          $ref: '#/components/schemas/Saves'
        initiative:
          description: A d20-style score that the table already has. 0 is a score.
          type: integer
          minimum: -1000
          maximum: 1000
        initiative_bonus:
          description: 'The sheet''s whole bonus, but for exhaustion. Default: from Dexterity, feats and modifiers.'
          type: integer
          minimum: -1000
          maximum: 1000
        proficiency_bonus:
          description: For 2024's Alert. Default 2.
          type: integer
          minimum: 0
          maximum: 50
        spellcasting_ability:
          description: 'For the option `initiative_ability: action`.'
          type: string
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
        spell_save_dc:
          description: For the saves that end its spells.
          type: integer
          minimum: 1
          maximum: 1000
        feats:
          description: Names. `alert` matters; the rest are ignored.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        modifiers:
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/Modifier'
        conditions:
          description: 'Names. These matter: dead, surprised, incapacitated, paralyzed, petrified, stunned, unconscious;
            and under some rule sets poisoned, frightened, invisible, hasted and slowed.'
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        reach_bonus:
          description: Feet added to its melee reach.
          type: integer
          minimum: 0
          maximum: 10000
        movement:
          description: Its speed in feet.
          type: integer
          minimum: 0
          maximum: 10000
        hp:
          $ref: '#/components/schemas/HitPointsEdit'
        ac:
          description: Its armour class.
          type: integer
          minimum: 0
          maximum: 100
        exhaustion:
          description: Its level of exhaustion.
          type: integer
          minimum: 0
          maximum: 6
        at_zero:
          description: What 0 hit points do, with `track`. Default `unconscious` for a player, `nothing` for an
            SRD troll or vampire, otherwise `dead`.
          type: string
          enum:
          - dead
          - unconscious
          - nothing
        uses:
          description: With `track`, an SRD monster's own are added.
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/Use'
        each_turn:
          description: 'Default: an SRD monster''s Regeneration.'
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/TurnReminder'
        acts_with:
          description: The id of its rider or summoner. It rolls nothing, and goes right after that creature.
          type: string
          maxLength: 200
        tags:
          description: Words that a house rule may match, such as a class or `heavy armour`.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        morale:
          description: Its B/X morale score.
          type: integer
          minimum: 2
          maximum: 12
        leader:
          description: It leads its side, for morale.
          type: boolean
        group:
          description: Members share their dice, but keep their own steps, conditions and declarations.
          type: string
          maxLength: 200
        turns:
          description: How many turns it has in a round. Default 1. See a rule set's `several_turns`.
          type: integer
          minimum: 1
          maximum: 5
        seat:
          description: Its seat, clockwise. Monsters default to 0, and other players follow by id.
          type: integer
          minimum: 0
          maximum: 500
        began_hidden:
          description: 'It was hidden as the round was called, and so holds no slot. Default: `secret` has `all`.
            Set it before changing `secret` in mid-round.'
          type: boolean
        secret:
          description: What the players' view leaves out.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - details
            - actions
            - initiative
            - all
        id:
          description: 'Ignored: the creature keeps its own.'
          type: string
          maxLength: 200
          minLength: 1
      additionalProperties: false
    TransformEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - transform
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        into:
          examples:
          - monster: wolf
          $ref: '#/components/schemas/FormSheet'
        by:
          description: Default `wild_shape`, which keeps the mental scores.
          type: string
          enum:
          - wild_shape
          - polymorph
        temp:
          description: 'Under 2024, the temporary hit points gained: the druid''s level, or by default for Polymorph
            the form''s hit points.'
          type: integer
          minimum: 0
          maximum: 1000000
        concentration:
          description: The id of the caster whose concentration keeps it in this form.
          type: string
          maxLength: 200
          minLength: 1
        early:
          description: It happened while everyone was declaring, so the round is planned from its result, and no
            spell is interrupted. Early events come first, and have no `after`.
          type: boolean
      required:
      - combatant
      - type
      additionalProperties: false
    PlaceEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - place
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        step:
          description: The step to move.
          type: string
          maxLength: 200
          minLength: 1
        before:
          description: A step that is still ahead. Absent, it goes last.
          type: string
          maxLength: 200
          minLength: 1
        lasts:
          description: The move lasts the whole fight. It is refused unless the answer's `moves.lasts` is true.
          type: boolean
        to:
          description: In place of `before`. `own` puts it where its own score does, even if it was cancelled or
            waits for a trigger. `nowhere` cancels it.
          type: string
          enum:
          - own
          - nowhere
      required:
      - step
      - type
      additionalProperties: false
    SwapEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - swap
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        lasts:
          description: The move lasts the whole fight. It is refused unless the answer's `moves.lasts` is true.
          type: boolean
        with:
          description: The other combatant's id.
          type: string
          maxLength: 200
          minLength: 1
      required:
      - combatant
      - type
      - with
      additionalProperties: false
    PickEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - pick
        after:
          description: The id of the last step resolved before the event. Absent, the event shares the moment of
            the one before it.
          type: string
          maxLength: 200
          minLength: 1
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
      required:
      - combatant
      - type
      additionalProperties: false
    Event:
      oneOf:
      - $ref: '#/components/schemas/AdvanceEvent'
      - $ref: '#/components/schemas/ChangeEvent'
      - $ref: '#/components/schemas/DelayEvent'
      - $ref: '#/components/schemas/DamageEvent'
      - $ref: '#/components/schemas/HealEvent'
      - $ref: '#/components/schemas/SaveEvent'
      - $ref: '#/components/schemas/ConditionEvent'
      - $ref: '#/components/schemas/JoinEvent'
      - $ref: '#/components/schemas/ReadyEvent'
      - $ref: '#/components/schemas/TriggerEvent'
      - $ref: '#/components/schemas/EffectEvent'
      - $ref: '#/components/schemas/EndEffectEvent'
      - $ref: '#/components/schemas/ActEvent'
      - $ref: '#/components/schemas/UseEvent'
      - $ref: '#/components/schemas/LeaveEvent'
      - $ref: '#/components/schemas/EditEvent'
      - $ref: '#/components/schemas/ApplyEvent'
      - $ref: '#/components/schemas/CounterEvent'
      - $ref: '#/components/schemas/TransformEvent'
      - $ref: '#/components/schemas/PlaceEvent'
      - $ref: '#/components/schemas/SwapEvent'
      - $ref: '#/components/schemas/PickEvent'
    CostRow:
      type: object
      properties:
        name:
          description: The name of an inherited row changes only the fields that are given.
          type: string
          maxLength: 200
          minLength: 1
        label:
          description: What your table calls it.
          type: string
          maxLength: 200
        when:
          description: Every line must fit. A line may offer several, joined by "or".
          type: array
          maxItems: 5
          items:
            type: string
            maxLength: 200
            minLength: 1
        unless:
          description: The row does not apply if any of these fits.
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 200
            minLength: 1
        add:
          description: Such as "d4 + level", or 0 for no die. If it is empty, the next row that fits is used.
          type: string
          maxLength: 200
        before:
          description: Puts it before the row of this name.
          type: string
          maxLength: 200
          minLength: 1
        remove:
          description: Takes the inherited row out.
          type: boolean
      required:
      - name
      additionalProperties: false
    PaymentRow:
      type: object
      properties:
        name:
          description: The name of an inherited row changes only the fields that are given.
          type: string
          maxLength: 200
          minLength: 1
        label:
          description: What your table calls it.
          type: string
          maxLength: 200
        when:
          description: Every line must fit. A line may offer several, joined by "or".
          type: array
          maxItems: 5
          items:
            type: string
            maxLength: 200
            minLength: 1
        unless:
          description: The row does not apply if any of these fits.
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 200
            minLength: 1
        take:
          description: When a turn has several such actions. Default `largest`.
          type: string
          enum:
          - first
          - largest
          - each
        monsters_take:
          description: When a monster's turn has several such actions. Default `same`.
          type: string
          enum:
          - same
          - first
          - largest
          - each
        says:
          description: The word for it in a score. Leave it empty to use the action's own name.
          type: string
          maxLength: 200
        before:
          description: Puts it before the row of this name.
          type: string
          maxLength: 200
          minLength: 1
        remove:
          description: Takes the inherited row out.
          type: boolean
      required:
      - name
      additionalProperties: false
    ModifierRow:
      type: object
      properties:
        name:
          description: The name of an inherited row changes only the fields that are given.
          type: string
          maxLength: 200
          minLength: 1
        label:
          description: What your table calls it.
          type: string
          maxLength: 200
        when:
          description: Every line must fit. A line may offer several, joined by "or".
          type: array
          maxItems: 5
          items:
            type: string
            maxLength: 200
            minLength: 1
        unless:
          description: The row does not apply if any of these fits.
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 200
            minLength: 1
        add:
          description: Such as "2", "d4" or "dex".
          type: string
          maxLength: 200
        before:
          description: Puts it before the row of this name.
          type: string
          maxLength: 200
          minLength: 1
        remove:
          description: Takes the inherited row out.
          type: boolean
      required:
      - name
      additionalProperties: false
    PhaseRow:
      type: object
      properties:
        name:
          description: The name of an inherited row changes only the fields that are given.
          type: string
          maxLength: 200
          minLength: 1
        label:
          description: What your table calls it.
          type: string
          maxLength: 200
        about:
          description: A sentence for "The rules in brief".
          type: string
          maxLength: 200
        simultaneous:
          description: Actions that are equally early in this phase happen at the same time.
          type: boolean
        last:
          description: Where each side or creature goes through the phases in turn, this one waits for them all.
          type: boolean
        before:
          description: Puts it before the row of this name.
          type: string
          maxLength: 200
          minLength: 1
        remove:
          description: Takes the inherited row out.
          type: boolean
      required:
      - name
      additionalProperties: false
    PlaceRow:
      type: object
      properties:
        name:
          description: The name of an inherited row changes only the fields that are given.
          type: string
          maxLength: 200
          minLength: 1
        label:
          description: It opens the reason that the table reads.
          type: string
          maxLength: 200
        when:
          description: Every line must fit. A line may offer several, joined by "or".
          type: array
          maxItems: 5
          items:
            type: string
            maxLength: 200
            minLength: 1
        unless:
          description: The row does not apply if any of these fits.
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 200
            minLength: 1
        phase:
          description: The phase that it goes in.
          type: string
          maxLength: 200
        rank:
          description: The lowest goes first. Write a number, or "level" to go by a spell's level.
          type: string
          maxLength: 200
        why:
          description: It ends the reason. If it is empty, the reason names the phase.
          type: string
          maxLength: 200
        before:
          description: Puts it before the row of this name.
          type: string
          maxLength: 200
          minLength: 1
        remove:
          description: Takes the inherited row out.
          type: boolean
      required:
      - name
      additionalProperties: false
    Switches:
      type: object
      properties:
        ties:
          description: Who goes first when a player and a monster tie.
          type: string
          enum:
          - players
          - monsters
        edition:
          description: Under the 2014 rules the surprised lose their turn, and under the 2024 rules they have disadvantage.
            It also decides what Alert and exhaustion do, and which SRD the monsters come from.
          type: string
          enum:
          - '2014'
          - '2024'
        reroll_every_round:
          description: Initiative is rolled anew each round.
          type: boolean
        reroll_on_change:
          description: A creature keeps its roll for as long as it declares the same actions.
          type: boolean
        fixed_scores:
          description: Nobody rolls. A d20 counts as 10, or as 15 with advantage and 5 with disadvantage.
          type: boolean
        initiative_ability:
          description: The ability whose modifier is in the initiative bonus.
          type: string
          enum:
          - dex
          - int
          - best
          - action
        monster_dice:
          description: Whether monsters roll for their actions, or take each die's average.
          type: string
          enum:
          - roll
          - average
        weapon_dice:
          description: An attack rolls the weapon's damage dice instead of its usual die.
          type: boolean
        tied_sides:
          description: What happens when two sides roll the same number.
          type: string
          enum:
          - simultaneous
          - reroll
        winner_moves:
          description: Whether the side that wins the roll goes first, or waits to see what the other does.
          type: string
          enum:
          - first
          - last
        special_phase:
          description: Whether breath weapons and monster abilities close the round or open it.
          type: string
          enum:
          - last
          - first
        disruption:
          description: What damage does to a spell that has not yet gone off.
          type: string
          enum:
          - none
          - save
          - lost
          - cantrips
        spell_disruption:
          description: Whether damage to a caster who has yet to act disrupts the spell.
          type: boolean
        morale:
          description: How monsters check morale at the top of a round. A failure informs the GM and forces nothing.
          type: string
          enum:
          - dmg
          - bx
          - 'off'
        combatant_modifiers:
          description: What a creature's own bonuses, penalties, advantage and disadvantage do.
          type: string
          enum:
          - value
          - one_point
          - die_size
          - ignored
        ability_check:
          description: Initiative is a 5e ability check, so being poisoned, frightened or exhausted hinders it.
          type: boolean
        surprised_lose_turn:
          description: A surprised creature takes no action, except under the 2024 rules.
          type: boolean
        inspiration:
          description: A creature may spend an inspiration die to go earlier.
          type: boolean
        haste:
          description: A hasted creature goes 2 earlier, unless it is casting a spell.
          type: boolean
        lair_on_20:
          description: Lair actions happen on 20 and lose ties, instead of opening the round.
          type: boolean
        split_turns:
          description: A monster may spread its turn over several counts.
          type: boolean
        full_round_spells:
          description: A spell with a casting time of 10 or more ends the round.
          type: boolean
        further_attacks:
          description: Further attacks with one weapon come after everyone has acted.
          type: boolean
        reach_first:
          description: In a phase, the longest melee reach goes first.
          type: boolean
        bonus_actions_first:
          description: Bonus actions go in a phase of their own, in the order that they would otherwise have.
          type: boolean
        potions_are_bonus:
          description: Drinking a potion is a bonus action.
          type: boolean
        triggers:
          description: An off-hand attack, or any action with a trigger, comes right after that trigger.
          type: boolean
        disengage_first:
          description: A creature disengages before it moves, whichever it declared first.
          type: boolean
        casters_stand:
          description: A caster cannot move in the round of casting.
          type: boolean
        change:
          description: Whether a creature may declare anew in mid-round.
          type: string
          enum:
          - allowed
          - goes_last
          - never
        effects_last_the_round:
          description: An effect that lasts until someone's next turn lasts until the end of the next round.
          type: boolean
        delay:
          description: A creature may wait for a later phase or the end of the round.
          type: boolean
        ready:
          description: A creature may ready an action for a trigger.
          type: boolean
        pass_through_fire:
          description: Only a shooter who stands still may ready, and may then fire while others move.
          type: boolean
      additionalProperties: false
    Definition:
      type: object
      properties:
        version:
          description: The format's version. Default 1.
          type: integer
          minimum: 1
          maximum: 1
        extends:
          description: The built-in rule set that it changes.
          type: string
          enum:
          - action_dice
          - phased
          - standard
          - side
          - speed_factor
          - greyhawk
          - bx
          - adnd2e
          - chainmail
          - fast_slow
          - popcorn
          - alternating
        id:
          description: 'What answers call it. Default: the id that it extends, else `custom`.'
          type: string
          maxLength: 200
          minLength: 1
        name:
          description: What the table calls these rules.
          type: string
          maxLength: 200
        summary:
          description: The rules in a sentence or two.
          type: string
          maxLength: 200
        credit:
          description: Where they come from.
          type: string
          maxLength: 200
        roll:
          description: What everyone rolls, whatever they do. Leave it empty for no roll.
          type: string
          maxLength: 200
        rolled_by:
          description: A GM who rolls once for the monsters uses their best bonus. Default `creature`.
          type: string
          enum:
          - creature
          - side
          - leader
        first:
          description: Whether it is good to roll high or low. Default `lowest`.
          type: string
          enum:
          - lowest
          - highest
        steps:
          description: A turn that stays whole waits for its latest phase. Default `turn`.
          type: string
          enum:
          - turn
          - action
        order:
          description: In B/X, one side goes through every phase before the other starts. Default `phases`.
          type: string
          enum:
          - phases
          - score
        arrange:
          description: How play passes from one turn to the next. Default `score`.
          type: string
          enum:
          - score
          - alternate
          - seats
        picks:
          description: When nobody picks, the best initiative goes. Default `none`.
          type: string
          enum:
          - none
          - side
          - anyone
        opens:
          description: Who takes the first turn of the first round. Default `score`.
          type: string
          enum:
          - score
          - players
          - picked
        later:
          description: Following on, the other side opens, or the last to act picks who does. Default `same`.
          type: string
          enum:
          - same
          - follow_on
        costs:
          description: Dice for each action
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/CostRow'
        pays:
          description: Which of a turn's actions roll
          type: array
          maxItems: 12
          items:
            $ref: '#/components/schemas/PaymentRow'
        modifiers:
          description: Slower and quicker
          type: array
          maxItems: 60
          items:
            $ref: '#/components/schemas/ModifierRow'
        phases:
          description: Order of phases
          type: array
          maxItems: 32
          items:
            $ref: '#/components/schemas/PhaseRow'
        places:
          description: Each action's phase
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/PlaceRow'
        tie_breaks:
          description: In order. Then ids decide.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - kind
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - size
            - roll
            - simultaneous
        switches:
          $ref: '#/components/schemas/Switches'
        options:
          description: Those that a request's `options` may change.
          type: array
          maxItems: 14
          items:
            type: string
            enum:
            - ties
            - edition
            - reroll_every_round
            - reroll_on_change
            - fixed_scores
            - initiative_ability
            - monster_dice
            - weapon_dice
            - tied_sides
            - winner_moves
            - special_phase
            - spell_disruption
            - morale
            - dice
      additionalProperties: false
    DiceOption:
      type: object
      properties:
        monster_fast:
          description: 'Monster up to Large: fast attack. Default 4.'
          type: integer
          minimum: 0
          maximum: 100
        monster_attack:
          description: 'Monster up to Large: attack. Default 8.'
          type: integer
          minimum: 0
          maximum: 100
        monster_spell:
          description: 'Monster up to Large: spell or ability. Default 12.'
          type: integer
          minimum: 0
          maximum: 100
        monster_move:
          description: 'Monster up to Large: move. Default 6.'
          type: integer
          minimum: 0
          maximum: 100
        huge_fast:
          description: 'Huge monster: fast attack. Default 0.'
          type: integer
          minimum: 0
          maximum: 100
        huge_attack:
          description: 'Huge monster: attack. Default 10.'
          type: integer
          minimum: 0
          maximum: 100
        huge_spell:
          description: 'Huge monster: spell or ability. Default 12.'
          type: integer
          minimum: 0
          maximum: 100
        huge_move:
          description: 'Huge monster: move. Default 8.'
          type: integer
          minimum: 0
          maximum: 100
        gargantuan_fast:
          description: 'Gargantuan monster: fast attack. Default 0.'
          type: integer
          minimum: 0
          maximum: 100
        gargantuan_attack:
          description: 'Gargantuan monster: attack. Default 12.'
          type: integer
          minimum: 0
          maximum: 100
        gargantuan_spell:
          description: 'Gargantuan monster: spell or ability. Default 12.'
          type: integer
          minimum: 0
          maximum: 100
        gargantuan_move:
          description: 'Gargantuan monster: move. Default 10.'
          type: integer
          minimum: 0
          maximum: 100
        free:
          description: Free action. Default 0.
          type: integer
          minimum: 0
          maximum: 100
        fast:
          description: Fast action. Default 4.
          type: integer
          minimum: 0
          maximum: 100
        normal:
          description: Normal action. Default 8.
          type: integer
          minimum: 0
          maximum: 100
        slow:
          description: Slow action. Default 12.
          type: integer
          minimum: 0
          maximum: 100
        move:
          description: Move. Default 6.
          type: integer
          minimum: 0
          maximum: 100
        special:
          description: Special action. Default 6.
          type: integer
          minimum: 0
          maximum: 100
      additionalProperties: false
    Options:
      type: object
      properties:
        ties:
          description: 'Who goes first when a player and a monster tie. Read by: action_dice, phased, standard,
            speed_factor, greyhawk, popcorn, alternating.'
          type: string
          enum:
          - players
          - monsters
        edition:
          description: 'Under the 2014 rules the surprised lose their turn, and under the 2024 rules they have disadvantage.
            It also decides what Alert and exhaustion do, and which SRD the monsters come from. Read by: action_dice,
            phased, standard, side, speed_factor, greyhawk, bx, adnd2e, chainmail, fast_slow, popcorn, alternating.'
          type: string
          enum:
          - '2014'
          - '2024'
        reroll_every_round:
          description: 'Initiative is rolled anew each round. Read by: standard.'
          type: boolean
        reroll_on_change:
          description: 'A creature keeps its roll for as long as it declares the same actions. Read by: action_dice,
            adnd2e.'
          type: boolean
        fixed_scores:
          description: 'Nobody rolls. A d20 counts as 10, or as 15 with advantage and 5 with disadvantage. Read
            by: standard, popcorn, alternating.'
          type: boolean
        initiative_ability:
          description: 'The ability whose modifier is in the initiative bonus. Read by: phased, standard.'
          type: string
          enum:
          - dex
          - int
          - best
          - action
        monster_dice:
          description: 'Whether monsters roll for their actions, or take each die''s average. Read by: action_dice.'
          type: string
          enum:
          - roll
          - average
        weapon_dice:
          description: 'An attack rolls the weapon''s damage dice instead of its usual die. Read by: greyhawk.'
          type: boolean
        tied_sides:
          description: 'What happens when two sides roll the same number. Read by: bx.'
          type: string
          enum:
          - simultaneous
          - reroll
        winner_moves:
          description: 'Whether the side that wins the roll goes first, or waits to see what the other does. Read
            by: chainmail.'
          type: string
          enum:
          - first
          - last
        special_phase:
          description: 'Whether breath weapons and monster abilities close the round or open it. Read by: phased.'
          type: string
          enum:
          - last
          - first
        spell_disruption:
          description: 'Whether damage to a caster who has yet to act disrupts the spell. Read by: greyhawk, bx,
            adnd2e, chainmail.'
          type: boolean
        morale:
          description: 'How monsters check morale at the top of a round. A failure informs the GM and forces nothing.
            Read by: phased, bx, chainmail.'
          type: string
          enum:
          - dmg
          - bx
          - 'off'
        dice:
          description: 'Other dice for the kinds of action. 0 is no die; a monster with no die for a fast attack
            rolls its attack die. Read by: action_dice.'
          $ref: '#/components/schemas/DiceOption'
      additionalProperties: false
    HitPoints:
      type: object
      properties:
        current:
          type: integer
          minimum: -1000000
          maximum: 1000000
        max:
          type: integer
          minimum: 0
          maximum: 1000000
        temp:
          description: Temporary hit points, which are lost first.
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - current
      - max
      additionalProperties: false
    Combatant:
      type: object
      properties:
        choices:
          description: 'For its menu: ready-made, as a stat block''s answer has them.'
          type: array
          maxItems: 200
          items:
            $ref: '#/components/schemas/Choice'
        weapons:
          description: For its menu.
          examples:
          - - Sunblade (longsword)
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetWeapon'
        spells:
          description: For its menu.
          examples:
          - - Toll the Dead (cantrip)
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetSpell'
        features:
          description: For its menu.
          examples:
          - - Cunning Action
          type: array
          maxItems: 200
          items:
            oneOf:
            - type: string
              maxLength: 200
              minLength: 1
            - $ref: '#/components/schemas/SheetFeature'
        id:
          description: Unique in the fight, and kept exactly.
          examples:
          - g1
          type: string
          maxLength: 200
          minLength: 1
        name:
          description: 'Default: the monster''s name, told apart from its twins by the id; else the id.'
          type: string
          maxLength: 200
        kind:
          description: '`monster` is any creature the GM runs. Required without `monster`.'
          type: string
          enum:
          - player
          - monster
        monster:
          description: An SRD monster. It fills size, abilities, saves, movement and attack names; explicit fields
            win.
          examples:
          - goblin
          type: string
          maxLength: 200
          minLength: 1
        side:
          description: Default `party` for players, otherwise `monsters`.
          type: string
          maxLength: 200
        size:
          description: Default `medium`.
          type: string
          enum:
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
        abilities:
          $ref: '#/components/schemas/Abilities'
        saves:
          $ref: '#/components/schemas/Saves'
        initiative:
          description: A d20-style score that the table already has. 0 is a score.
          type: integer
          minimum: -1000
          maximum: 1000
        initiative_bonus:
          description: 'The sheet''s whole bonus, but for exhaustion. Default: from Dexterity, feats and modifiers.'
          type: integer
          minimum: -1000
          maximum: 1000
        proficiency_bonus:
          description: For 2024's Alert. Default 2.
          type: integer
          minimum: 0
          maximum: 50
        spellcasting_ability:
          description: 'For the option `initiative_ability: action`.'
          type: string
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
        spell_save_dc:
          description: For the saves that end its spells.
          type: integer
          minimum: 1
          maximum: 1000
        feats:
          description: Names. `alert` matters; the rest are ignored.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        modifiers:
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/Modifier'
        conditions:
          description: 'Names. These matter: dead, surprised, incapacitated, paralyzed, petrified, stunned, unconscious;
            and under some rule sets poisoned, frightened, invisible, hasted and slowed.'
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        reach_bonus:
          description: Feet added to its melee reach.
          type: integer
          minimum: 0
          maximum: 10000
        movement:
          description: Its speed in feet.
          type: integer
          minimum: 0
          maximum: 10000
        hp:
          $ref: '#/components/schemas/HitPoints'
        ac:
          description: Its armour class.
          type: integer
          minimum: 0
          maximum: 100
        exhaustion:
          description: Its level of exhaustion.
          type: integer
          minimum: 0
          maximum: 6
        at_zero:
          description: What 0 hit points do, with `track`. Default `unconscious` for a player, `nothing` for an
            SRD troll or vampire, otherwise `dead`.
          type: string
          enum:
          - dead
          - unconscious
          - nothing
        uses:
          description: With `track`, an SRD monster's own are added.
          type: array
          maxItems: 50
          items:
            $ref: '#/components/schemas/Use'
        each_turn:
          description: 'Default: an SRD monster''s Regeneration.'
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/TurnReminder'
        acts_with:
          description: The id of its rider or summoner. It rolls nothing, and goes right after that creature.
          type: string
          maxLength: 200
        tags:
          description: Words that a house rule may match, such as a class or `heavy armour`.
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 200
        morale:
          description: Its B/X morale score.
          type: integer
          minimum: 2
          maximum: 12
        leader:
          description: It leads its side, for morale.
          type: boolean
        group:
          description: Members share their dice, but keep their own steps, conditions and declarations.
          type: string
          maxLength: 200
        turns:
          description: How many turns it has in a round. Default 1. See a rule set's `several_turns`.
          type: integer
          minimum: 1
          maximum: 5
        seat:
          description: Its seat, clockwise. Monsters default to 0, and other players follow by id.
          type: integer
          minimum: 0
          maximum: 500
        began_hidden:
          description: 'It was hidden as the round was called, and so holds no slot. Default: `secret` has `all`.
            Set it before changing `secret` in mid-round.'
          type: boolean
        secret:
          description: What the players' view leaves out.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - details
            - actions
            - initiative
            - all
      required:
      - id
      additionalProperties: false
    Declaration:
      type: object
      properties:
        combatant:
          description: The combatant's id.
          type: string
          maxLength: 200
          minLength: 1
        actions:
          description: Required unless `hold` is true. An empty list does nothing, and still gets a step.
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/Action'
        inspiration:
          description: The size of an inspiration die to spend on initiative.
          type: integer
          minimum: 2
          maximum: 100
        total:
          description: The score as it was added up at the table, in place of each face.
          type: integer
          minimum: -1000
          maximum: 1000
        hold:
          description: Keeps last round's readied action, in place of `actions`.
          type: boolean
      required:
      - combatant
      additionalProperties: false
    CarriedScore:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        score:
          type: integer
          minimum: -1000000
          maximum: 1000000
        basis:
          type: string
          maxLength: 200
          minLength: 1
      required:
      - combatant
      - score
      additionalProperties: false
    CarriedDie:
      type: object
      properties:
        owner:
          type: string
          maxLength: 200
          minLength: 1
        name:
          type: string
          maxLength: 200
          minLength: 1
        face:
          type: integer
          minimum: 1
          maximum: 100
      required:
      - face
      - name
      - owner
      additionalProperties: false
    CarriedAction:
      type: object
      properties:
        type:
          type: string
          enum:
          - attack
          - spell
          - move
          - item
          - potion
          - grenade
          - feature
          - ability
          - lair
          - dash
          - disengage
          - dodge
          - search
          - grapple
          - shove
          - help
          - hide
          - use_object
          - overrun
          - tumble
          - disarm
          - climb_creature
          - improvise
        label:
          type: string
          maxLength: 200
        spell:
          type: string
          maxLength: 200
        level:
          type: integer
          minimum: 0
          maximum: 9
        scroll:
          type: boolean
        innate:
          type: boolean
        spends:
          type: string
          maxLength: 200
        cost:
          type: integer
          minimum: 0
          maximum: 1000
        concentration:
          type: boolean
        rounds:
          type: integer
          minimum: 0
          maximum: 1000000
        has_own_label:
          type: boolean
      required:
      - label
      - type
      additionalProperties: false
    CarriedReady:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        trigger:
          type: string
          maxLength: 200
        actions:
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/CarriedAction'
      required:
      - actions
      - combatant
      additionalProperties: false
    CarriedPlace:
      type: object
      properties:
        of:
          type: string
          maxLength: 200
          minLength: 1
        rank:
          type: array
          maxItems: 6
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
      required:
      - rank
      additionalProperties: false
    CarriedEffect:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        name:
          type: string
          maxLength: 200
          minLength: 1
        ends_after_round:
          type: integer
          minimum: 1
          maximum: 2000000
        conditions:
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 200
        concentration:
          type: string
          maxLength: 200
          minLength: 1
        until:
          $ref: '#/components/schemas/Until'
        place:
          $ref: '#/components/schemas/CarriedPlace'
        each_turn:
          $ref: '#/components/schemas/EachTurn'
        secret:
          type: boolean
      required:
      - combatant
      - ends_after_round
      - name
      additionalProperties: false
    CarriedSide:
      type: object
      properties:
        side:
          type: string
          maxLength: 200
          minLength: 1
        members:
          type: array
          maxItems: 5000
          items:
            type: string
            maxLength: 200
            minLength: 1
        leaders:
          type: array
          maxItems: 5000
          items:
            type: string
            maxLength: 200
            minLength: 1
      required:
      - leaders
      - members
      - side
      additionalProperties: false
    CarriedMorale:
      type: object
      properties:
        owner:
          type: string
          maxLength: 200
          minLength: 1
        trigger:
          type: string
          maxLength: 200
          minLength: 1
      required:
      - owner
      - trigger
      additionalProperties: false
    CarriedConcentration:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        name:
          type: string
          maxLength: 200
        ends_after_round:
          type: integer
          minimum: 1
          maximum: 2000000
        readied:
          type: boolean
      required:
      - combatant
      - name
      additionalProperties: false
    CarriedDeathSaves:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        successes:
          type: integer
          minimum: 0
          maximum: 2
        failures:
          type: integer
          minimum: 0
          maximum: 2
      required:
      - combatant
      - failures
      - successes
      additionalProperties: false
    CarriedDeclaration:
      type: object
      properties:
        combatants:
          type: array
          maxItems: 500
          items:
            type: string
            maxLength: 200
            minLength: 1
        actions:
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/Action'
        monster:
          type: string
          maxLength: 200
          minLength: 1
      required:
      - actions
      - combatants
      additionalProperties: false
    CarriedCheck:
      type: object
      properties:
        id:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - spell_interruption
          - concentration
          - death_save
          - ends_effect
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        dc:
          type: integer
          minimum: 0
          maximum: 1000000
        rationale:
          type: string
          maxLength: 200
        bonus:
          type: integer
          minimum: -1000000
          maximum: 1000000
        about:
          type: string
          maxLength: 200
        ability:
          type: string
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
        secret:
          type: boolean
      required:
      - bonus
      - combatant
      - dc
      - id
      - kind
      - rationale
      additionalProperties: false
    CarriedReminder:
      type: object
      properties:
        id:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - damage
          - heal
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        name:
          type: string
          maxLength: 200
          minLength: 1
        amount:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: string
            pattern: ^[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?$
        secret:
          type: boolean
      required:
      - amount
      - combatant
      - id
      - kind
      - name
      additionalProperties: false
    CarriedForm:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        by:
          type: string
          enum:
          - wild_shape
          - polymorph
        into:
          $ref: '#/components/schemas/CombatantEdit'
        hp:
          $ref: '#/components/schemas/HitPoints'
      required:
      - by
      - combatant
      - into
      additionalProperties: false
    CarriedTakenPlace:
      type: object
      properties:
        combatant:
          type: string
          maxLength: 200
          minLength: 1
        own_turn:
          type: integer
          minimum: 1
          maximum: 5
        own:
          type: integer
          minimum: -1000000
          maximum: 1000000
        how:
          type: string
          enum:
          - placed
          - swapped
        of:
          type: string
          maxLength: 200
          minLength: 1
        turn:
          type: integer
          minimum: 1
          maximum: 5
        score:
          type: integer
          minimum: -1000000
          maximum: 1000000
        offset:
          type: integer
          minimum: -5000
          maximum: 5000
        is_player:
          type: boolean
        side:
          type: string
          maxLength: 200
          minLength: 1
        group:
          type: string
          maxLength: 200
          minLength: 1
        size:
          type: string
          enum:
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
        abilities:
          $ref: '#/components/schemas/Abilities'
        secret:
          type: boolean
      required:
      - abilities
      - combatant
      - how
      - of
      - offset
      - own_turn
      - score
      - side
      - size
      - turn
      additionalProperties: false
    CarriedLead:
      type: object
      properties:
        opener:
          type: string
          maxLength: 200
          minLength: 1
        side:
          type: string
          maxLength: 200
          minLength: 1
        seat:
          type: integer
          minimum: 0
          maximum: 501
        last:
          type: string
          maxLength: 200
          minLength: 1
        last_side:
          type: string
          maxLength: 200
          minLength: 1
      required:
      - last
      - last_side
      - opener
      - seat
      - side
      additionalProperties: false
    Carry:
      type: object
      properties:
        version:
          description: The format's version. Every release reads all earlier ones.
          type: integer
          minimum: 1
          maximum: 3
        ruleset:
          type: string
          maxLength: 200
          minLength: 1
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        scores:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedScore'
        dice:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedDie'
        readied:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/CarriedReady'
        effects:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedEffect'
        sides:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedSide'
        morale:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedMorale'
        concentration:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedConcentration'
        death_saves:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedDeathSaves'
        reacted:
          type: array
          maxItems: 5000
          items:
            type: string
            maxLength: 200
            minLength: 1
        declared:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/CarriedDeclaration'
        checks:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedCheck'
        reminders:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedReminder'
        forms:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/CarriedForm'
        places:
          type: array
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CarriedTakenPlace'
        lead:
          $ref: '#/components/schemas/CarriedLead'
      required:
      - dice
      - effects
      - morale
      - readied
      - round
      - ruleset
      - scores
      - sides
      - version
      additionalProperties: false
    Done:
      type: object
      properties:
        events:
          description: A digest of the events that had been played.
          type: string
          maxLength: 200
          minLength: 1
        steps:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 200
            minLength: 1
      additionalProperties: false
    RoundRequest:
      type: object
      properties:
        ruleset:
          description: 'The initiative system: a built-in one''s id, or a definition.'
          oneOf:
          - type: string
            enum:
            - action_dice
            - phased
            - standard
            - side
            - speed_factor
            - greyhawk
            - bx
            - adnd2e
            - chainmail
            - fast_slow
            - popcorn
            - alternating
          - $ref: '#/components/schemas/Definition'
        round:
          description: 'Default: the round after `carry`''s, else 1.'
          type: integer
          minimum: 1
          maximum: 1000000
        seed:
          description: Fixes every die. Absent, the service draws one and returns it; but with `events` or the players'
            view, a die that needs it is an error.
          type: string
          maxLength: 200
        options:
          $ref: '#/components/schemas/Options'
        combatants:
          description: In any order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Combatant'
        declarations:
          description: At most one a combatant, in any order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Declaration'
        rolls:
          description: 'Faces rolled at the table: owner, then die name, as in an answer''s `dice`.'
          examples:
          - lia:
              action: 3
              move: 5
          type: object
          maxProperties: 1500
          propertyNames:
            type: string
            maxLength: 200
            minLength: 1
          additionalProperties:
            type: object
            maxProperties: 500
            propertyNames:
              type: string
              maxLength: 200
              minLength: 1
            additionalProperties:
              type: number
              minimum: 1
              maximum: 100
              multipleOf: 0.5
        events:
          description: What has happened so far this round, oldest first.
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Event'
        carry:
          description: The previous round's `carry`, untouched.
          $ref: '#/components/schemas/Carry'
        view:
          description: Default `gm`. `players` leaves out every secret. `both` puts the players' answer inside the
            GM's.
          type: string
          enum:
          - gm
          - players
          - both
        include:
          description: More that the answer should hold.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - creatures
            - next
            - allows
        track:
          description: 'Which consequences the service applies. `true` is all of them. Default: with `creatures`
            or `next` included, the hit points that were sent; otherwise none.'
          oneOf:
          - type: boolean
          - type: array
            maxItems: 10
            items:
              type: string
              enum:
              - hp
              - death_saves
              - concentration
              - uses
        refit:
          description: 'Opens a saved round: what today''s rules would refuse is mended, and returned to store.'
          type: boolean
        done:
          description: 'With `refit`: the latest answer''s, or `{}`. Absent, the round is one saved by release 1.0
            or 1.1.'
          $ref: '#/components/schemas/Done'
        srd:
          description: 'The SRD for a name that both have. Default: that of `options.edition`, or `5.1`.'
          type: string
          enum:
          - '5.1'
          - '5.2'
      required:
      - combatants
      - ruleset
      additionalProperties: false
    Reason:
      type: object
      properties:
        rule:
          type: string
          description: A stable id, which GET /v1/rulesets explains.
          examples:
          - tie.kind
        text:
          type: string
          description: A sentence. Its wording may change.
      required:
      - rule
      - text
    SpellEffectEvent:
      type: object
      properties:
        type:
          type: string
          enum:
          - effect
          description: Always `effect`.
        name:
          type: string
        cast:
          type: string
      required:
      - cast
      - name
      - type
      description: An `effect` event, but for its `combatant`.
    SpellEffect:
      type: object
      properties:
        name:
          type: string
          description: The spell's name or label.
        event:
          description: Send it with the `combatant` whom it touches.
          $ref: '#/components/schemas/SpellEffectEvent'
        touched:
          type: array
          description: Ids of those who bear it already.
          items:
            type: string
        conditions:
          type: array
          description: Those that it gives.
          items:
            type: string
        dc:
          type: integer
          description: The DC of the save that ends it, if there is one.
        dc_guessed:
          type: boolean
          description: The caster has no `spell_save_dc`, so ask for `dc`.
      required:
      - conditions
      - event
      - name
      - touched
      description: A lasting spell, and how to put it on a creature.
    Counterable:
      type: object
      properties:
        action:
          type:
          - integer
          - 'null'
          description: Its index. Null for one held from last round.
        label:
          type: string
      required:
      - action
      - label
    Allows:
      type: object
      properties:
        change:
          type: boolean
          description: A `change` may replace it.
        ready:
          type: boolean
          description: A `ready` may name it.
        trigger:
          type: boolean
          description: A `trigger` would set it off.
        delays:
          type: array
          description: Where a `delay` of its first action may put it.
          items:
            type: string
        which:
          type: array
          description: Its actions that are still only a kind. A `change` that `replaces` one says which.
          items:
            type: integer
        effects:
          type: array
          description: Its lasting spells, once it is in play or done.
          items:
            $ref: '#/components/schemas/SpellEffect'
        counter:
          type: array
          description: Its spells that a `counter` may name. Not in the players' view.
          items:
            $ref: '#/components/schemas/Counterable'
      required:
      - change
      - delays
      - ready
      - trigger
      description: Which events would be accepted for the step now.
    Step:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and unchanged by events.
        position:
          type: integer
          description: 1 to n, with no gaps.
        combatant:
          type: string
          description: The combatant's id.
        name:
          type: string
          description: The combatant's name.
        actions:
          type: array
          description: Indexes into its declaration, then into its changes.
          items:
            type: integer
        label:
          type: string
          description: What it does.
          examples:
          - Shortbow, Move
        phase:
          type:
          - string
          - 'null'
          description: One of the rule set's `phases`.
        initiative:
          type:
          - number
          - 'null'
          description: Its score, if it has one. It may end in .5.
        status:
          type: string
          enum:
          - pending
          - done
          - holding
          - lost
          - cancelled
          description: '`holding` is readied, `lost` an interrupted spell, `cancelled` something it can no longer
            do.'
        simultaneous:
          type: boolean
          description: It happens at the same time as another creature's step.
        opens_turn:
          type: boolean
          description: It is the first step of a turn, an `act` aside.
        closes_turn:
          type: boolean
          description: It is the last step of a turn, an `act` aside.
        turn:
          type: integer
          description: Which of its turns it is, if its creature has several.
        eligible:
          type: array
          description: 'Who may take this slot. It is open: the step is only its default, and has not begun.'
          items:
            type: string
        rationale:
          type: string
          description: Why it is here, to read aloud.
          examples:
          - Shortbow d4 (3) + move d6 (5) − Alert 2 = 6.
        reasons:
          type: array
          description: The rules that put it here.
          items:
            $ref: '#/components/schemas/Reason'
        band:
          type:
          - string
          - 'null'
          description: Shared by neighbouring steps of like monsters doing the same thing.
        allows:
          description: With `include`. Players get their own.
          $ref: '#/components/schemas/Allows'
      required:
      - actions
      - band
      - closes_turn
      - combatant
      - id
      - initiative
      - label
      - name
      - opens_turn
      - phase
      - position
      - rationale
      - reasons
      - simultaneous
      - status
      description: One place in the order. A creature may have several.
    Die:
      type: object
      properties:
        owner:
          type: string
          description: A combatant's id, a group or a side.
        name:
          type: string
          description: Unique for its owner.
          examples:
          - action
        sides:
          type: integer
          description: The die's size.
        face:
          type: number
          description: What it shows. Only an average may end in .5.
        source:
          type: string
          enum:
          - rolled
          - supplied
          - average
          description: From the seed, from `rolls`, or not rolled at all.
      required:
      - face
      - name
      - owner
      - sides
      - source
    Check:
      type: object
      properties:
        id:
          type: string
          description: What a `save` event names.
        kind:
          type: string
          enum:
          - spell_interruption
          - morale
          - concentration
          - death_save
          - ends_effect
          description: What it decides.
        combatant:
          type: string
          description: Who makes it.
        dc:
          type:
          - integer
          - 'null'
          description: Null for B/X morale, which rolls under a score.
        bonus:
          type:
          - integer
          - 'null'
          description: What to add to the d20. Null for morale, and to players for a monster.
        outcome:
          type: string
          enum:
          - open
          - passed
          - failed
          - ended
          description: An open check waits for a `save` event. One that has `ended` had nothing left to decide.
        about:
          type: string
          description: The spell or effect at stake.
        ability:
          type: string
          description: What it saves with.
          examples:
          - wis
        waits:
          type: boolean
          description: An older death save must be answered first.
        rationale:
          type: string
          description: Why it is made, and how it went.
      required:
      - bonus
      - combatant
      - dc
      - id
      - kind
      - outcome
      - rationale
    Effect:
      type: object
      properties:
        combatant:
          type: string
          description: Who bears it.
        name:
          type: string
          description: As its event named it.
        ends_after_round:
          type: integer
          description: The last round in which it holds.
        conditions:
          type: array
          description: Those that it gives, if any.
          items:
            type: string
        concentration:
          type: string
          description: The id of the caster who keeps it going.
        until:
          description: The turn that ends it sooner.
          $ref: '#/components/schemas/Until'
        ends_on:
          type: string
          description: In its last round it ends as this creature's turn starts.
        each_turn:
          $ref: '#/components/schemas/EachTurn'
        secret:
          type: boolean
          description: Players are not told of it.
      required:
      - combatant
      - ends_after_round
      - name
    Spent:
      type: object
      properties:
        combatant:
          type: string
          description: Who spent it.
        step:
          type: string
          description: The done or lost step that spent it.
        kind:
          type: string
          enum:
          - slot
          - scroll
          - other
          description: '`other` is an action''s `spends`.'
        level:
          type: integer
          description: The spell's level, if known.
        name:
          type: string
          description: The spell's name if known, or the text of `spends`.
      required:
      - combatant
      - kind
      - step
    Form:
      type: object
      properties:
        name:
          type: string
          description: What it has become.
          examples:
          - Brown Bear
        by:
          type: string
          enum:
          - wild_shape
          - polymorph
          description: What changed it.
      required:
      - by
      - name
    CurrentHitPoints:
      type: object
      properties:
        current:
          type: integer
        max:
          type: integer
        temp:
          type: integer
      required:
      - current
      - max
      - temp
    UseLeft:
      type: object
      properties:
        name:
          type: string
        max:
          type: integer
        left:
          type: integer
          description: After this round's recharge die.
        recharge:
          type: integer
          description: The lowest face of a d6 that brings it back.
        refresh:
          type: string
          description: '`turn`, if it comes back with each turn.'
        slot:
          type: integer
          description: The level, if these are spell slots.
      required:
      - left
      - max
      - name
    Holding:
      type: object
      properties:
        label:
          type: string
          description: What is readied.
        trigger:
          type:
          - string
          - 'null'
          description: What it waits for.
      required:
      - label
      - trigger
    DeathSaves:
      type: object
      properties:
        successes:
          type: integer
        failures:
          type: integer
      required:
      - failures
      - successes
    Repeat:
      type: object
      properties:
        actions:
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/Action'
        hold:
          type: boolean
      description: A declaration, but for its `combatant`.
    Creature:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - player
          - monster
          description: Who runs it.
        conditions:
          type: array
          description: Its own, and those that effects give it.
          items:
            type: string
        bloodied:
          type: boolean
          description: It has half its hit points or fewer.
        form:
          description: Absent in its own shape.
          $ref: '#/components/schemas/Form'
        hp:
          description: Null if they are not known.
          anyOf:
          - $ref: '#/components/schemas/CurrentHitPoints'
          - type: 'null'
        ac:
          type:
          - integer
          - 'null'
          description: Null if it is not known.
        can_act:
          type: boolean
          description: No condition keeps it from acting.
        can_change:
          type: boolean
          description: A `change` would be accepted, as for one who has just been revived.
        uses:
          type: array
          description: What it can do only so often.
          items:
            $ref: '#/components/schemas/UseLeft'
        reaction:
          type: boolean
          description: It has not taken a reaction since its last turn.
        holding:
          description: Its readied action.
          anyOf:
          - $ref: '#/components/schemas/Holding'
          - type: 'null'
        concentration:
          type:
          - string
          - 'null'
          description: What it concentrates on.
        death_saves:
          description: Null unless it is dying.
          anyOf:
          - $ref: '#/components/schemas/DeathSaves'
          - type: 'null'
        acts_with:
          type:
          - string
          - 'null'
          description: Its rider's or summoner's id.
        repeat:
          description: Its latest declaration without what is used up, or else a monster's likely one.
          anyOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
      required:
      - bloodied
      - conditions
      - id
      - kind
      - name
      description: A creature as it stands now. Of a monster, the players' view has only the required fields.
    Apply:
      type: object
      properties:
        type:
          type: string
          enum:
          - apply
          description: Always `apply`.
        reminder:
          type: string
      required:
      - reminder
      - type
      description: An `apply` event.
    Reminder:
      type: object
      properties:
        kind:
          type: string
          enum:
          - legendary
          - damage
          - heal
          description: The last two stay until applied, skipped or renewed.
        combatant:
          type: string
        text:
          type: string
          description: A sentence to show.
        use:
          type: string
          description: 'For `legendary`: the name of the use.'
        left:
          type: integer
          description: For `legendary`.
        id:
          type: string
          description: What an `apply` event names.
        name:
          type: string
          description: The effect or trait that brings it.
        amount:
          description: A number, or dice.
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: string
            pattern: ^[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?$
        event:
          description: Send it to apply the reminder.
          $ref: '#/components/schemas/Apply'
      required:
      - combatant
      - kind
      - text
      description: Legendary actions that could be taken now, or damage or healing that a turn has brought.
    NextPick:
      type: object
      properties:
        when:
          type: string
          enum:
          - now
          - next
          - next_round
          description: '`now`: a slot is open. `next`: send the `pick` with `after`, which also ends the turn in
            play. `next_round`: send it as the next round''s first event.'
        eligible:
          type: array
          description: Who may be picked. To pick one of a group is to pick them all.
          items:
            type: string
        by:
          type: array
          description: The creatures whose players may make this pick. The GM always may.
          items:
            type: string
        text:
          type: string
          description: A heading for the choice.
          examples:
          - Aria picks who goes next.
        after:
          type: string
          description: The last step of the turn in play.
        hidden:
          type: array
          description: 'For the GM: hidden creatures that a `pick` lets act at once.'
          items:
            type: string
      required:
      - by
      - eligible
      - text
      - when
      description: The choice of who goes next.
    AlertSwap:
      type: object
      properties:
        combatant:
          type: string
          description: Who has the feat.
        with:
          type: array
          description: The allies that it may swap with.
          items:
            type: string
      required:
      - combatant
      - with
    Moves:
      type: object
      properties:
        lasts:
          type: boolean
          description: A `place` or a `swap` may have `lasts`.
        swap:
          type: array
          description: Any two of these may swap now. Players see only their own.
          items:
            type: string
        alert:
          type: array
          description: The swaps that the 2024 Alert feat offers, until play begins.
          items:
            $ref: '#/components/schemas/AlertSwap'
      required:
      - alert
      - lasts
      - swap
      description: What may be done about places in the order.
    Warning:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the request.
          examples:
          - /declarations/0/actions/1
        code:
          type: string
          description: A stable id.
          examples:
          - dash_without_move
        detail:
          type: string
          description: What is wrong and what to do, for a person.
        combatant:
          type:
          - string
          - 'null'
          description: The id of whom it is about, if anyone.
      required:
      - code
      - combatant
      - detail
      - pointer
      description: Something in the request, and what is the matter with it.
    Rolled:
      type: object
      properties:
        reminder:
          type: string
          description: The reminder's id.
        amount:
          type: integer
          description: The total.
        text:
          type: string
          description: A sentence to show.
      required:
      - amount
      - reminder
      - text
      description: What a reminder's dice came to when it was applied.
    Refitted:
      type: object
      properties:
        srd:
          type: string
        options:
          $ref: '#/components/schemas/Options'
        track:
          type: boolean
        declarations:
          type: array
          items:
            $ref: '#/components/schemas/Declaration'
      description: Fields to lay over the saved request.
    PlayersRound:
      type: object
      properties:
        ruleset:
          type: string
          description: The rule set's id.
        round:
          type: integer
          description: The round's number.
        order:
          type: array
          description: First to last.
          items:
            $ref: '#/components/schemas/Step'
        current:
          type:
          - string
          - 'null'
          description: The id of the step in play. Null once all are past.
        undeclared:
          type: array
          description: Ids of those who could act and have not declared. They have no step.
          items:
            type: string
        dice:
          type: array
          description: Every die. To roll them yourself, send their faces back as `rolls`.
          items:
            $ref: '#/components/schemas/Die'
        checks:
          type: array
          description: Morale checks and saves, oldest first.
          items:
            $ref: '#/components/schemas/Check'
        effects:
          type: array
          description: Timed effects that hold this round.
          items:
            $ref: '#/components/schemas/Effect'
        spent:
          type: array
          description: Resources used by steps that are done or lost.
          items:
            $ref: '#/components/schemas/Spent'
        creatures:
          type: array
          description: With `include`. Those who have left are not listed.
          items:
            $ref: '#/components/schemas/Creature'
        reminders:
          type: array
          description: When there are any, or `track` has `uses`. Players get their own.
          items:
            $ref: '#/components/schemas/Reminder'
        pick:
          description: While there is someone to pick.
          $ref: '#/components/schemas/NextPick'
        moves:
          description: With `allows`, where the rules have `swap`.
          $ref: '#/components/schemas/Moves'
      required:
      - checks
      - current
      - dice
      - effects
      - order
      - round
      - ruleset
      - spent
      - undeclared
      description: What everyone may know of a round.
    Round:
      type: object
      properties:
        ruleset:
          type: string
          description: The rule set's id.
        round:
          type: integer
          description: The round's number.
        order:
          type: array
          description: First to last.
          items:
            $ref: '#/components/schemas/Step'
        current:
          type:
          - string
          - 'null'
          description: The id of the step in play. Null once all are past.
        undeclared:
          type: array
          description: Ids of those who could act and have not declared. They have no step.
          items:
            type: string
        dice:
          type: array
          description: Every die. To roll them yourself, send their faces back as `rolls`.
          items:
            $ref: '#/components/schemas/Die'
        checks:
          type: array
          description: Morale checks and saves, oldest first.
          items:
            $ref: '#/components/schemas/Check'
        effects:
          type: array
          description: Timed effects that hold this round.
          items:
            $ref: '#/components/schemas/Effect'
        spent:
          type: array
          description: Resources used by steps that are done or lost.
          items:
            $ref: '#/components/schemas/Spent'
        creatures:
          type: array
          description: With `include`. Those who have left are not listed.
          items:
            $ref: '#/components/schemas/Creature'
        reminders:
          type: array
          description: When there are any, or `track` has `uses`. Players get their own.
          items:
            $ref: '#/components/schemas/Reminder'
        pick:
          description: While there is someone to pick.
          $ref: '#/components/schemas/NextPick'
        moves:
          description: With `allows`, where the rules have `swap`.
          $ref: '#/components/schemas/Moves'
        seed:
          type: string
          description: Send it with every later call this round. Not in the players' view.
        warnings:
          type: array
          description: Legal, but probably unmeant. At most 50. Not in the players' view.
          items:
            $ref: '#/components/schemas/Warning'
        carry:
          description: Send it with the next round. Not in the players' view.
          $ref: '#/components/schemas/Carry'
        done:
          description: 'With `next`: store it for `refit`. Not in the players'' view.'
          $ref: '#/components/schemas/Done'
        rolled:
          type: array
          description: When there are any, oldest first. Not in the players' view.
          items:
            $ref: '#/components/schemas/Rolled'
        events:
          type: array
          description: 'With `refit`: the events to store. Not in the players'' view.'
          items:
            $ref: '#/components/schemas/Event'
        refitted:
          description: With `refit`. Not in the players' view.
          $ref: '#/components/schemas/Refitted'
        next:
          description: 'With `include`: the next round''s request, undeclared. Not in the players'' view.'
          $ref: '#/components/schemas/RoundRequest'
        players:
          description: With the view `both`.
          $ref: '#/components/schemas/PlayersRound'
      required:
      - checks
      - current
      - dice
      - effects
      - order
      - round
      - ruleset
      - spent
      - undeclared
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The status in words.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: The first error, for a person.
        errors:
          type: array
          description: At most 50.
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: false
    OddsRequest:
      type: object
      properties:
        ruleset:
          description: 'The initiative system: a built-in one''s id, or a definition.'
          oneOf:
          - type: string
            enum:
            - action_dice
            - phased
            - standard
            - side
            - speed_factor
            - greyhawk
            - bx
            - adnd2e
            - chainmail
            - fast_slow
            - popcorn
            - alternating
          - $ref: '#/components/schemas/Definition'
        round:
          description: 'Default: the round after `carry`''s, else 1.'
          type: integer
          minimum: 1
          maximum: 1000000
        seed:
          description: Fixes every die. Absent, the service draws one and returns it; but with `events` or the players'
            view, a die that needs it is an error.
          type: string
          maxLength: 200
        options:
          $ref: '#/components/schemas/Options'
        combatants:
          description: In any order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Combatant'
        declarations:
          description: At most one a combatant, in any order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Declaration'
        rolls:
          description: 'Faces rolled at the table: owner, then die name, as in an answer''s `dice`.'
          examples:
          - lia:
              action: 3
              move: 5
          type: object
          maxProperties: 1500
          propertyNames:
            type: string
            maxLength: 200
            minLength: 1
          additionalProperties:
            type: object
            maxProperties: 500
            propertyNames:
              type: string
              maxLength: 200
              minLength: 1
            additionalProperties:
              type: number
              minimum: 1
              maximum: 100
              multipleOf: 0.5
        events:
          description: What has happened so far this round, oldest first.
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Event'
        carry:
          description: The previous round's `carry`, untouched.
          $ref: '#/components/schemas/Carry'
        view:
          description: Default `gm`. `players` leaves out every secret. `both` puts the players' answer inside the
            GM's.
          type: string
          enum:
          - gm
          - players
          - both
        include:
          description: More that the answer should hold.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - creatures
            - next
            - allows
        track:
          description: 'Which consequences the service applies. `true` is all of them. Default: with `creatures`
            or `next` included, the hit points that were sent; otherwise none.'
          oneOf:
          - type: boolean
          - type: array
            maxItems: 10
            items:
              type: string
              enum:
              - hp
              - death_saves
              - concentration
              - uses
        refit:
          description: 'Opens a saved round: what today''s rules would refuse is mended, and returned to store.'
          type: boolean
        done:
          description: 'With `refit`: the latest answer''s, or `{}`. Absent, the round is one saved by release 1.0
            or 1.1.'
          $ref: '#/components/schemas/Done'
        srd:
          description: 'The SRD for a name that both have. Default: that of `options.edition`, or `5.1`.'
          type: string
          enum:
          - '5.1'
          - '5.2'
        combatant:
          description: Whose odds these are. Required unless `overview` is true.
          type: string
          maxLength: 200
          minLength: 1
        alternatives:
          description: Each is a list of actions. Goes with `combatant`.
          type: array
          maxItems: 20
          items:
            type: array
            maxItems: 20
            items:
              $ref: '#/components/schemas/Action'
        overview:
          description: Also gives every creature's odds as declared, by which to compare two rule sets.
          type: boolean
      required:
      - combatants
      - ruleset
      additionalProperties: false
    Chance:
      type: object
      properties:
        value:
          type: number
          description: A score.
        probability:
          type: number
          description: From 0 to 1.
      required:
      - probability
      - value
    Alternative:
      type: object
      properties:
        before:
          type: object
          description: 'For each other creature with a step: the chance to go before it, and not at the same time.'
          additionalProperties:
            type: number
        initiative:
          type: array
          description: Every possible score, lowest first.
          items:
            $ref: '#/components/schemas/Chance'
      required:
      - before
      - initiative
    Prospect:
      type: object
      properties:
        id:
          type: string
          description: The combatant's id.
        name:
          type: string
          description: Its name.
        side:
          type: string
          description: Its side.
        first:
          type: number
          description: The chance that nobody acts before it. Simultaneous creatures all count.
        enemies_before:
          type: number
          description: How many of `enemies` act before it, on average.
        enemies:
          type: integer
          description: How many creatures of other sides have a step.
      required:
      - enemies
      - enemies_before
      - first
      - id
      - name
      - side
      description: When a creature can expect to take its first action that is not a move or a bonus action.
    Overview:
      type: object
      properties:
        steps:
          type: integer
          description: How many steps the round has.
        creatures:
          type: array
          description: Each that has a step. The players' view has none with a secret.
          items:
            $ref: '#/components/schemas/Prospect'
        undeclared:
          type: array
          description: Those left out because they have yet to declare.
          items:
            type: string
      required:
      - creatures
      - steps
      - undeclared
    Odds:
      type: object
      properties:
        alternatives:
          type: array
          description: In the request's order.
          items:
            $ref: '#/components/schemas/Alternative'
        overview:
          description: If it was asked for.
          $ref: '#/components/schemas/Overview'
        warnings:
          type: array
          description: Empty in the players' view.
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - alternatives
      - warnings
      additionalProperties: false
    MenusRequest:
      type: object
      properties:
        ruleset:
          description: 'The initiative system: a built-in one''s id, or a definition.'
          oneOf:
          - type: string
            enum:
            - action_dice
            - phased
            - standard
            - side
            - speed_factor
            - greyhawk
            - bx
            - adnd2e
            - chainmail
            - fast_slow
            - popcorn
            - alternating
          - $ref: '#/components/schemas/Definition'
        round:
          description: 'Default: the round after `carry`''s, else 1.'
          type: integer
          minimum: 1
          maximum: 1000000
        seed:
          description: Fixes every die. Absent, the service draws one and returns it; but with `events` or the players'
            view, a die that needs it is an error.
          type: string
          maxLength: 200
        options:
          $ref: '#/components/schemas/Options'
        combatants:
          description: In any order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Combatant'
        declarations:
          description: At most one a combatant, in any order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Declaration'
        rolls:
          description: 'Faces rolled at the table: owner, then die name, as in an answer''s `dice`.'
          examples:
          - lia:
              action: 3
              move: 5
          type: object
          maxProperties: 1500
          propertyNames:
            type: string
            maxLength: 200
            minLength: 1
          additionalProperties:
            type: object
            maxProperties: 500
            propertyNames:
              type: string
              maxLength: 200
              minLength: 1
            additionalProperties:
              type: number
              minimum: 1
              maximum: 100
              multipleOf: 0.5
        events:
          description: What has happened so far this round, oldest first.
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Event'
        carry:
          description: The previous round's `carry`, untouched.
          $ref: '#/components/schemas/Carry'
        view:
          description: Default `gm`. `players` leaves out every secret. `both` puts the players' answer inside the
            GM's.
          type: string
          enum:
          - gm
          - players
          - both
        include:
          description: More that the answer should hold.
          type: array
          maxItems: 10
          items:
            type: string
            enum:
            - creatures
            - next
            - allows
        track:
          description: 'Which consequences the service applies. `true` is all of them. Default: with `creatures`
            or `next` included, the hit points that were sent; otherwise none.'
          oneOf:
          - type: boolean
          - type: array
            maxItems: 10
            items:
              type: string
              enum:
              - hp
              - death_saves
              - concentration
              - uses
        refit:
          description: 'Opens a saved round: what today''s rules would refuse is mended, and returned to store.'
          type: boolean
        done:
          description: 'With `refit`: the latest answer''s, or `{}`. Absent, the round is one saved by release 1.0
            or 1.1.'
          $ref: '#/components/schemas/Done'
        srd:
          description: 'The SRD for a name that both have. Default: that of `options.edition`, or `5.1`.'
          type: string
          enum:
          - '5.1'
          - '5.2'
        only:
          description: 'The combatants whose menus are wanted. Default: all.'
          type: array
          maxItems: 500
          items:
            type: string
            maxLength: 200
            minLength: 1
      required:
      - combatants
      - ruleset
      additionalProperties: false
    MenuChoice:
      type: object
      properties:
        label:
          type: string
          description: Unique in its list.
          examples:
          - 'Multiattack: Bite, 2 × Claw'
        actions:
          type: array
          description: Valid once `asks` are filled in. A bonus action says so.
          items:
            $ref: '#/components/schemas/Action'
        slot:
          type: string
          enum:
          - action
          - bonus
          - move
          - lair
          - reaction
          - legendary
          - extra
          description: 'A declaration holds one choice for each slot: a click replaces the one in the same slot.
            In `off_turn` it is the `act` event''s `as`.'
        section:
          type: string
          enum:
          - attacks
          - spells
          - features
          - items
          - other
          description: A heading for long lists.
        price:
          type: string
          description: Its die, modifier or phase under the options. It may be empty.
        featured:
          type: boolean
          description: It deserves a button where there is no room for all.
        used_up:
          type: boolean
          description: Too little is left of what it spends.
        asks:
          type: array
          description: What must still be asked. `fields.action` describes each field.
          items:
            $ref: '#/components/schemas/ChoiceAsk'
        replaces:
          type:
          - array
          - 'null'
          description: 'In mid-round: what a `change` to this names in `replaces`, if it would keep the creature''s
            place.'
          items:
            type: integer
        levels:
          type: array
          description: 'For a spell that spends a slot: the levels that have one left. If its own level has none,
            `actions` cast it at the lowest of them.'
          items:
            type: integer
      required:
      - actions
      - asks
      - featured
      - label
      - price
      - section
      - slot
      - used_up
    Slots:
      type: object
      properties:
        level:
          type: integer
        left:
          type: integer
        max:
          type: integer
      required:
      - left
      - level
      - max
    Menu:
      type: object
      properties:
        combatants:
          type: array
          description: The ids of all who have this menu.
          items:
            type: string
        kind:
          type: string
          enum:
          - player
          - monster
          description: Which of `general` goes with it.
        choices:
          type: array
          description: To declare. With none of its own, a few of `general`.
          items:
            $ref: '#/components/schemas/MenuChoice'
        off_turn:
          type: array
          description: Reactions, legendary and extra actions, each for an `act` event.
          items:
            $ref: '#/components/schemas/MenuChoice'
        slots:
          type: array
          description: Its spell slots, if it has any.
          items:
            $ref: '#/components/schemas/Slots'
      required:
      - choices
      - combatants
      - kind
      - off_turn
    GeneralMenus:
      type: object
      properties:
        player:
          type: array
          description: Priced for a Medium player.
          items:
            $ref: '#/components/schemas/MenuChoice'
        monster:
          type: array
          description: A price that depends on the monster's size is empty.
          items:
            $ref: '#/components/schemas/MenuChoice'
      required:
      - monster
      - player
      description: What anyone can declare, Move included.
    FormOption:
      type: object
      properties:
        value:
          description: What to send.
          type:
          - string
          - integer
        label:
          type: string
          description: What to show.
      required:
      - label
      - value
    FormField:
      type: object
      properties:
        name:
          type: string
          description: The request's field.
          examples:
          - count
        label:
          type: string
          description: What to show.
          examples:
          - Attacks
        input:
          type: string
          enum:
          - number
          - switch
          - text
          - pick
          - action
          description: '`pick` is one of `options`; `action` is the index of another action in the declaration.'
        type:
          type:
          - string
          - 'null'
          description: The type of action that has it, or null for all.
        kinds:
          type: array
          description: 'Who to offer it to: `player`, `monster` or both.'
          items:
            type: string
        required:
          type: boolean
          description: The order needs it, but for `unless`.
        unless:
          type: array
          description: It is needless when the action has any of these fields set. A dot goes inside an object.
          items:
            type: string
        minimum:
          type:
          - integer
          - 'null'
          description: Null unless it is a number.
        maximum:
          type:
          - integer
          - 'null'
          description: Null unless it is a number.
        options:
          type: array
          description: Empty unless it is a `pick`.
          items:
            $ref: '#/components/schemas/FormOption'
      required:
      - input
      - kinds
      - label
      - maximum
      - minimum
      - name
      - options
      - required
      - type
      - unless
    FormFields:
      type: object
      properties:
        action:
          type: array
          description: Of an action.
          items:
            $ref: '#/components/schemas/FormField'
        declaration:
          type: array
          description: Of a declaration.
          items:
            $ref: '#/components/schemas/FormField'
        combatant:
          type: array
          description: Of a combatant, where no sheet has them.
          items:
            $ref: '#/components/schemas/FormField'
      required:
      - action
      - combatant
      - declaration
      description: The fields that a form should offer under this rule set, in order.
    Menus:
      type: object
      properties:
        menus:
          type: array
          description: Creatures whose menus are equal share one. Players get only the players'.
          items:
            $ref: '#/components/schemas/Menu'
        general:
          $ref: '#/components/schemas/GeneralMenus'
        warnings:
          type: array
          description: What was guessed or left out of a sheet. Empty for players.
          items:
            $ref: '#/components/schemas/Warning'
        fields:
          $ref: '#/components/schemas/FormFields'
      required:
      - fields
      - general
      - menus
      - warnings
      additionalProperties: false
    RestRequest:
      type: object
      properties:
        combatants:
          description: From the last answer's `next`.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Combatant'
        rest:
          description: The rest that they take first.
          type: string
          enum:
          - none
          - long
      required:
      - combatants
      - rest
      additionalProperties: false
    Rest:
      type: object
      properties:
        combatants:
          type: array
          description: As they begin the next fight, in the order given.
          items:
            $ref: '#/components/schemas/Combatant'
      required:
      - combatants
      additionalProperties: false
    Pick:
      type: object
      properties:
        value:
          type: string
          description: What to send.
        label:
          type: string
          description: What to show.
      required:
      - label
      - value
    Option:
      type: object
      properties:
        name:
          type: string
          description: Its key in `options`.
        label:
          type: string
          description: What to show.
        description:
          type: string
          description: What it does.
        type:
          type: string
          enum:
          - choice
          - boolean
          - dice
          description: '`dice` is an object from `choices` to die sizes.'
        default:
          description: Its value when absent.
        choices:
          type: array
          description: A choice's values, or the keys of `dice`.
          items:
            $ref: '#/components/schemas/Pick'
      required:
      - choices
      - default
      - description
      - label
      - name
      - type
    Labelled:
      type: object
      properties:
        id:
          type: string
          description: What a request or an answer calls it.
        label:
          type: string
          description: What a person calls it.
      required:
      - id
      - label
    Rule:
      type: object
      properties:
        id:
          type: string
          description: As in a step's `reasons`.
        text:
          type: string
          description: The rule in a sentence.
      required:
      - id
      - text
    MenuEntry:
      type: object
      properties:
        id:
          type: string
          description: Stable, and the same under every rule set. The move is `move`.
        label:
          type: string
          description: What to show.
        hint:
          type: string
          description: What it costs a player, such as its die or phase. It may be empty.
        kinds:
          type: array
          description: 'Who to offer it to: `player`, `monster` or both.'
          items:
            type: string
        action:
          description: Valid as it is, but for required `asks`.
          $ref: '#/components/schemas/Action'
      required:
      - action
      - hint
      - id
      - kinds
      - label
    Ask:
      type: object
      properties:
        action:
          type: string
          description: The action type.
        field:
          type: string
          description: The action's field.
        label:
          type: string
          description: What to show.
        required:
          type: boolean
          description: The order needs it. An attack that names a natural weapon is excused.
        unless:
          type: array
          description: Do not ask when the action has any of these fields set. A dot goes inside an object.
          items:
            type: string
        minimum:
          type:
          - integer
          - 'null'
          description: Null when there are `choices`.
        maximum:
          type:
          - integer
          - 'null'
          description: Null when there are `choices`.
        choices:
          type: array
          description: Empty for a number.
          items:
            $ref: '#/components/schemas/Pick'
      required:
      - action
      - choices
      - field
      - label
      - maximum
      - minimum
      - required
      - unless
      description: A field to ask for when an action of some type is declared.
    Ruleset:
      type: object
      properties:
        id:
          type: string
          description: What `ruleset` takes.
        name:
          type: string
          description: What to show.
        summary:
          type: string
          description: The system in a sentence or two.
        credit:
          type: string
          description: Where it comes from.
        needs_declarations:
          type: boolean
          description: If false, everyone has a step without declaring.
        options:
          type: array
          description: The table's options.
          items:
            $ref: '#/components/schemas/Option'
        phases:
          type: array
          description: What a step's `phase` may be, besides null.
          items:
            $ref: '#/components/schemas/Labelled'
        rules:
          type: array
          description: What a step's `reasons` may name.
          items:
            $ref: '#/components/schemas/Rule'
        brief:
          type: array
          description: Its own rules in a GM's words, with its dice. Those under `options` are left out.
          items:
            type: string
        events:
          type: array
          description: The event types that it allows. `hold` is allowed when `ready` is.
          items:
            type: string
        delays:
          type: array
          description: Where a `delay` event may put a step.
          items:
            $ref: '#/components/schemas/Labelled'
        menu:
          type: array
          description: The declarations to offer.
          items:
            $ref: '#/components/schemas/MenuEntry'
        asks:
          type: array
          description: Figures that the catalogue cannot supply.
          items:
            $ref: '#/components/schemas/Ask'
        ignores:
          type: array
          description: Combatant, declaration and action fields that only draw a warning under it.
          items:
            type: string
        picks:
          type: string
          enum:
          - none
          - side
          - anyone
          description: 'Who picks the next to act: nobody, its side, or the last actor.'
        several_turns:
          type: boolean
          description: If false, a combatant's `turns` above 1 is refused.
        no_odds:
          type:
          - string
          - 'null'
          description: Why POST /v1/odds is refused under it, or null.
        tags:
          type: array
          description: The combatants' `tags` that its rules read.
          items:
            type: string
        uses_modifier_values:
          type: boolean
          description: If false, do not ask for a modifier's `value`.
      required:
      - asks
      - brief
      - credit
      - delays
      - events
      - id
      - ignores
      - menu
      - name
      - needs_declarations
      - no_odds
      - options
      - phases
      - picks
      - rules
      - several_turns
      - summary
      - tags
      - uses_modifier_values
      description: All that a client needs to run a rule set without knowing its rules.
    Rulesets:
      type: object
      properties:
        rulesets:
          type: array
          description: The first is the one to offer by default.
          items:
            $ref: '#/components/schemas/Ruleset'
      required:
      - rulesets
      additionalProperties: false
    Column:
      type: object
      properties:
        name:
          type: string
          description: Its key.
        label:
          type: string
          description: What to show.
        description:
          type: string
          description: What it means.
        type:
          type: string
          enum:
          - text
          - amount
          - when
          - unless
          - phase
          - choice
          - boolean
          description: How to edit it.
        default:
          description: Its value when absent.
        choices:
          type: array
          description: A choice's values.
          items:
            $ref: '#/components/schemas/Pick'
        figures:
          type: array
          description: The figures that an amount may name.
          items:
            type: string
      required:
      - choices
      - default
      - description
      - figures
      - label
      - name
      - type
      description: A field of a definition, or of one of its rows.
    Layout:
      type: object
      properties:
        name:
          type: string
          description: Its key.
        row:
          type: string
          description: What one row is called.
        label:
          type: string
          description: What to show.
        description:
          type: string
          description: How it is read.
        most:
          type: integer
          description: How many rows it may have.
        first_match:
          type: boolean
          description: Only the first row that matches counts.
        columns:
          type: array
          description: A row's fields, besides `name`, `before` and `remove`.
          items:
            $ref: '#/components/schemas/Column'
        reserved:
          type: array
          description: Names that a row may not have.
          items:
            type: string
      required:
      - columns
      - description
      - first_match
      - label
      - most
      - name
      - reserved
      - row
      description: One of a definition's tables.
    TagWord:
      type: object
      properties:
        value:
          type: string
          description: What to send.
        label:
          type: string
          description: What to show.
        group:
          type: string
          description: A heading to list it under.
      required:
      - group
      - label
      - value
    TieBreak:
      type: object
      properties:
        value:
          type: string
          description: What to send.
        label:
          type: string
          description: What to show.
        last:
          type: boolean
          description: No tie-break may follow it.
      required:
      - label
      - last
      - value
    Mechanic:
      type: object
      properties:
        name:
          type: string
          description: Its key in `options`.
        label:
          type: string
          description: What to show.
        description:
          type: string
          description: What it does.
        type:
          type: string
          enum:
          - choice
          - boolean
          - dice
          description: '`dice` is an object from `choices` to die sizes.'
        default:
          description: Its value when absent.
        choices:
          type: array
          description: A choice's values, or the keys of `dice`.
          items:
            $ref: '#/components/schemas/Pick'
        optional:
          type: boolean
          description: A definition may list it in `options`.
      required:
      - choices
      - default
      - description
      - label
      - name
      - optional
      - type
    Vocabulary:
      type: object
      properties:
        version:
          type: integer
          description: The format's latest version.
        fields:
          type: array
          description: A definition's fields, but for those below.
          items:
            $ref: '#/components/schemas/Column'
        tables:
          type: array
          description: Its tables.
          items:
            $ref: '#/components/schemas/Layout'
        tags:
          type: array
          description: What `when` and `unless` may name.
          items:
            $ref: '#/components/schemas/TagWord'
        prefixes:
          type: array
          description: Each makes a tag of a name that follows it.
          items:
            $ref: '#/components/schemas/Pick'
        figures:
          type: array
          description: What an amount may name.
          items:
            $ref: '#/components/schemas/Pick'
        tie_breaks:
          type: array
          description: What `tie_breaks` may hold.
          items:
            $ref: '#/components/schemas/TieBreak'
        switches:
          type: array
          description: What `switches` may hold.
          items:
            $ref: '#/components/schemas/Mechanic'
      required:
      - fields
      - figures
      - prefixes
      - switches
      - tables
      - tags
      - tie_breaks
      - version
      description: All that an editor of definitions needs, in a GM's words.
    DefinedRuleset:
      type: object
      properties:
        id:
          type: string
          description: What `ruleset` takes.
        name:
          type: string
          description: What to show.
        summary:
          type: string
          description: The system in a sentence or two.
        credit:
          type: string
          description: Where it comes from.
        needs_declarations:
          type: boolean
          description: If false, everyone has a step without declaring.
        options:
          type: array
          description: The table's options.
          items:
            $ref: '#/components/schemas/Option'
        phases:
          type: array
          description: What a step's `phase` may be, besides null.
          items:
            $ref: '#/components/schemas/Labelled'
        rules:
          type: array
          description: What a step's `reasons` may name.
          items:
            $ref: '#/components/schemas/Rule'
        brief:
          type: array
          description: Its own rules in a GM's words, with its dice. Those under `options` are left out.
          items:
            type: string
        events:
          type: array
          description: The event types that it allows. `hold` is allowed when `ready` is.
          items:
            type: string
        delays:
          type: array
          description: Where a `delay` event may put a step.
          items:
            $ref: '#/components/schemas/Labelled'
        menu:
          type: array
          description: The declarations to offer.
          items:
            $ref: '#/components/schemas/MenuEntry'
        asks:
          type: array
          description: Figures that the catalogue cannot supply.
          items:
            $ref: '#/components/schemas/Ask'
        ignores:
          type: array
          description: Combatant, declaration and action fields that only draw a warning under it.
          items:
            type: string
        picks:
          type: string
          enum:
          - none
          - side
          - anyone
          description: 'Who picks the next to act: nobody, its side, or the last actor.'
        several_turns:
          type: boolean
          description: If false, a combatant's `turns` above 1 is refused.
        no_odds:
          type:
          - string
          - 'null'
          description: Why POST /v1/odds is refused under it, or null.
        tags:
          type: array
          description: The combatants' `tags` that its rules read.
          items:
            type: string
        uses_modifier_values:
          type: boolean
          description: If false, do not ask for a modifier's `value`.
        definition:
          description: 'Whole: it extends nothing.'
          $ref: '#/components/schemas/Definition'
        warnings:
          type: array
          description: What the definition says to no effect. Pointers are into it.
          items:
            $ref: '#/components/schemas/Warning'
        idle:
          type: object
          description: Switches and fields with no effect, and what each needs.
          additionalProperties:
            type: string
        vocabulary:
          description: Only when asked for by id.
          $ref: '#/components/schemas/Vocabulary'
      required:
      - asks
      - brief
      - credit
      - definition
      - delays
      - events
      - id
      - idle
      - ignores
      - menu
      - name
      - needs_declarations
      - no_odds
      - options
      - phases
      - picks
      - rules
      - several_turns
      - summary
      - tags
      - uses_modifier_values
      - warnings
      additionalProperties: false
    Weapon:
      type: object
      properties:
        name:
          type: string
          description: What an attack's `weapon` takes.
          examples:
          - Glaive
        properties:
          type: array
          description: In alphabetical order.
          items:
            type: string
            enum:
            - ammunition
            - finesse
            - heavy
            - light
            - loading
            - reach
            - special
            - thrown
            - two_handed
            - versatile
        ranged:
          type: boolean
          description: False for a melee weapon, even one that can be thrown.
        reach:
          type: integer
          description: Feet, in melee.
          examples:
          - 10
        damage:
          type:
          - string
          - 'null'
          description: Its dice, or null if it has none.
          examples:
          - 1d10
      required:
      - damage
      - name
      - properties
      - ranged
      - reach
    Weapons:
      type: object
      properties:
        weapons:
          type: array
          description: By name, or best match first.
          items:
            $ref: '#/components/schemas/Weapon'
      required:
      - weapons
      additionalProperties: false
    RepeatSave:
      type: object
      properties:
        at:
          type: string
          enum:
          - start
          - end
          description: Of the target's turn.
        ability:
          type: string
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          description: What it saves with.
      required:
      - ability
      - at
      description: A save on each of the target's turns. One success ends the spell on it.
    TurnDamage:
      type: object
      properties:
        at:
          type: string
          enum:
          - start
          - end
          description: Of the target's turn.
        dice:
          type: string
          description: At the spell's own level.
          examples:
          - 1d6
      required:
      - at
      - dice
      description: Damage on each of the target's turns.
    Spell:
      type: object
      properties:
        name:
          type: string
          description: What a spell action's `spell` takes.
          examples:
          - Fireball
        level:
          type: integer
          description: 0 is a cantrip.
          examples:
          - 3
        casting_time:
          type: string
          description: As the SRD words it.
          examples:
          - 1 action
        bonus:
          type: boolean
          description: It is cast as a bonus action.
        on_hit:
          type: boolean
          description: It is cast right after its caster hits, as a 2024 smite is.
        concentration:
          type: boolean
          description: Its caster must concentrate on it.
        rounds:
          type:
          - integer
          - 'null'
          description: The longest that it lasts. Null if it is instant or has no set end.
        conditions:
          type: array
          description: What it leaves its target with.
          items:
            type: string
        repeat_save:
          description: Null if there is none.
          anyOf:
          - $ref: '#/components/schemas/RepeatSave'
          - type: 'null'
        each_turn_damage:
          description: Null if there is none.
          anyOf:
          - $ref: '#/components/schemas/TurnDamage'
          - type: 'null'
        srd:
          type: string
          enum:
          - '5.1'
          - '5.2'
          description: Which SRD these figures are from.
      required:
      - bonus
      - casting_time
      - concentration
      - conditions
      - each_turn_damage
      - level
      - name
      - on_hit
      - repeat_save
      - rounds
      - srd
    Spells:
      type: object
      properties:
        spells:
          type: array
          description: By name, or best match first.
          items:
            $ref: '#/components/schemas/Spell'
      required:
      - spells
      additionalProperties: false
    MonsterSummary:
      type: object
      properties:
        name:
          type: string
          description: What a combatant's `monster` takes.
          examples:
          - Goblin
        size:
          type: string
          enum:
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
          description: A swarm has its listed size.
        hp:
          type: integer
          description: Average hit points.
          examples:
          - 7
        movement:
          type: integer
          description: Its fastest speed, in feet.
          examples:
          - 30
        srd:
          type: string
          enum:
          - '5.1'
          - '5.2'
          description: Which SRD these figures are from.
      required:
      - hp
      - movement
      - name
      - size
      - srd
    Monsters:
      type: object
      properties:
        monsters:
          type: array
          description: By name, or best match first.
          items:
            $ref: '#/components/schemas/MonsterSummary'
      required:
      - monsters
      additionalProperties: false
    Figure:
      type: object
      properties:
        section:
          type: string
          enum:
          - statistics
          - traits
          - actions
          - bonus_actions
          - reactions
          - legendary_actions
          description: Its part of the stat block.
        name:
          type: string
          description: Of the statistic, trait or action.
          examples:
          - Bite
        text:
          type: string
          description: 'What it does: its figures, the gist of an SRD trait, or an import''s own words. It may be
            empty.'
          examples:
          - +4 to hit, reach 5 ft., 7 (2d4 + 2) piercing
      required:
      - name
      - section
      - text
      description: A row of what a GM looks up. Show the rows in order, under their sections' headings.
    Monster:
      type: object
      properties:
        combatant:
          description: Valid in a round request as it is. Give each copy its own `id`.
          $ref: '#/components/schemas/Combatant'
        choices:
          type: array
          description: 'What it can do in one click: multiattacks first, and those with `as` last.'
          items:
            $ref: '#/components/schemas/Choice'
        warnings:
          type: array
          description: What could not be read. Pointers are into the stat block.
          items:
            $ref: '#/components/schemas/Warning'
        figures:
          type: array
          description: Armour class, to-hit, damage, save DCs and the like.
          items:
            $ref: '#/components/schemas/Figure'
      required:
      - choices
      - combatant
      - figures
      - warnings
      additionalProperties: false
    Imports:
      type: object
      properties:
        format:
          type: string
          enum:
          - statblock
          - dndbeyond
          - foundry
          - improved_initiative
          - 5etools
          - obsidian
          - monster_api
          description: What the body was. `monster_api` is dnd5eapi's or Open5e's JSON.
        creatures:
          type: array
          description: In the file's order. A warning points at its whole creature.
          items:
            $ref: '#/components/schemas/Monster'
        total:
          type: integer
          description: How many the file holds.
          examples:
          - 1
        rest:
          type:
          - integer
          - 'null'
          description: The `start` that gets the rest, or null if that is all.
        warnings:
          type: array
          description: '`skipped` for a creature that could not be read; `more` with `rest`.'
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - creatures
      - format
      - rest
      - total
      - warnings
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
          - ok
          description: The service is answering.
      required:
      - status
      additionalProperties: false
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: Only if the host has set API keys.
