"""A lobby's rules in words, and for its host the form that changes them."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine import STYLES, style_of
from games.render.rules.table_rules import table_sentences
from games.render.set_up.games import PARTNERS, game_name, game_played, usual_games
from games.render.set_up.options import (
    Control,
    FieldChoice,
    Fields,
    as_fields,
    controls_for,
    days_control,
    timer_control,
)
from games.render.set_up.style_words import STYLE_WORDS
from games.snapshots import RoomFacts


class RefusedOptions(NamedTuple):
    """What the host sent, to be shown again with the reasons why it was not saved."""

    fields: Fields
    game: str
    causes: list[str]


def options_of(room: RoomFacts, hosting: bool, refused: RefusedOptions | None) -> dict[str, Any]:
    told = {"sentences": table_sentences(room)}
    if not hosting:
        return told
    rules, style = room.rules, style_of(room.rules) or ""
    saved_game = PARTNERS if style else game_played(rules.variant.name, rules.teams)
    saved = {**as_fields(rules), "variant": saved_game, "style": style}
    chosen = refused.fields if refused else {**saved, "timer": str(room.timer)}
    days = chosen.get("days", "") if refused else str(room.days or "")
    games = usual_games()
    game = refused.game if refused and refused.game in games else saved_game
    controls = controls_for(games[game].variant, chosen)
    selects = [
        Control("variant", _("Game"), [FieldChoice(each, game_name(each)) for each in games], game),
        *([_styles(chosen.get("style", style))] if game == PARTNERS else []),
        controls["players"],
        days_control("days", days) if room.policy.over_days else timer_control(chosen),
    ]
    return {
        **told,
        **controls,
        "selects": selects,
        "was": urlencode(saved),
        "errors": [_("These options were not saved."), *refused.causes] if refused else [],
    }


def _styles(chosen: str) -> Control:
    styles = [FieldChoice(style, STYLE_WORDS[style].name) for style in STYLES]
    # A style is left by changing one of its rules, so there is no choosing none.
    none = [] if chosen in STYLES else [FieldChoice("", pgettext("style", "None"))]
    return Control("style", _("Style"), [*none, *styles], chosen)
