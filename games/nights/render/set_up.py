"""The form that opens a night."""

from typing import Any

from django.utils.translation import gettext as _

from games.engine import STYLES, Rules, Variant
from games.engine.options import TEAMS
from games.models import Pairing
from games.models.nights import MOST_MINUTES, MOST_ROUNDS, TABLE_SIZES
from games.render.set_up.games import PARTNERS, game_line
from games.render.set_up.options import (
    Control,
    FieldChoice,
    Fields,
    as_fields,
    controls_for,
    timer_control,
)
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import VARIANT_WORDS

USUAL_ROUNDS = 3
DEALT, REAL = "dealt", "real"  # The values of the field `tiles`.


def usual_fields(rules: Rules) -> dict[str, str]:
    pairing = Pairing.PAIRS if rules.teams else Pairing.SINGLES
    return {**as_fields(rules), "pairing": pairing, "rounds_of_games": str(USUAL_ROUNDS)}


def night_form(game: str, variant: Variant, chosen: Fields) -> dict[str, Any]:
    sizes = [FieldChoice(str(size), size) for size in TABLE_SIZES]
    pairings = [
        (Pairing.SINGLES, _("Everyone plays for themselves.")),
        (Pairing.PAIRS, _("Partners choose each other, and stay together.")),
        (Pairing.CHANGING, _("A new partner in every round.")),
    ]
    if game == PARTNERS:
        del pairings[0]
    return {
        **controls_for(variant, chosen),
        "real_tiles": chosen.get("tiles") == REAL,
        "most_rounds": MOST_ROUNDS,
        "most_minutes": MOST_MINUTES,
        "variant": variant.name,
        "chosen": chosen,
        "line": _line(game),
        "pairings": pairings if TEAMS in variant.options else [],
        "players": Control("players", _("Players at a table"), sizes, chosen.get("players") or "2"),
        "timer": timer_control(chosen),
    }


def _line(game: str) -> Any:
    if game in STYLES:
        return STYLE_WORDS[game].line
    # A variant's own line may say how many can play, which a night does not allow.
    return game_line(game) if game == PARTNERS else VARIANT_WORDS[game].gist
