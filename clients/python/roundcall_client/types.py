"""Requests and answers. generate_types.py writes this from openapi.yaml: do not edit."""

# ruff: noqa: E501, I001, UP013
# fmt: off
from typing import Any, Literal, NotRequired, TypedDict


Abilities = TypedDict("Abilities", {
    "str": NotRequired[int],
    "dex": NotRequired[int],
    "con": NotRequired[int],
    "int": NotRequired[int],
    "wis": NotRequired[int],
    "cha": NotRequired[int],
})


class SpellAction(TypedDict):
    label: NotRequired[str]
    bonus: NotRequired[bool]
    follows: NotRequired[int]
    no_trigger: NotRequired[bool]
    delay_to: NotRequired[str]
    category: NotRequired[Literal["free", "fast", "special", "normal", "slow"]]
    part: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    type: Literal["spell"]
    spell: NotRequired[str]
    level: NotRequired[int]
    scroll: NotRequired[bool]
    innate: NotRequired[bool]
    concentration: NotRequired[bool]
    rounds: NotRequired[int]
    casting_time: NotRequired[int]


class MoveAction(TypedDict):
    label: NotRequired[str]
    bonus: NotRequired[bool]
    follows: NotRequired[int]
    no_trigger: NotRequired[bool]
    delay_to: NotRequired[str]
    category: NotRequired[Literal["free", "fast", "special", "normal", "slow"]]
    part: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    type: Literal["move"]
    feet: NotRequired[int]


class ItemAction(TypedDict):
    label: NotRequired[str]
    bonus: NotRequired[bool]
    follows: NotRequired[int]
    no_trigger: NotRequired[bool]
    delay_to: NotRequired[str]
    category: NotRequired[Literal["free", "fast", "special", "normal", "slow"]]
    part: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    type: Literal["item"]
    item_kind: NotRequired[Literal["rod", "staff", "wand", "ring", "other"]]


class OtherAction(TypedDict):
    label: NotRequired[str]
    bonus: NotRequired[bool]
    follows: NotRequired[int]
    no_trigger: NotRequired[bool]
    delay_to: NotRequired[str]
    category: NotRequired[Literal["free", "fast", "special", "normal", "slow"]]
    part: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    type: Literal["potion", "grenade", "feature", "ability", "lair", "dash", "disengage", "dodge", "search", "grapple", "shove", "help", "hide", "use_object", "overrun", "tumble", "disarm", "climb_creature", "improvise"]


class AdvanceEvent(TypedDict):
    type: Literal["advance"]
    after: NotRequired[str]


AlertSwap = TypedDict("AlertSwap", {
    "combatant": str,
    "with": list[str],
})


class Counterable(TypedDict):
    action: int | None
    label: str


class Chance(TypedDict):
    value: float
    probability: float


class Apply(TypedDict):
    type: Literal["apply"]
    reminder: str


class ApplyEvent(TypedDict):
    type: Literal["apply"]
    after: NotRequired[str]
    reminder: str
    amount: NotRequired[int]
    skip: NotRequired[bool]
    early: NotRequired[bool]


class Pick(TypedDict):
    value: str
    label: str


class HomebrewWeapon(TypedDict):
    name: NotRequired[str]
    properties: NotRequired[list[Literal["ammunition", "finesse", "heavy", "light", "loading", "reach", "special", "thrown", "two_handed", "versatile"]]]
    natural: NotRequired[bool]
    ranged: NotRequired[bool]
    reach: NotRequired[int]
    damage: NotRequired[str]


class CarriedAction(TypedDict):
    type: Literal["attack", "spell", "move", "item", "potion", "grenade", "feature", "ability", "lair", "dash", "disengage", "dodge", "search", "grapple", "shove", "help", "hide", "use_object", "overrun", "tumble", "disarm", "climb_creature", "improvise"]
    label: str
    spell: NotRequired[str]
    level: NotRequired[int]
    scroll: NotRequired[bool]
    innate: NotRequired[bool]
    spends: NotRequired[str]
    cost: NotRequired[int]
    concentration: NotRequired[bool]
    rounds: NotRequired[int]
    has_own_label: NotRequired[bool]


class CarriedCheck(TypedDict):
    id: str
    kind: Literal["spell_interruption", "concentration", "death_save", "ends_effect"]
    combatant: str
    dc: int
    rationale: str
    bonus: int
    about: NotRequired[str]
    ability: NotRequired[Literal["str", "dex", "con", "int", "wis", "cha"]]
    secret: NotRequired[bool]


class CarriedConcentration(TypedDict):
    combatant: str
    name: str
    ends_after_round: NotRequired[int]
    readied: NotRequired[bool]


class CarriedDeathSaves(TypedDict):
    combatant: str
    successes: int
    failures: int


class CarriedDie(TypedDict):
    owner: str
    name: str
    face: int


class Until(TypedDict):
    turn: Literal["start", "end"]
    of: str


class CarriedPlace(TypedDict):
    of: NotRequired[str]
    rank: list[int]


class HitPoints(TypedDict):
    current: int
    max: int
    temp: NotRequired[int]


class CarriedLead(TypedDict):
    opener: str
    side: str
    seat: int
    last: str
    last_side: str


class CarriedMorale(TypedDict):
    owner: str
    trigger: str


class CarriedReminder(TypedDict):
    id: str
    kind: Literal["damage", "heal"]
    combatant: str
    name: str
    amount: int | str
    secret: NotRequired[bool]


class CarriedScore(TypedDict):
    combatant: str
    score: int
    basis: NotRequired[str]


class CarriedSide(TypedDict):
    side: str
    members: list[str]
    leaders: list[str]


class Check(TypedDict):
    id: str
    kind: Literal["spell_interruption", "morale", "concentration", "death_save", "ends_effect"]
    combatant: str
    dc: int | None
    bonus: int | None
    outcome: Literal["open", "passed", "failed", "ended"]
    about: NotRequired[str]
    ability: NotRequired[str]
    waits: NotRequired[bool]
    rationale: str


class ChoiceAsk(TypedDict):
    action: int
    field: str


class SheetWeapon(TypedDict):
    name: str
    activation: NotRequired[str]
    recharge: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    left: NotRequired[int]
    featured: NotRequired[bool]
    text: NotRequired[str]
    base: NotRequired[str]
    properties: NotRequired[list[str]]
    natural: NotRequired[bool]
    mode: NotRequired[Literal["melee", "ranged", "both"]]
    reach: NotRequired[int]
    damage: NotRequired[str]
    count: NotRequired[int]
    magic_bonus: NotRequired[int]
    speed_factor: NotRequired[int]


class SheetSpell(TypedDict):
    name: str
    activation: NotRequired[str]
    recharge: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    left: NotRequired[int]
    featured: NotRequired[bool]
    text: NotRequired[str]
    level: NotRequired[int]
    scroll: NotRequired[bool]
    innate: NotRequired[bool]
    concentration: NotRequired[bool]
    rounds: NotRequired[int]
    casting_time: NotRequired[int]


class SheetFeature(TypedDict):
    name: str
    activation: NotRequired[str]
    recharge: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    left: NotRequired[int]
    featured: NotRequired[bool]
    text: NotRequired[str]
    item: NotRequired[str]
    effect: NotRequired[Literal["attack", "save", "area"]]


Saves = TypedDict("Saves", {
    "str": NotRequired[int],
    "dex": NotRequired[int],
    "con": NotRequired[int],
    "int": NotRequired[int],
    "wis": NotRequired[int],
    "cha": NotRequired[int],
})


class Modifier(TypedDict):
    source: str
    effect: Literal["bonus", "penalty", "advantage", "disadvantage"]
    value: NotRequired[int | str]
    on_top: NotRequired[bool]


class Use(TypedDict):
    name: str
    max: int
    left: NotRequired[int]
    recharge: NotRequired[int]
    refresh: NotRequired[Literal["turn"]]
    slot: NotRequired[int]


class TurnReminder(TypedDict):
    name: str
    at: Literal["start", "end"]
    damage: NotRequired[int | str]
    heal: NotRequired[int | str]


class HitPointsEdit(TypedDict):
    current: NotRequired[int]
    max: NotRequired[int]
    temp: NotRequired[int]


class ConditionEvent(TypedDict):
    type: Literal["condition"]
    after: NotRequired[str]
    combatant: str
    during: NotRequired[str]
    add: NotRequired[list[str]]
    remove: NotRequired[list[str]]
    early: NotRequired[bool]


class CostRow(TypedDict):
    name: str
    label: NotRequired[str]
    when: NotRequired[list[str]]
    unless: NotRequired[list[str]]
    add: NotRequired[str]
    before: NotRequired[str]
    remove: NotRequired[bool]


class CounterEvent(TypedDict):
    type: Literal["counter"]
    after: NotRequired[str]
    combatant: str
    action: NotRequired[int]


class Form(TypedDict):
    name: str
    by: Literal["wild_shape", "polymorph"]


class CurrentHitPoints(TypedDict):
    current: int
    max: int
    temp: int


class UseLeft(TypedDict):
    name: str
    max: int
    left: int
    recharge: NotRequired[int]
    refresh: NotRequired[str]
    slot: NotRequired[int]


class Holding(TypedDict):
    label: str
    trigger: str | None


class DeathSaves(TypedDict):
    successes: int
    failures: int


class DamageEvent(TypedDict):
    type: Literal["damage"]
    after: NotRequired[str]
    combatant: str
    during: NotRequired[str]
    amount: int
    save: NotRequired[int]
    critical: NotRequired[bool]
    early: NotRequired[bool]


class Labelled(TypedDict):
    id: str
    label: str


class Rule(TypedDict):
    id: str
    text: str


class Warning(TypedDict):
    pointer: str
    code: str
    detail: str
    combatant: str | None


class PaymentRow(TypedDict):
    name: str
    label: NotRequired[str]
    when: NotRequired[list[str]]
    unless: NotRequired[list[str]]
    take: NotRequired[Literal["first", "largest", "each"]]
    monsters_take: NotRequired[Literal["same", "first", "largest", "each"]]
    says: NotRequired[str]
    before: NotRequired[str]
    remove: NotRequired[bool]


class ModifierRow(TypedDict):
    name: str
    label: NotRequired[str]
    when: NotRequired[list[str]]
    unless: NotRequired[list[str]]
    add: NotRequired[str]
    before: NotRequired[str]
    remove: NotRequired[bool]


class PhaseRow(TypedDict):
    name: str
    label: NotRequired[str]
    about: NotRequired[str]
    simultaneous: NotRequired[bool]
    last: NotRequired[bool]
    before: NotRequired[str]
    remove: NotRequired[bool]


class PlaceRow(TypedDict):
    name: str
    label: NotRequired[str]
    when: NotRequired[list[str]]
    unless: NotRequired[list[str]]
    phase: NotRequired[str]
    rank: NotRequired[str]
    why: NotRequired[str]
    before: NotRequired[str]
    remove: NotRequired[bool]


class Switches(TypedDict):
    ties: NotRequired[Literal["players", "monsters"]]
    edition: NotRequired[Literal["2014", "2024"]]
    reroll_every_round: NotRequired[bool]
    reroll_on_change: NotRequired[bool]
    fixed_scores: NotRequired[bool]
    initiative_ability: NotRequired[Literal["dex", "int", "best", "action"]]
    monster_dice: NotRequired[Literal["roll", "average"]]
    weapon_dice: NotRequired[bool]
    tied_sides: NotRequired[Literal["simultaneous", "reroll"]]
    winner_moves: NotRequired[Literal["first", "last"]]
    special_phase: NotRequired[Literal["last", "first"]]
    disruption: NotRequired[Literal["none", "save", "lost", "cantrips"]]
    spell_disruption: NotRequired[bool]
    morale: NotRequired[Literal["dmg", "bx", "off"]]
    combatant_modifiers: NotRequired[Literal["value", "one_point", "die_size", "ignored"]]
    ability_check: NotRequired[bool]
    surprised_lose_turn: NotRequired[bool]
    inspiration: NotRequired[bool]
    haste: NotRequired[bool]
    lair_on_20: NotRequired[bool]
    split_turns: NotRequired[bool]
    full_round_spells: NotRequired[bool]
    further_attacks: NotRequired[bool]
    reach_first: NotRequired[bool]
    bonus_actions_first: NotRequired[bool]
    potions_are_bonus: NotRequired[bool]
    triggers: NotRequired[bool]
    disengage_first: NotRequired[bool]
    casters_stand: NotRequired[bool]
    change: NotRequired[Literal["allowed", "goes_last", "never"]]
    effects_last_the_round: NotRequired[bool]
    delay: NotRequired[bool]
    ready: NotRequired[bool]
    pass_through_fire: NotRequired[bool]


class DelayEvent(TypedDict):
    type: Literal["delay"]
    after: NotRequired[str]
    combatant: str
    action: NotRequired[int]
    to: str


class DiceOption(TypedDict):
    monster_fast: NotRequired[int]
    monster_attack: NotRequired[int]
    monster_spell: NotRequired[int]
    monster_move: NotRequired[int]
    huge_fast: NotRequired[int]
    huge_attack: NotRequired[int]
    huge_spell: NotRequired[int]
    huge_move: NotRequired[int]
    gargantuan_fast: NotRequired[int]
    gargantuan_attack: NotRequired[int]
    gargantuan_spell: NotRequired[int]
    gargantuan_move: NotRequired[int]
    free: NotRequired[int]
    fast: NotRequired[int]
    normal: NotRequired[int]
    slow: NotRequired[int]
    move: NotRequired[int]
    special: NotRequired[int]


class Die(TypedDict):
    owner: str
    name: str
    sides: int
    face: float
    source: Literal["rolled", "supplied", "average"]


class Done(TypedDict):
    events: NotRequired[str]
    steps: NotRequired[list[str]]


class TurnSave(TypedDict):
    ability: Literal["str", "dex", "con", "int", "wis", "cha"]
    dc: int


class EndEffectEvent(TypedDict):
    type: Literal["end_effect"]
    after: NotRequired[str]
    combatant: str
    name: str
    early: NotRequired[bool]


class HealEvent(TypedDict):
    type: Literal["heal"]
    after: NotRequired[str]
    combatant: str
    amount: int
    temp: NotRequired[bool]
    early: NotRequired[bool]


class SaveEvent(TypedDict):
    type: Literal["save"]
    after: NotRequired[str]
    check: str
    total: int
    face: NotRequired[int]
    early: NotRequired[bool]


class JoinEvent(TypedDict):
    type: Literal["join"]
    after: NotRequired[str]
    combatant: str
    late: NotRequired[bool]


class ReadyEvent(TypedDict):
    type: Literal["ready"]
    after: NotRequired[str]
    combatant: str
    trigger: NotRequired[str]
    step: NotRequired[str]
    ruling: NotRequired[bool]


class TriggerEvent(TypedDict):
    type: Literal["trigger"]
    after: NotRequired[str]
    combatant: str
    trigger: NotRequired[str]
    ruling: NotRequired[bool]


class UseEvent(TypedDict):
    type: Literal["use"]
    after: NotRequired[str]
    combatant: str
    name: str
    amount: NotRequired[int]
    early: NotRequired[bool]


class LeaveEvent(TypedDict):
    type: Literal["leave"]
    after: NotRequired[str]
    combatant: str
    early: NotRequired[bool]


class PlaceEvent(TypedDict):
    type: Literal["place"]
    after: NotRequired[str]
    step: str
    before: NotRequired[str]
    lasts: NotRequired[bool]
    to: NotRequired[Literal["own", "nowhere"]]


SwapEvent = TypedDict("SwapEvent", {
    "type": Literal["swap"],
    "after": NotRequired[str],
    "combatant": str,
    "lasts": NotRequired[bool],
    "with": str,
})


class PickEvent(TypedDict):
    type: Literal["pick"]
    after: NotRequired[str]
    combatant: str


class Figure(TypedDict):
    section: Literal["statistics", "traits", "actions", "bonus_actions", "reactions", "legendary_actions"]
    name: str
    text: str


class FormOption(TypedDict):
    value: str | int
    label: str


class Health(TypedDict):
    status: Literal["ok"]


class Slots(TypedDict):
    level: int
    left: int
    max: int


class MonsterSummary(TypedDict):
    name: str
    size: Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
    hp: int
    movement: int
    srd: Literal["5.1", "5.2"]


class NextPick(TypedDict):
    when: Literal["now", "next", "next_round"]
    eligible: list[str]
    by: list[str]
    text: str
    after: NotRequired[str]
    hidden: NotRequired[list[str]]


class Prospect(TypedDict):
    id: str
    name: str
    side: str
    first: float
    enemies_before: float
    enemies: int


class Spent(TypedDict):
    combatant: str
    step: str
    kind: Literal["slot", "scroll", "other"]
    level: NotRequired[int]
    name: NotRequired[str]


class Reason(TypedDict):
    rule: str
    text: str


class RepeatSave(TypedDict):
    at: Literal["start", "end"]
    ability: Literal["str", "dex", "con", "int", "wis", "cha"]


class Rolled(TypedDict):
    reminder: str
    amount: int
    text: str


class TurnDamage(TypedDict):
    at: Literal["start", "end"]
    dice: str


class SpellEffectEvent(TypedDict):
    type: Literal["effect"]
    name: str
    cast: str


class TagWord(TypedDict):
    value: str
    label: str
    group: str


class TieBreak(TypedDict):
    value: str
    label: str
    last: bool


class Weapon(TypedDict):
    name: str
    properties: list[Literal["ammunition", "finesse", "heavy", "light", "loading", "reach", "special", "thrown", "two_handed", "versatile"]]
    ranged: bool
    reach: int
    damage: str | None


class CarriedTakenPlace(TypedDict):
    combatant: str
    own_turn: int
    own: NotRequired[int]
    how: Literal["placed", "swapped"]
    of: str
    turn: int
    score: int
    offset: int
    is_player: NotRequired[bool]
    side: str
    group: NotRequired[str]
    size: Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
    abilities: Abilities
    secret: NotRequired[bool]


class Moves(TypedDict):
    lasts: bool
    swap: list[str]
    alert: list[AlertSwap]


class Alternative(TypedDict):
    before: dict[str, float]
    initiative: list[Chance]


class Reminder(TypedDict):
    kind: Literal["legendary", "damage", "heal"]
    combatant: str
    text: str
    use: NotRequired[str]
    left: NotRequired[int]
    id: NotRequired[str]
    name: NotRequired[str]
    amount: NotRequired[int | str]
    event: NotRequired[Apply]


class Ask(TypedDict):
    action: str
    field: str
    label: str
    required: bool
    unless: list[str]
    minimum: int | None
    maximum: int | None
    choices: list[Pick]


class Column(TypedDict):
    name: str
    label: str
    description: str
    type: Literal["text", "amount", "when", "unless", "phase", "choice", "boolean"]
    default: Any
    choices: list[Pick]
    figures: list[str]


class Mechanic(TypedDict):
    name: str
    label: str
    description: str
    type: Literal["choice", "boolean", "dice"]
    default: Any
    choices: list[Pick]
    optional: bool


class Option(TypedDict):
    name: str
    label: str
    description: str
    type: Literal["choice", "boolean", "dice"]
    default: Any
    choices: list[Pick]


class AttackAction(TypedDict):
    label: NotRequired[str]
    bonus: NotRequired[bool]
    follows: NotRequired[int]
    no_trigger: NotRequired[bool]
    delay_to: NotRequired[str]
    category: NotRequired[Literal["free", "fast", "special", "normal", "slow"]]
    part: NotRequired[int]
    spends: NotRequired[str]
    cost: NotRequired[int]
    type: Literal["attack"]
    weapon: NotRequired[str | HomebrewWeapon]
    mode: NotRequired[Literal["melee", "ranged"]]
    grip: NotRequired[Literal["one_handed", "two_handed"]]
    count: NotRequired[int]
    speed_factor: NotRequired[int]
    magic_bonus: NotRequired[int]


class CarriedReady(TypedDict):
    combatant: str
    trigger: NotRequired[str]
    actions: list[CarriedAction]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: str
    errors: list[Warning]


class Definition(TypedDict):
    version: NotRequired[int]
    extends: NotRequired[Literal["action_dice", "phased", "standard", "side", "speed_factor", "greyhawk", "bx", "adnd2e", "chainmail", "fast_slow", "popcorn", "alternating"]]
    id: NotRequired[str]
    name: NotRequired[str]
    summary: NotRequired[str]
    credit: NotRequired[str]
    roll: NotRequired[str]
    rolled_by: NotRequired[Literal["creature", "side", "leader"]]
    first: NotRequired[Literal["lowest", "highest"]]
    steps: NotRequired[Literal["turn", "action"]]
    order: NotRequired[Literal["phases", "score"]]
    arrange: NotRequired[Literal["score", "alternate", "seats"]]
    picks: NotRequired[Literal["none", "side", "anyone"]]
    opens: NotRequired[Literal["score", "players", "picked"]]
    later: NotRequired[Literal["same", "follow_on"]]
    costs: NotRequired[list[CostRow]]
    pays: NotRequired[list[PaymentRow]]
    modifiers: NotRequired[list[ModifierRow]]
    phases: NotRequired[list[PhaseRow]]
    places: NotRequired[list[PlaceRow]]
    tie_breaks: NotRequired[list[Literal["kind", "str", "dex", "con", "int", "wis", "cha", "size", "roll", "simultaneous"]]]
    switches: NotRequired[Switches]
    options: NotRequired[list[Literal["ties", "edition", "reroll_every_round", "reroll_on_change", "fixed_scores", "initiative_ability", "monster_dice", "weapon_dice", "tied_sides", "winner_moves", "special_phase", "spell_disruption", "morale", "dice"]]]


class Options(TypedDict):
    ties: NotRequired[Literal["players", "monsters"]]
    edition: NotRequired[Literal["2014", "2024"]]
    reroll_every_round: NotRequired[bool]
    reroll_on_change: NotRequired[bool]
    fixed_scores: NotRequired[bool]
    initiative_ability: NotRequired[Literal["dex", "int", "best", "action"]]
    monster_dice: NotRequired[Literal["roll", "average"]]
    weapon_dice: NotRequired[bool]
    tied_sides: NotRequired[Literal["simultaneous", "reroll"]]
    winner_moves: NotRequired[Literal["first", "last"]]
    special_phase: NotRequired[Literal["last", "first"]]
    spell_disruption: NotRequired[bool]
    morale: NotRequired[Literal["dmg", "bx", "off"]]
    dice: NotRequired[DiceOption]


class EachTurn(TypedDict):
    at: Literal["start", "end"]
    save: NotRequired[TurnSave]
    damage: NotRequired[int | str]
    heal: NotRequired[int | str]


class FormField(TypedDict):
    name: str
    label: str
    input: Literal["number", "switch", "text", "pick", "action"]
    type: str | None
    kinds: list[str]
    required: bool
    unless: list[str]
    minimum: int | None
    maximum: int | None
    options: list[FormOption]


class Monsters(TypedDict):
    monsters: list[MonsterSummary]


class Overview(TypedDict):
    steps: int
    creatures: list[Prospect]
    undeclared: list[str]


class Spell(TypedDict):
    name: str
    level: int
    casting_time: str
    bonus: bool
    on_hit: bool
    concentration: bool
    rounds: int | None
    conditions: list[str]
    repeat_save: RepeatSave | None
    each_turn_damage: TurnDamage | None
    srd: Literal["5.1", "5.2"]


class SpellEffect(TypedDict):
    name: str
    event: SpellEffectEvent
    touched: list[str]
    conditions: list[str]
    dc: NotRequired[int]
    dc_guessed: NotRequired[bool]


class Weapons(TypedDict):
    weapons: list[Weapon]


class Layout(TypedDict):
    name: str
    row: str
    label: str
    description: str
    most: int
    first_match: bool
    columns: list[Column]
    reserved: list[str]


Action = AttackAction | SpellAction | MoveAction | ItemAction | OtherAction


class CarriedEffect(TypedDict):
    combatant: str
    name: str
    ends_after_round: int
    conditions: NotRequired[list[str]]
    concentration: NotRequired[str]
    until: NotRequired[Until]
    place: NotRequired[CarriedPlace]
    each_turn: NotRequired[EachTurn]
    secret: NotRequired[bool]


class Effect(TypedDict):
    combatant: str
    name: str
    ends_after_round: int
    conditions: NotRequired[list[str]]
    concentration: NotRequired[str]
    until: NotRequired[Until]
    ends_on: NotRequired[str]
    each_turn: NotRequired[EachTurn]
    secret: NotRequired[bool]


class EffectEvent(TypedDict):
    type: Literal["effect"]
    after: NotRequired[str]
    combatant: str
    name: str
    ruling: NotRequired[bool]
    rounds: NotRequired[int]
    until: NotRequired[Until]
    conditions: NotRequired[list[str]]
    concentration: NotRequired[str]
    during: NotRequired[str]
    cast: NotRequired[str]
    dc: NotRequired[int]
    each_turn: NotRequired[EachTurn]
    secret: NotRequired[bool]
    early: NotRequired[bool]


class FormFields(TypedDict):
    action: list[FormField]
    declaration: list[FormField]
    combatant: list[FormField]


class Odds(TypedDict):
    alternatives: list[Alternative]
    overview: NotRequired[Overview]
    warnings: list[Warning]


class Spells(TypedDict):
    spells: list[Spell]


class Allows(TypedDict):
    change: bool
    ready: bool
    trigger: bool
    delays: list[str]
    which: NotRequired[list[int]]
    effects: NotRequired[list[SpellEffect]]
    counter: NotRequired[list[Counterable]]


class Vocabulary(TypedDict):
    version: int
    fields: list[Column]
    tables: list[Layout]
    tags: list[TagWord]
    prefixes: list[Pick]
    figures: list[Pick]
    tie_breaks: list[TieBreak]
    switches: list[Mechanic]


ActEvent = TypedDict("ActEvent", {
    "type": Literal["act"],
    "after": NotRequired[str],
    "combatant": str,
    "actions": list[Action],
    "as": NotRequired[Literal["extra", "reaction", "legendary"]],
})


class CarriedDeclaration(TypedDict):
    combatants: list[str]
    actions: list[Action]
    monster: NotRequired[str]


class ChangeEvent(TypedDict):
    type: Literal["change"]
    after: NotRequired[str]
    combatant: str
    actions: list[Action]
    replaces: NotRequired[list[int]]
    ruling: NotRequired[bool]


Choice = TypedDict("Choice", {
    "label": str,
    "actions": list[Action],
    "asks": NotRequired[list[ChoiceAsk]],
    "as": NotRequired[Literal["reaction", "legendary", "extra"]],
})


class Declaration(TypedDict):
    combatant: str
    actions: NotRequired[list[Action]]
    inspiration: NotRequired[int]
    total: NotRequired[int]
    hold: NotRequired[bool]


class MenuChoice(TypedDict):
    label: str
    actions: list[Action]
    slot: Literal["action", "bonus", "move", "lair", "reaction", "legendary", "extra"]
    section: Literal["attacks", "spells", "features", "items", "other"]
    price: str
    featured: bool
    used_up: bool
    asks: list[ChoiceAsk]
    replaces: NotRequired[list[int] | None]
    levels: NotRequired[list[int]]


class MenuEntry(TypedDict):
    id: str
    label: str
    hint: str
    kinds: list[str]
    action: Action


class Repeat(TypedDict):
    actions: NotRequired[list[Action]]
    hold: NotRequired[bool]


class Step(TypedDict):
    id: str
    position: int
    combatant: str
    name: str
    actions: list[int]
    label: str
    phase: str | None
    initiative: float | None
    status: Literal["pending", "done", "holding", "lost", "cancelled"]
    simultaneous: bool
    opens_turn: bool
    closes_turn: bool
    turn: NotRequired[int]
    eligible: NotRequired[list[str]]
    rationale: str
    reasons: list[Reason]
    band: str | None
    allows: NotRequired[Allows]


class Combatant(TypedDict):
    choices: NotRequired[list[Choice]]
    weapons: NotRequired[list[str | SheetWeapon]]
    spells: NotRequired[list[str | SheetSpell]]
    features: NotRequired[list[str | SheetFeature]]
    id: str
    name: NotRequired[str]
    kind: NotRequired[Literal["player", "monster"]]
    monster: NotRequired[str]
    side: NotRequired[str]
    size: NotRequired[Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]]
    abilities: NotRequired[Abilities]
    saves: NotRequired[Saves]
    initiative: NotRequired[int]
    initiative_bonus: NotRequired[int]
    proficiency_bonus: NotRequired[int]
    spellcasting_ability: NotRequired[Literal["str", "dex", "con", "int", "wis", "cha"]]
    spell_save_dc: NotRequired[int]
    feats: NotRequired[list[str]]
    modifiers: NotRequired[list[Modifier]]
    conditions: NotRequired[list[str]]
    reach_bonus: NotRequired[int]
    movement: NotRequired[int]
    hp: NotRequired[HitPoints]
    ac: NotRequired[int]
    exhaustion: NotRequired[int]
    at_zero: NotRequired[Literal["dead", "unconscious", "nothing"]]
    uses: NotRequired[list[Use]]
    each_turn: NotRequired[list[TurnReminder]]
    acts_with: NotRequired[str]
    tags: NotRequired[list[str]]
    morale: NotRequired[int]
    leader: NotRequired[bool]
    group: NotRequired[str]
    turns: NotRequired[int]
    seat: NotRequired[int]
    began_hidden: NotRequired[bool]
    secret: NotRequired[list[Literal["details", "actions", "initiative", "all"]]]


class CombatantEdit(TypedDict):
    choices: NotRequired[list[Choice]]
    weapons: NotRequired[list[str | SheetWeapon]]
    spells: NotRequired[list[str | SheetSpell]]
    features: NotRequired[list[str | SheetFeature]]
    name: NotRequired[str]
    kind: NotRequired[Literal["player", "monster"]]
    monster: NotRequired[str]
    side: NotRequired[str]
    size: NotRequired[Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]]
    abilities: NotRequired[Abilities]
    saves: NotRequired[Saves]
    initiative: NotRequired[int]
    initiative_bonus: NotRequired[int]
    proficiency_bonus: NotRequired[int]
    spellcasting_ability: NotRequired[Literal["str", "dex", "con", "int", "wis", "cha"]]
    spell_save_dc: NotRequired[int]
    feats: NotRequired[list[str]]
    modifiers: NotRequired[list[Modifier]]
    conditions: NotRequired[list[str]]
    reach_bonus: NotRequired[int]
    movement: NotRequired[int]
    hp: NotRequired[HitPointsEdit]
    ac: NotRequired[int]
    exhaustion: NotRequired[int]
    at_zero: NotRequired[Literal["dead", "unconscious", "nothing"]]
    uses: NotRequired[list[Use]]
    each_turn: NotRequired[list[TurnReminder]]
    acts_with: NotRequired[str]
    tags: NotRequired[list[str]]
    morale: NotRequired[int]
    leader: NotRequired[bool]
    group: NotRequired[str]
    turns: NotRequired[int]
    seat: NotRequired[int]
    began_hidden: NotRequired[bool]
    secret: NotRequired[list[Literal["details", "actions", "initiative", "all"]]]


class FormSheet(TypedDict):
    choices: NotRequired[list[Choice]]
    weapons: NotRequired[list[str | SheetWeapon]]
    spells: NotRequired[list[str | SheetSpell]]
    features: NotRequired[list[str | SheetFeature]]
    name: NotRequired[str]
    kind: NotRequired[Literal["player", "monster"]]
    monster: NotRequired[str]
    side: NotRequired[str]
    size: NotRequired[Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]]
    abilities: NotRequired[Abilities]
    saves: NotRequired[Saves]
    initiative: NotRequired[int]
    initiative_bonus: NotRequired[int]
    proficiency_bonus: NotRequired[int]
    spellcasting_ability: NotRequired[Literal["str", "dex", "con", "int", "wis", "cha"]]
    spell_save_dc: NotRequired[int]
    feats: NotRequired[list[str]]
    modifiers: NotRequired[list[Modifier]]
    conditions: NotRequired[list[str]]
    reach_bonus: NotRequired[int]
    movement: NotRequired[int]
    hp: NotRequired[HitPointsEdit]
    ac: NotRequired[int]
    exhaustion: NotRequired[int]
    at_zero: NotRequired[Literal["dead", "unconscious", "nothing"]]
    uses: NotRequired[list[Use]]
    each_turn: NotRequired[list[TurnReminder]]
    acts_with: NotRequired[str]
    tags: NotRequired[list[str]]
    morale: NotRequired[int]
    leader: NotRequired[bool]
    group: NotRequired[str]
    turns: NotRequired[int]
    seat: NotRequired[int]
    began_hidden: NotRequired[bool]
    secret: NotRequired[list[Literal["details", "actions", "initiative", "all"]]]
    id: NotRequired[str]


class Refitted(TypedDict):
    srd: NotRequired[str]
    options: NotRequired[Options]
    track: NotRequired[bool]
    declarations: NotRequired[list[Declaration]]


class GeneralMenus(TypedDict):
    player: list[MenuChoice]
    monster: list[MenuChoice]


class Menu(TypedDict):
    combatants: list[str]
    kind: Literal["player", "monster"]
    choices: list[MenuChoice]
    off_turn: list[MenuChoice]
    slots: NotRequired[list[Slots]]


class DefinedRuleset(TypedDict):
    id: str
    name: str
    summary: str
    credit: str
    needs_declarations: bool
    options: list[Option]
    phases: list[Labelled]
    rules: list[Rule]
    brief: list[str]
    events: list[str]
    delays: list[Labelled]
    menu: list[MenuEntry]
    asks: list[Ask]
    ignores: list[str]
    picks: Literal["none", "side", "anyone"]
    several_turns: bool
    no_odds: str | None
    tags: list[str]
    uses_modifier_values: bool
    definition: Definition
    warnings: list[Warning]
    idle: dict[str, str]
    vocabulary: NotRequired[Vocabulary]


class Ruleset(TypedDict):
    id: str
    name: str
    summary: str
    credit: str
    needs_declarations: bool
    options: list[Option]
    phases: list[Labelled]
    rules: list[Rule]
    brief: list[str]
    events: list[str]
    delays: list[Labelled]
    menu: list[MenuEntry]
    asks: list[Ask]
    ignores: list[str]
    picks: Literal["none", "side", "anyone"]
    several_turns: bool
    no_odds: str | None
    tags: list[str]
    uses_modifier_values: bool


class Creature(TypedDict):
    id: str
    name: str
    kind: Literal["player", "monster"]
    conditions: list[str]
    bloodied: bool
    form: NotRequired[Form]
    hp: NotRequired[CurrentHitPoints | None]
    ac: NotRequired[int | None]
    can_act: NotRequired[bool]
    can_change: NotRequired[bool]
    uses: NotRequired[list[UseLeft]]
    reaction: NotRequired[bool]
    holding: NotRequired[Holding | None]
    concentration: NotRequired[str | None]
    death_saves: NotRequired[DeathSaves | None]
    acts_with: NotRequired[str | None]
    repeat: NotRequired[Repeat | None]


class Monster(TypedDict):
    combatant: Combatant
    choices: list[Choice]
    warnings: list[Warning]
    figures: list[Figure]


class Rest(TypedDict):
    combatants: list[Combatant]


class RestRequest(TypedDict):
    combatants: list[Combatant]
    rest: Literal["none", "long"]


class CarriedForm(TypedDict):
    combatant: str
    by: Literal["wild_shape", "polymorph"]
    into: CombatantEdit
    hp: NotRequired[HitPoints]


class EditEvent(TypedDict):
    type: Literal["edit"]
    after: NotRequired[str]
    combatant: str
    set: CombatantEdit
    early: NotRequired[bool]


class TransformEvent(TypedDict):
    type: Literal["transform"]
    after: NotRequired[str]
    combatant: str
    into: NotRequired[FormSheet]
    by: NotRequired[Literal["wild_shape", "polymorph"]]
    temp: NotRequired[int]
    concentration: NotRequired[str]
    early: NotRequired[bool]


class Menus(TypedDict):
    menus: list[Menu]
    general: GeneralMenus
    warnings: list[Warning]
    fields: FormFields


class Rulesets(TypedDict):
    rulesets: list[Ruleset]


class PlayersRound(TypedDict):
    ruleset: str
    round: int
    order: list[Step]
    current: str | None
    undeclared: list[str]
    dice: list[Die]
    checks: list[Check]
    effects: list[Effect]
    spent: list[Spent]
    creatures: NotRequired[list[Creature]]
    reminders: NotRequired[list[Reminder]]
    pick: NotRequired[NextPick]
    moves: NotRequired[Moves]


class Imports(TypedDict):
    format: Literal["statblock", "dndbeyond", "foundry", "improved_initiative", "5etools", "obsidian", "monster_api"]
    creatures: list[Monster]
    total: int
    rest: int | None
    warnings: list[Warning]


class Carry(TypedDict):
    version: int
    ruleset: str
    round: int
    scores: list[CarriedScore]
    dice: list[CarriedDie]
    readied: list[CarriedReady]
    effects: list[CarriedEffect]
    sides: list[CarriedSide]
    morale: list[CarriedMorale]
    concentration: NotRequired[list[CarriedConcentration]]
    death_saves: NotRequired[list[CarriedDeathSaves]]
    reacted: NotRequired[list[str]]
    declared: NotRequired[list[CarriedDeclaration]]
    checks: NotRequired[list[CarriedCheck]]
    reminders: NotRequired[list[CarriedReminder]]
    forms: NotRequired[list[CarriedForm]]
    places: NotRequired[list[CarriedTakenPlace]]
    lead: NotRequired[CarriedLead]


Event = AdvanceEvent | ChangeEvent | DelayEvent | DamageEvent | HealEvent | SaveEvent | ConditionEvent | JoinEvent | ReadyEvent | TriggerEvent | EffectEvent | EndEffectEvent | ActEvent | UseEvent | LeaveEvent | EditEvent | ApplyEvent | CounterEvent | TransformEvent | PlaceEvent | SwapEvent | PickEvent


class MenusRequest(TypedDict):
    ruleset: Literal["action_dice", "phased", "standard", "side", "speed_factor", "greyhawk", "bx", "adnd2e", "chainmail", "fast_slow", "popcorn", "alternating"] | Definition
    round: NotRequired[int]
    seed: NotRequired[str]
    options: NotRequired[Options]
    combatants: list[Combatant]
    declarations: NotRequired[list[Declaration]]
    rolls: NotRequired[dict[str, dict[str, float]]]
    events: NotRequired[list[Event]]
    carry: NotRequired[Carry]
    view: NotRequired[Literal["gm", "players", "both"]]
    include: NotRequired[list[Literal["creatures", "next", "allows"]]]
    track: NotRequired[bool | list[Literal["hp", "death_saves", "concentration", "uses"]]]
    refit: NotRequired[bool]
    done: NotRequired[Done]
    srd: NotRequired[Literal["5.1", "5.2"]]
    only: NotRequired[list[str]]


class OddsRequest(TypedDict):
    ruleset: Literal["action_dice", "phased", "standard", "side", "speed_factor", "greyhawk", "bx", "adnd2e", "chainmail", "fast_slow", "popcorn", "alternating"] | Definition
    round: NotRequired[int]
    seed: NotRequired[str]
    options: NotRequired[Options]
    combatants: list[Combatant]
    declarations: NotRequired[list[Declaration]]
    rolls: NotRequired[dict[str, dict[str, float]]]
    events: NotRequired[list[Event]]
    carry: NotRequired[Carry]
    view: NotRequired[Literal["gm", "players", "both"]]
    include: NotRequired[list[Literal["creatures", "next", "allows"]]]
    track: NotRequired[bool | list[Literal["hp", "death_saves", "concentration", "uses"]]]
    refit: NotRequired[bool]
    done: NotRequired[Done]
    srd: NotRequired[Literal["5.1", "5.2"]]
    combatant: NotRequired[str]
    alternatives: NotRequired[list[list[Action]]]
    overview: NotRequired[bool]


class RoundRequest(TypedDict):
    ruleset: Literal["action_dice", "phased", "standard", "side", "speed_factor", "greyhawk", "bx", "adnd2e", "chainmail", "fast_slow", "popcorn", "alternating"] | Definition
    round: NotRequired[int]
    seed: NotRequired[str]
    options: NotRequired[Options]
    combatants: list[Combatant]
    declarations: NotRequired[list[Declaration]]
    rolls: NotRequired[dict[str, dict[str, float]]]
    events: NotRequired[list[Event]]
    carry: NotRequired[Carry]
    view: NotRequired[Literal["gm", "players", "both"]]
    include: NotRequired[list[Literal["creatures", "next", "allows"]]]
    track: NotRequired[bool | list[Literal["hp", "death_saves", "concentration", "uses"]]]
    refit: NotRequired[bool]
    done: NotRequired[Done]
    srd: NotRequired[Literal["5.1", "5.2"]]


class Round(TypedDict):
    ruleset: str
    round: int
    order: list[Step]
    current: str | None
    undeclared: list[str]
    dice: list[Die]
    checks: list[Check]
    effects: list[Effect]
    spent: list[Spent]
    creatures: NotRequired[list[Creature]]
    reminders: NotRequired[list[Reminder]]
    pick: NotRequired[NextPick]
    moves: NotRequired[Moves]
    seed: NotRequired[str]
    warnings: NotRequired[list[Warning]]
    carry: NotRequired[Carry]
    done: NotRequired[Done]
    rolled: NotRequired[list[Rolled]]
    events: NotRequired[list[Event]]
    refitted: NotRequired[Refitted]
    next: NotRequired[RoundRequest]
    players: NotRequired[PlayersRound]
