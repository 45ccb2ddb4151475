"""How a line is shown, and its plays told."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.bots import HintReason
from games.engine import Play, Rules, View
from games.engine.boards.line import End, Line
from games.render.board_renderer import BoardRenderer, ButtonWords, Owners
from games.render.lists import either
from games.render.tiles import a_number, tile_name
from games.render.words import say

from . import hints, picture
from .ends import end_in_words, ends_in_words, number_joined
from .rules import line_examples


class LineRenderer(BoardRenderer[Line]):
    folder = kind = "line"
    picture_styles = ("css/boards/line/picture.css",)
    scripts = ("js/boards/line/board.js",)

    def picture(self, view: View | None = None) -> SafeString:
        return SafeString(picture.render_line(self.board, grows=not (view and view.outcome)))

    def unscripted_picture(self) -> SafeString:
        return SafeString(picture.render_wide(self.board))

    def example(self, names: Sequence[str] = ()) -> SafeString:
        return SafeString(picture.render_example(self.board))

    def mark(self, play: Play, number: int, advised: bool) -> str:
        return picture.render_mark(self.board, play)

    def button(self, play: Play, number: int | None, owners: Owners) -> ButtonWords:
        if not isinstance(play.place, End):
            return super().button(play, number, owners)
        names = {"tile": tile_name(play.tile), "end": end_in_words(self.board, play.place)}
        return ButtonWords(_("%(tile)s on the %(end)s") % names, self.place_name(play, owners))

    def what_to_do(self, view: View, *, may_undo: bool) -> str:
        if not (self.board.laid and isinstance(view.legal[0], Play)):
            return ""
        first, *others = dict.fromkeys(self.board.ends)
        numbers = either([a_number(first), *map(str, others)])
        return _("Your turn. Play %(numbers)s.") % {"numbers": numbers}

    def picking(self) -> str:
        return _("Now tap an end.") if self.board.laid else super().picking()

    def open_places(self, view: View, owners: Owners, *, to_act: bool) -> SafeString:
        if view.outcome or not self.board.laid:
            return SafeString()
        return ends_in_words(*self.board.ends)

    def tell(
        self, plays: Sequence[Play], seat: int, name: str | None, owners: Owners, *, brief: bool
    ) -> SafeString:
        if plays[0].place is None:
            return super().tell(plays, seat, name, owners, brief=brief)
        yours = _("You played %(tile)s on the %(end)s.")
        sentence = _("%(name)s played %(tile)s on the %(end)s.") if name else yours
        joined = ((play.tile, number_joined(self.board, play)) for play in plays)
        told = (say(sentence, name=name, tile=tile_name(t), end=str(n)) for t, n in joined)
        return SafeString(" ".join(told))

    def place_name(self, play: Play, owners: Owners) -> str:
        if not isinstance(play.place, End):
            return ""
        return _("on the %(end)s") % {"end": end_in_words(self.board, play.place)}

    def where_to_play(self, play: Play, owners: Owners) -> str:
        assert isinstance(play.place, End)
        return _("Play it on the %(end)s.") % {"end": end_in_words(self.board, play.place)}

    def hard_would_play(self, play: Play, for_whom: str, owners: Owners) -> SafeString:
        if not isinstance(play.place, End):
            return super().hard_would_play(play, for_whom, owners)
        sentence = _("%(for_whom)s, Hard would play %(tile)s on the %(end)s.")
        end = end_in_words(self.board, play.place)
        return say(sentence, for_whom=for_whom, tile=tile_name(play.tile), end=end)

    @staticmethod
    def hint_sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
        return hints.sentences()

    @classmethod
    def rule_examples(cls, rules: Rules) -> dict[str, Any]:
        return line_examples(rules, cls)


class SpinnerRenderer(LineRenderer):
    kind = "spinner"
