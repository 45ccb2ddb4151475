"""How a tree is shown, and its plays told. A place goes by its number, as on a line."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots import HintReason
from games.engine import Play, Rules, View
from games.engine.boards.tree import OPENING_TOES, Tree, joined_by, number_joined
from games.render.board_renderer import BoardRenderer, ButtonWords, Owners
from games.render.tiles import tile_name
from games.render.words import say

from . import hints, picture, prompts
from .rules import tree_examples

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class TreeRenderer(BoardRenderer[Tree]):
    folder = kind = "tree"
    picture_styles = ("css/inks.css", "css/boards/tree/picture.css")
    table_styles = ("css/boards/tree/table.css",)
    scripts = ("js/boards/tree/board.js",)

    offers_draw_all = False
    script_words: ClassVar[Mapping[str, "Words"]] = {
        "not-a-toe": gettext_lazy("The foot must get all its toes before anything else is played."),
        "tile-first": gettext_lazy("Tap one of your tiles first."),
    }

    def picture(self, view: View | None = None) -> SafeString:
        grows = not (view and view.outcome)
        is_opening = bool(view and view.start.number == 1) and len(self.board.laid) < OPENING_TOES
        return SafeString(picture.render_tree(self.board, grows=grows, tells_aim=is_opening))

    def example(self, names: Sequence[str] = ()) -> SafeString:
        return SafeString(picture.render_example(self.board))

    def mark(self, play: Play, number: int, advised: bool) -> str:
        return picture.render_mark(self.board, play)

    def button(self, play: Play, number: int | None, owners: Owners) -> ButtonWords:
        names = {"tile": tile_name(play.tile), "end": _end(play)}
        return ButtonWords(_("%(tile)s on the %(end)s") % names, self.place_name(play, owners))

    def what_to_do(self, view: View, *, may_undo: bool) -> str:
        return prompts.what_to_do(view, self.board)

    def picking(self) -> str:
        return _("Now tap the number to play it on.")

    def while_waiting(self) -> str:
        return prompts.toes_missing(self.board.foot) if self.board.foot else ""

    def open_places(self, view: View, owners: Owners, *, to_act: bool) -> SafeString:
        return SafeString() if view.outcome else prompts.open_numbers(self.board)

    def tell(
        self, plays: Sequence[Play], seat: int, name: str | None, owners: Owners, *, brief: bool
    ) -> SafeString:
        yours = _("You played %(tile)s on the %(end)s.")
        sentence = _("%(name)s played %(tile)s on the %(end)s.") if name else yours
        told = (say(sentence, name=name, tile=tile_name(p.tile), end=_end(p)) for p in plays)
        return SafeString(" ".join(told))

    def place_name(self, play: Play, owners: Owners) -> str:
        return _("on the %(end)s") % {"end": _end(play)}

    def where_to_play(self, play: Play, owners: Owners) -> str:
        return _("Play it on the %(end)s.") % {"end": _end(play)}

    def hard_would_play(self, play: Play, for_whom: str, owners: Owners) -> SafeString:
        sentence = _("%(for_whom)s, Hard would play %(tile)s on the %(end)s.")
        return say(sentence, for_whom=for_whom, tile=tile_name(play.tile), end=_end(play))

    @staticmethod
    def hint_sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
        return hints.sentences(values.get("tiles", 0))

    @classmethod
    def rule_examples(cls, rules: Rules) -> dict[str, Any]:
        return tree_examples(rules, cls)


def _end(play: Play) -> str:
    """What follows "the" in the name of the play's place: its number, or the foot's double."""
    number = number_joined(play)
    return _("double %(number)s") % {"number": number} if joined_by(play).is_double else str(number)
