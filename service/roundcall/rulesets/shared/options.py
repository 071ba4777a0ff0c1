"""Options and asks that mean the same under every rule set that has them."""

from roundcall.combat.ruleset import Ask, Option

TIES = Option(
    "ties",
    "Ties go to",
    "Who goes first when a player and a monster tie.",
    "players",
    {"players": "Players", "monsters": "Monsters"},
)
EDITION = Option(
    "edition",
    "5e edition",
    "Under 2014 the surprised lose their turn; under 2024 they have disadvantage. It also sets Alert's "
    "bonus to a d20, and caps a caster's save DC at 30.",
    "2014",
    {"2014": "2014 rules", "2024": "2024 rules"},
)
INITIATIVE_ABILITY = Option(
    "initiative_ability",
    "Initiative ability",
    "The ability whose modifier is added to the d20.",
    "dex",
    {
        "dex": "Dexterity",
        "int": "Intelligence",
        "best": "The better of Dexterity and Intelligence",
        "action": "Dexterity, or the spellcasting ability in a round of casting",
    },
)
MORALE = Option(
    "morale",
    "Morale",
    "How monsters check morale at the top of a round. A failure informs the GM and forces nothing.",
    "dmg",
    {"dmg": "Wisdom saves (Dungeon Master's Guide)", "bx": "2d6 against a morale score (B/X)", "off": "None"},
)
SPELL_DISRUPTION = Option(
    "spell_disruption",
    "Damage disrupts spells",
    "Whether a caster who is hurt before acting loses the declared spell, with no save.",
    True,
)

SPELL_LEVEL = Ask(
    "spell",
    "level",
    "Spell level",
    unless=("spell",),
    missing="The order depends on the spell's level. Give its level (0 for a cantrip) or its SRD name.",
)
