"""How trains are shown, and their plays told."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots import HintReason
from games.engine import Play, Rules, View
from games.engine.boards.trains import Trains
from games.render.board_renderer import BoardRenderer, ButtonWords, Owners
from games.render.lists import listed
from games.render.tiles import tile_name
from games.render.words import say

from . import hints, prompts
from .names import owner_of, plain_train_name, train_name
from .picture import render_trains
from .rows import render_round, render_rows
from .rules import train_examples

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words

MOST_TILES_TOLD = 3  # A brief account gives only the number of tiles in a run longer than this.


class TrainsRenderer(BoardRenderer[Trains]):
    folder = kind = "trains"
    picture_styles = ("css/inks.css", "css/boards/trains/picture.css")
    table_styles = ("css/boards/trains/table.css", "css/boards/trains/rows.css")
    scripts = ("js/boards/trains/board.js",)

    has_scoreboard = False
    offers_draw_all = False
    turns_tiles = True
    names_owners = True
    script_words: ClassVar[Mapping[str, "Words"]] = {
        "closed": gettext_lazy("That tile fits no train that is open to you."),
        "wrong-train": gettext_lazy("Drop it on a train that lights up."),
    }
    keys: ClassVar[Mapping[str, "Words"]] = {
        "F": gettext_lazy("Finish your opening turn"),
        "T": gettext_lazy("Turn the chosen tile over in your hand"),
    }

    def picture(self, view: View | None = None) -> SafeString:
        """Nothing: at a table the tiles lie in the rows that `seating` renders."""
        return SafeString()

    def example(self, names: Sequence[str] = ()) -> SafeString:
        return render_trains(self.board, names)

    def seating(
        self, view: View, cards: Mapping[int, SafeString], player: int | None
    ) -> dict[str, SafeString]:
        rows = render_rows(self.board, cards, player)
        return {"scoreboard": render_round(view), "line": rows}

    def button(self, play: Play, number: int | None, owners: Owners) -> ButtonWords:
        train = plain_train_name(owner_of(play), owners)
        label = _("%(tile)s on %(train)s") % {"tile": tile_name(play.tile), "train": train}
        return ButtonWords(label, train)

    def what_to_do(self, view: View, *, may_undo: bool) -> str:
        return prompts.what_to_do(view, self.board, may_undo=may_undo)

    def picking(self) -> str:
        return _("Now tap a lit train.")

    def while_waiting(self) -> str:
        return prompts.while_waiting(self.board)

    def open_places(self, view: View, owners: Owners, *, to_act: bool) -> SafeString:
        return prompts.open_to_viewer(view, self.board, owners) if to_act else SafeString()

    def tell(
        self, plays: Sequence[Play], seat: int, name: str | None, owners: Owners, *, brief: bool
    ) -> SafeString:
        if brief and len(plays) > MOST_TILES_TOLD:
            tiles = _("%(number)d tiles") % {"number": len(plays)}
        else:
            tiles = listed([tile_name(play.tile) for play in plays])
        if (owner := owner_of(plays[0])) == seat:
            train = say(_("their own train") if name else _("your train"))
        else:
            train = train_name(owner, owners)
        yours = _("You played %(tiles)s on %(train)s.")
        sentence = _("%(name)s played %(tiles)s on %(train)s.") if name else yours
        return say(sentence, name=name, tiles=tiles, train=train)

    def place_name(self, play: Play, owners: Owners) -> str:
        return _("on %(train)s") % {"train": plain_train_name(owner_of(play), owners)}

    def where_to_play(self, play: Play, owners: Owners) -> str:
        return _("Play it on %(train)s.") % {"train": plain_train_name(owner_of(play), owners)}

    def hard_would_play(self, play: Play, for_whom: str, owners: Owners) -> SafeString:
        sentence = _("%(for_whom)s, Hard would play %(tile)s on %(train)s.")
        train = train_name(owner_of(play), owners)
        return say(sentence, for_whom=for_whom, tile=tile_name(play.tile), train=train)

    @staticmethod
    def hint_sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
        return hints.sentences(values.get("tiles", 0), values.get("pips", 0))

    @classmethod
    def rule_examples(cls, rules: Rules) -> dict[str, Any]:
        return train_examples(rules)
