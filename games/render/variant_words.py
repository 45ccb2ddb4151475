"""What each variant is called, and what the pages say of it that they say of no other."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .set_up.style_words import STYLE_WORDS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class Script(NamedTuple):
    """A variant's worked examples: plays, a hand to try, and the hands left at four endings."""

    plays: str = "6-6; 6-2 left; 6-3 right"
    hand: str = "5-3 6-4 2-1 4-0"
    out: tuple[str, ...] = ("", "5-4 3-2", "6-1 1-0")
    blocked: tuple[str, ...] = ("3-1", "5-2 3-0", "5-4 4-2")
    partners: tuple[str, ...] = ("", "6-3", "5-5 2-0", "4-1 2-2")
    partners_blocked: tuple[str, ...] = ("4-3", "5-4 2-2", "5-0", "2-1")


@dataclass(frozen=True)
class VariantWords:
    name: "Words"
    line: "Words"  # Under its name, in a form.
    gist: "Words"  # At the top of How to play.
    script: Script = field(default_factory=Script)
    # The target that makes a game of ten to twenty minutes, for two players and for more.
    usual_targets: tuple[int, int] = (100, 100)
    targets: tuple[int, ...] = (50, 100, 200)  # Up to three that forms offer, with the usual ones.
    # What forms preselect, the players included, where that is not the engine's default.
    preselected: Mapping[str, Any] = field(default_factory=dict)
    # For one that shares another's box on the shelf: that variant, and the switch that turns to it.
    kind_of: str = ""
    switch: "Words" = ""
    essentials: tuple["Words", ...] = ()  # What a table's rules must say besides the gist.
    all_rounds: "Words" = ""  # What a form's "All" rounds comes to, if it has no target.
    counting: "Words" = ""  # How the ends score, if they do.
    rounding: "Words" = ""
    big_score: int = 15  # The least for one play that makes the bots' faces change.
    scores_pips: bool = False  # Whether a tile scores its pips, with bonuses for figures.
    difference: "Words" = ""  # From the rules at other tables.


_TRIANGLES = Script(
    plays="2-4-5 at 0,0; 2-3-4 at 1,0; 0-2-5 at -1,0",
    hand="3-4-4 1-1-4 0-0-5 1-2-3",
    out=("", "2-4-5 0-1-2", "1-3-4"),
    blocked=("0-1-3", "2-3-5", "0-4-4 1-1-5"),
    partners=("", "2-3-4", "5-5-5", "0-0-2 1-2-4"),
    partners_blocked=("1-2-4", "3-5-5", "0-1-4", "0-1-2"),
)

VARIANT_WORDS: Mapping[str, VariantWords] = {
    "draw": VariantWords(
        name=pgettext_lazy("the game", "Draw"),
        line=_("The classic. Match an end, and draw when you cannot."),
        gist=_("Match the ends, draw when you are stuck, and be first to run out of tiles."),
    ),
    "block": VariantWords(
        name=_("Block"),
        line=_("No drawing: when you are stuck, you pass."),
        gist=_(
            "Match the ends and be first to run out of tiles. Nobody draws, so every tile counts."
        ),
        usual_targets=(50, 100),
    ),
    "fives": VariantWords(
        name=_("All Fives"),
        line=_("Score whenever the ends add up to a multiple of five."),
        gist=_("Match the ends, and score whenever they add up to a multiple of five."),
        script=Script("4-4; 4-2 left; 4-1 right; 4-3 up; 6-2 left; 3-3 up", "5-3 5-5 2-1 2-0"),
        usual_targets=(150, 150),
        targets=(100, 150, 250),
        counting=_(
            "After each tile, add up the ends. If the sum is a multiple of five, you score it at "
            "once. A double at an end counts both its halves."
        ),
        rounding=_(
            "The winner’s points for the hands are rounded to the nearest five. Points scored in "
            "play stand, whoever wins."
        ),
        difference=_(
            "You never have to claim a score, and the round is played out even if someone passes "
            "the target."
        ),
    ),
    "fives-threes": VariantWords(
        name=_("Fives and Threes"),
        line=_("The pub game. Score when the ends divide by three or five."),
        gist=_("Match the ends, and score whenever they add up to a multiple of three or five."),
        script=Script("6-6; 6-3 left; 6-4 right; 3-3 left", "5-3 6-5 4-0 2-1"),
        usual_targets=(61, 61),
        targets=(61, 121),
        essentials=(
            _("Nobody draws. Your last tile scores 1 more, and tiles left count for nothing."),
            _("The lead moves on one seat each round, whoever won."),
        ),
        counting=_(
            "After each tile, add up the two ends. If the sum divides by three, you score a point "
            "for each three; if it divides by five, a point for each five. A double at an end "
            "counts both its halves."
        ),
        big_score=6,
        difference=_(
            "These rules were put together from published ones, which differ in places. A round "
            "ends when the first partner chips out, not the second, and nobody draws lots to lead."
        ),
    ),
    "triangles": VariantWords(
        name=_("Triangles"),
        line=_("Three-sided tiles. Every corner that touches must match."),
        gist=_("Fit three-sided tiles together, corner to corner, and be first to run out."),
        script=_TRIANGLES,
        usual_targets=(50, 100),
        difference=_(
            "Unlike Triominos, laying a tile scores nothing, and there are no bonuses or penalties."
        ),
    ),
    "triangle-points": VariantWords(
        name=_("Triangles for points"),
        line=_("Every tile scores, and a bridge or hexagon scores more. For up to six."),
        gist=_("Score every tile that you lay, go for bridges and hexagons, and avoid drawing."),
        script=_TRIANGLES,
        usual_targets=(400, 200),
        targets=(200, 300, 400),
        kind_of="triangles",
        switch=_("For points"),
        scores_pips=True,
        difference=_(
            "The scoring is like that of Triominos, but nobody may draw by choice, as some boxed "
            "rules allow."
        ),
    ),
    "train": VariantWords(
        name=_("Mexican Train"),
        line=_("Build your own train, and play on any that is open. For up to eight."),
        gist=_("Build your train, get rid of your tiles, and finish with the lowest total."),
        preselected={"players": 4, "rounds": 4, "chain": True},
        all_rounds=_("All is a round for each double: 13, or 10 with double-nine."),
        essentials=(
            _("Play on your own train, the Mexican train, or any train that has a marker."),
            _(
                "If you cannot play, draw one tile. If you still cannot, you pass, and your train "
                "has a marker until you next play on it."
            ),
            _("A double must be covered before anything else is played. Whoever lays it goes on."),
            _("When a round ends, everyone adds the pips left in their own hand to their score."),
        ),
        difference=_(
            "The engine is set aside, so nobody draws to find it. Anyone may start the Mexican "
            "train, and nobody has to announce their last tile."
        ),
    ),
    "chickenfoot": VariantWords(
        name=_("Chickenfoot"),
        line=_("Every double grows three toes, and every toe a branch. For up to eight."),
        gist=_("Give each double its toes, get rid of your tiles, and end with the lowest total."),
        script=Script(
            "9-5 on 9-9; 9-2 on 9-9; 9-3 on 9-9; 9-8 on 9-9; 5-5 on 9-5; 5-1 on 5-5",
            "8-5 6-3 7-1 4-0",
        ),
        preselected={"players": 4, "rounds": 4},
        all_rounds=_("All is ten rounds, one for each double."),
        essentials=(
            _("Lay one tile a turn, on any open end that shows one of its numbers."),
            _(
                "The opening double takes four tiles, and each later double three: its toes. Until "
                "it has them all, nothing else may be played."
            ),
            _("If you cannot play, draw one tile. If you still cannot, you pass."),
            _("When a round ends, everyone adds the pips left in their own hand to their score."),
        ),
        difference=_(
            "These rules were put together from published ones, which differ. The opening double "
            "takes four toes and not six, nobody draws to find it, and the set is always "
            "double-nine."
        ),
    ),
}


def variant_names() -> dict[str, "Words"]:
    return {key: words.name for key, words in VARIANT_WORDS.items()}


def game_names() -> dict[str, "Words"]:
    """The name of each variant, and then of each style."""
    return variant_names() | {key: words.name for key, words in STYLE_WORDS.items()}
