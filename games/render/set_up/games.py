"""The games that Play, a lobby and a night offer: each variant, and Partners."""

import json
from typing import Any

from django.utils.translation import gettext as _

from games.engine import VARIANTS, Rules
from games.render.variant_words import VARIANT_WORDS

from .options import usual_rules

PARTNERS = "partners"
PLAIN_PARTNERS = Rules(4, "block", teams=True)

_PLACE_OF_PARTNERS = 4  # After the games that are played on a line.


def usual_games() -> dict[str, Rules]:
    """The default rules of each game, in the order in which they are offered."""
    games = [(variant, usual_rules(variant)) for variant in VARIANTS]
    games.insert(_PLACE_OF_PARTNERS, (PARTNERS, PLAIN_PARTNERS))
    return dict(games)


def game_played(variant: str, teams: bool) -> str:
    """Block in pairs is the game called Partners. Any other goes by its variant."""
    return PARTNERS if teams and variant == PLAIN_PARTNERS.variant.name else variant


def game_name(game: str) -> Any:
    return _("Partners") if game == PARTNERS else VARIANT_WORDS[game].name


def game_line(game: str) -> Any:
    if game == PARTNERS:
        return _("Two against two, as in Puerto Rico, Cuba, Jamaica and more.")
    return VARIANT_WORDS[game].line


def usual_targets() -> str:
    """Each game's usual targets as JSON, for options.js."""
    games = usual_games().items()
    targets = {game: VARIANT_WORDS[rules.variant.name].usual_targets for game, rules in games}
    return json.dumps(targets, separators=(",", ":"))
