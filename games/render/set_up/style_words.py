"""What each style is called, and the line that explains it in a form."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class StyleWords(NamedTuple):
    name: "Words"
    line: "Words"
    short: "Words" = ""  # For a title, which gives the target itself, if the name does too.


STYLE_WORDS: Mapping[str, StyleWords] = {
    "puerto-rico": StyleWords(
        _("Puerto Rico"), _("To 200. The winners score the pips in all four hands.")
    ),
    "puerto-rico-500": StyleWords(
        _("Puerto Rico, 500"),
        _("To 500, with prizes for the first rounds, a capicúa and a chuchazo."),
        short=_("Puerto Rico"),
    ),
    "dominican": StyleWords(
        _("Dominican"), _("To 200, with 25 for a capicúa, a pase corrido or a salida.")
    ),
    "venezuela": StyleWords(
        _("Venezuela"), _("To 100. The lead goes round, and only the losers’ pips count.")
    ),
    "international": StyleWords(
        _("International"), _("To 200. The lead goes round, and all four hands count.")
    ),
    "cuba": StyleWords(
        _("Cuba"), _("To 100, with double-nine: ten tiles each, and fifteen that nobody sees.")
    ),
    "jamaica": StyleWords(
        _("Jamaica"), _("Six-love: win six rounds before the other pair wins one.")
    ),
    "cut-throat": StyleWords(
        _("Jamaica, cut-throat"), _("Six-love with no partners: four players, each on their own.")
    ),
}
