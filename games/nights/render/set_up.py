"""The form that opens a night."""

from typing import Any

from django.utils.translation import gettext as _

from games.engine import STYLES, Rules
from games.engine.options import TEAMS
from games.models import Pairing
from games.models.nights import MOST_MINUTES, MOST_ROUNDS, TABLE_SIZES
from games.render.set_up.game_pictures import game_picture
from games.render.set_up.games import PARTNERS, game_line, game_name, usual_games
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


def games_offered() -> dict[str, Rules]:
    """Each game and each style, by its name."""
    return {**usual_games(), **STYLES}


def usual_fields(game: str) -> dict[str, str]:
    rules = games_offered()[game]
    pairing = Pairing.PAIRS if rules.teams else Pairing.SINGLES
    return {**as_fields(rules), "pairing": pairing, "rounds_of_games": str(USUAL_ROUNDS)}


def night_form(game: str, chosen: Fields) -> dict[str, Any]:
    variant = games_offered()[game].variant
    has_styles = game == PARTNERS or game in STYLES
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
        "game": game,
        "real_tiles": chosen.get("tiles") == REAL,
        "most_rounds": MOST_ROUNDS,
        "most_minutes": MOST_MINUTES,
        "variant": variant.name,
        "chosen": chosen,
        "name": STYLE_WORDS[game].name if game in STYLES else game_name(game),
        "line": _line(game),
        "games": [(each, game_name(each), game_picture(each)) for each in usual_games()],
        "shelved": PARTNERS if game in STYLES else game,
        "styles": [(name, STYLE_WORDS[name].name) for name in STYLES] if has_styles else [],
        "pairings": pairings if TEAMS in variant.options else [],
        "players": Control("players", _("Players at a table"), sizes, chosen.get("players") or "2"),
        "timer": timer_control(chosen),
    }


def _line(game: str) -> Any:
    if game in STYLES:
        return STYLE_WORDS[game].line
    # A variant's own line may say how many can play, which a night does not allow.
    return game_line(game) if game == PARTNERS else VARIANT_WORDS[game].gist
