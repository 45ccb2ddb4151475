"""The coach's reasons, put into words."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots import Hint, HintReason
from games.engine import Action, Play, Stop, Stuck, View, parse_action

from . import forecasts
from .board_renderer import Owners
from .boards import RENDERERS, renderer_for
from .tiles import a_number, tile_name


class Rival(NamedTuple):
    """What to call the play that another is compared with."""

    name: str  # Its tile, in words.
    place: str = ""  # Where it goes, if the tile could go elsewhere.

    def __str__(self) -> str:
        return f"{self.name} {self.place}".strip()


def explain(
    reason: HintReason, values: Mapping[str, Any], names: Sequence[str], rival: Rival | None = None
) -> str:
    """A reason in translated words, not yet escaped, that name any rival. `names` go by seat."""
    sentences = _sentences(values) | forecasts.sentences(values)
    for renderer in RENDERERS.values():
        sentences |= renderer.hint_sentences(values)
    sentence = sentences[reason]
    # To say that a chain goes on is already to compare it with ending the turn.
    if rival and "%(rival" not in sentence and reason is not HintReason.CHAIN_GOES_ON:
        sentence += " " + _("Not so with %(rival)s.")
    rival = rival or Rival(_("the coach’s second choice"))
    figure, against = values.get("figure", 0), values.get("against", 0)
    return sentence % {
        **values,
        "name": names[values["seat"]] if "seat" in values else "",
        "rival": rival,
        "rival_tile": rival.name,
        "a_number": a_number(values.get("number", 0)),
        "lead": abs(figure - against),
        "turns": number_format(figure / 10, 1),
        "turns_against": number_format(against / 10, 1),
    }


def explain_hint(hint: Hint, view: View, names: Sequence[str], owners: Owners) -> str:
    """The reason for a hint that was given for this view."""
    if "rival" not in hint.values:
        return explain(hint.reason, hint.values, names)
    rival = parse_action(hint.values["rival"])
    named = Rival(spoken(rival))
    if isinstance(rival, Play) and len(view.plays_of(rival.tile)) > 1:
        if place := renderer_for(view.board).place_name(rival, owners):
            named = Rival(named.name, place)
        elif isinstance(hint.action, Play) and hint.action.tile == rival.tile:
            named = Rival(_("the next best place"))
    return explain(hint.reason, hint.values, names, named)


def spoken(action: Action) -> str:
    if isinstance(action, Play):
        return tile_name(action.tile)
    words = {Stuck.DRAW: _("Draw a tile"), Stuck.PASS: _("Pass"), Stop.DONE: _("ending the turn")}
    return words[action]


def as_advised(label: str) -> str:
    """A button's label, for a screen reader, which cannot see the star on it."""
    return _("%(play)s, the coach’s choice") % {"play": label}


def _sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
    tiles, pips = values.get("tiles", 0), values.get("pips", 0)
    return {
        HintReason.MUST_DRAW: _("None of your tiles fits, so you must draw."),
        HintReason.MUST_PASS: _("None of your tiles fits and you cannot draw, so you must pass."),
        HintReason.MUST_LEAD: _("You hold the opening tile, and it must be led."),
        HintReason.GOES_OUT: _("This is your last tile, so it wins the round."),
        HintReason.PASE_CORRIDO: _(
            "Nobody else can play after this, so it earns a pase corrido, worth %(points)d."
        ),
        HintReason.BLOCKS_AGAINST: ngettext(
            "This blocks the round, and sets your %(pips)d pip against the hand of %(name)s.",
            "This blocks the round, and sets your %(pips)d pips against the hand of %(name)s.",
            pips,
        ),
        HintReason.ONLY_PLAY: _("This is your only play."),
        HintReason.SCORES: ngettext(
            "This scores %(points)d point.",
            "This scores %(points)d points.",
            values.get("points", 0),
        ),
        HintReason.BLOCKS_ROUND: ngettext(
            "This blocks the round while you hold just %(pips)d pip.",
            "This blocks the round while you hold just %(pips)d pips.",
            pips,
        ),
        HintReason.EMPTIES_BONEYARD: _(
            "No tile can fit after this, so %(name)s must take all that is left to draw."
        ),
        HintReason.DREW_ON: _(
            "%(name)s drew on %(number)ds, and this leaves only %(number)ds open."
        ),
        HintReason.PASSED_ON: _(
            "%(name)s passed on %(number)ds, and this leaves only %(number)ds open."
        ),
        HintReason.STUCK_ON_BOTH: _(
            "%(name)s was stuck on %(number)ds and %(other)ds, and this leaves only those open."
        ),
        HintReason.NO_ANSWER: _("Nobody else can hold a tile that fits after this."),
        HintReason.SHUTS_OUT: _(
            "%(name)s was stuck earlier, and cannot hold a tile that fits after this."
        ),
        HintReason.COVERS_FOR_PARTNER: _(
            "Your partner %(name)s was stuck on %(number)ds, and this covers the %(number)d."
        ),
        HintReason.OPEN_FOR_PARTNER: _(
            "Your partner %(name)s has been playing %(number)ds, and this leaves one open."
        ),
        HintReason.SHEDS_DOUBLE: _("This sheds a double, the hardest kind of tile to play later."),
        HintReason.SCORES_MORE: _(
            "This scores %(points)d points, against %(against)d for %(rival)s."
        ),
        HintReason.AVOIDS_BLOCK: ngettext(
            "This keeps the round open, and %(rival)s blocks it while you hold %(pips)d pip.",
            "This keeps the round open, and %(rival)s blocks it while you hold %(pips)d pips.",
            pips,
        ),
        HintReason.FEWER_SCORING_ANSWERS: ngettext(
            "%(tiles)d unseen tile can score after this, against %(against)d after %(rival)s.",
            "%(tiles)d unseen tiles can score after this, against %(against)d after %(rival)s.",
            tiles,
        ),
        HintReason.FEWER_ANSWERS: ngettext(
            "Fewer replies: %(tiles)d unseen tile fits, against %(against)d after %(rival)s.",
            "Fewer replies: %(tiles)d unseen tiles fit, against %(against)d after %(rival)s.",
            tiles,
        ),
        HintReason.MORE_FOLLOW_UPS: ngettext(
            "This leaves you %(tiles)d tile that fits, against %(against)d after %(rival)s.",
            "This leaves you %(tiles)d tiles that fit, against %(against)d after %(rival)s.",
            tiles,
        ),
        HintReason.SHEDS_MORE: ngettext(
            "This sheds %(pips)d pip, against %(against)d for %(rival)s.",
            "This sheds %(pips)d pips, against %(against)d for %(rival)s.",
            pips,
        ),
        HintReason.KEEPS_NUMBER: _(
            "This keeps %(a_number)s in your hand, and %(rival)s gives up your last."
        ),
        HintReason.LAST_TILE: _("This is your last tile, so the round adds nothing to your score."),
        HintReason.SHEDS_BLANK: _("This sheds the double blank, which would cost you %(points)d."),
    }
