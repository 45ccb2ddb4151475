"""The coach's reasons, put into words."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots import HintReason


def explain(reason: HintReason, values: Mapping[str, int], names: Sequence[str]) -> str:
    """One plain sentence in the active language, not yet escaped. `names` go by seat."""
    name = names[values["seat"]] if "seat" in values else ""
    return _sentences(values)[reason] % {**values, "name": name}


def as_advised(label: str) -> str:
    """A button's label, for a screen reader, which cannot see the star on it."""
    return _("%(play)s, the coach’s choice") % {"play": label}


def _sentences(values: Mapping[str, int]) -> dict[HintReason, str]:
    tiles, pips = values.get("tiles", 0), values.get("pips", 0)
    return {
        HintReason.MUST_DRAW: _("None of your tiles fits, so you must draw."),
        HintReason.MUST_PASS: _("None of your tiles fits and you cannot draw, so you must pass."),
        HintReason.MUST_LEAD: _("You hold the opening tile, and it must be led."),
        HintReason.GOES_OUT: _("This is your last tile, so it wins the round."),
        HintReason.CAPICUA: _(
            "Your last tile fits both ends, so it wins the round with a capicúa, worth %(points)d."
        ),
        HintReason.CHUCHAZO: _(
            "Your last tile is double zero, so it wins the round with a chuchazo, worth %(points)d."
        ),
        HintReason.BRIDGE: _("This makes a bridge, and scores %(points)d points in all."),
        HintReason.HEXAGON: _("This closes a hexagon, and scores %(points)d points in all."),
        HintReason.PASE_CORRIDO: _(
            "Nobody else can play after this, so it earns a pase corrido, worth %(points)d."
        ),
        HintReason.SETS_UP_CAPICUA: _("If the ends stay like this, your last tile is a capicúa."),
        HintReason.SETS_UP_CHUCHAZO: _("If the ends stay like this, your last tile is a chuchazo."),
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
        HintReason.SHEDS_TRIPLE: _("This sheds a triple, the hardest kind of tile to play later."),
        HintReason.FEWEST_ANSWERS: ngettext(
            "Only %(tiles)d unseen tile fits after this, fewer than after any other play.",
            "Only %(tiles)d unseen tiles fit after this, fewer than after any other play.",
            tiles,
        ),
        HintReason.MOST_FOLLOW_UPS: ngettext(
            "This leaves you %(tiles)d tile that fits, more than any other play does.",
            "This leaves you %(tiles)d tiles that fit, more than any other play does.",
            tiles,
        ),
        HintReason.SHEDS_HEAVIEST: ngettext(
            "This sheds %(pips)d pip, the most that you can.",
            "This sheds %(pips)d pips, the most that you can.",
            pips,
        ),
        HintReason.KEEPS_SPREAD: _("After this you still hold every number that you hold now."),
        HintReason.KEEPS_FOLLOW_UP: ngettext(
            "This leaves you %(tiles)d tile that fits.",
            "This leaves you %(tiles)d tiles that fit.",
            tiles,
        ),
        HintReason.BEST_ON_BALANCE: _(
            "No one reason stands out, but this did best when the round was played out."
        ),
    }
