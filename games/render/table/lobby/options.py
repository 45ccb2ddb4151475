"""A lobby's rules in words, and for its host the form that changes them."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine import STYLES, VARIANTS, style_of
from games.render.rules.table_rules import table_sentences
from games.render.set_up.options import (
    Control,
    FieldChoice,
    Fields,
    as_fields,
    controls_for,
    timer_control,
)
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import variant_names
from games.snapshots import RoomFacts


class RefusedOptions(NamedTuple):
    """What the host sent, to be shown again with the reasons why it was not saved."""

    fields: Fields
    causes: list[str]


def options_of(room: RoomFacts, hosting: bool, refused: RefusedOptions | None) -> dict[str, Any]:
    told = {"sentences": table_sentences(room.rules, room.timer)}
    if not hosting:
        return told
    saved = {**as_fields(room.rules), "style": style_of(room.rules) or ""}
    chosen = refused.fields if refused else {**saved, "timer": str(room.timer)}
    variant = VARIANTS.get(chosen.get("variant", ""), room.rules.variant)
    controls = controls_for(variant, chosen)
    games = [FieldChoice(*named) for named in variant_names().items()]
    selects = [
        Control("variant", _("Game"), games, variant.name),
        _styles(variant.name, chosen.get("style", saved["style"])),
        controls["players"],
        controls["length"],
        timer_control(chosen),
    ]
    return {
        **told,
        **controls,
        "selects": [select for select in selects if select],
        "was": urlencode(saved),
        "errors": [_("These options were not saved."), *refused.causes] if refused else [],
    }


def _styles(variant: str, chosen: str) -> Control | None:
    styles = [
        FieldChoice(style, STYLE_WORDS[style].name)
        for style, rules in STYLES.items()
        if rules.variant.name == variant
    ]
    # A style is left by changing one of its rules, so there is no choosing none.
    none = [] if chosen in STYLES else [FieldChoice("", pgettext("style", "None"))]
    return Control("style", _("Style"), [*none, *styles], chosen) if styles else None
