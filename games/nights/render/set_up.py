"""The form that opens a night."""

from typing import Any

from django.utils.translation import gettext as _

from games.engine import STYLES, VARIANTS, Rules
from games.engine.options import TEAMS
from games.models import Pairing
from games.models.nights import MOST_MINUTES, MOST_ROUNDS, TABLE_SIZES
from games.render.set_up.options import (
    Control,
    FieldChoice,
    Fields,
    as_fields,
    controls_for,
    timer_control,
    usual_rules,
)
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import VARIANT_WORDS

USUAL_ROUNDS = 3


def games_offered() -> dict[str, Rules]:
    """Each variant and each style, by its name."""
    return {**{variant: usual_rules(variant) for variant in VARIANTS}, **STYLES}


def usual_fields(game: str) -> dict[str, str]:
    rules = games_offered()[game]
    pairing = Pairing.PAIRS if rules.teams else Pairing.SINGLES
    return {**as_fields(rules), "pairing": pairing, "rounds_of_games": str(USUAL_ROUNDS)}


def night_form(game: str, chosen: Fields) -> dict[str, Any]:
    variant = games_offered()[game].variant
    words = STYLE_WORDS[game] if game in STYLES else VARIANT_WORDS[game]
    sizes = [FieldChoice(str(size), size) for size in TABLE_SIZES]
    pairings = [
        (Pairing.SINGLES, _("Everyone plays for themselves.")),
        (Pairing.PAIRS, _("Partners choose each other, and stay together.")),
        (Pairing.CHANGING, _("A new partner in every round.")),
    ]
    return {
        **controls_for(variant, chosen),
        "game": game,
        "most_rounds": MOST_ROUNDS,
        "most_minutes": MOST_MINUTES,
        "variant": variant.name,
        "chosen": chosen,
        "name": words.name,
        # A variant's own line may say how many can play, which a night does not allow.
        "line": STYLE_WORDS[game].line if game in STYLES else VARIANT_WORDS[game].gist,
        "variants": [(name, VARIANT_WORDS[name].name) for name in VARIANTS],
        "styles": [(name, STYLE_WORDS[name].name) for name in STYLES],
        "pairings": pairings if TEAMS in variant.options else [],
        "players": Control("players", _("Players at a table"), sizes, chosen.get("players") or "2"),
        "timer": timer_control(chosen),
    }
