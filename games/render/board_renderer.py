"""What the table, the replay, the review and How to play ask of a board."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.bots import HintReason
from games.engine import Board, Play, Rules, View

from .tiles import tile_name
from .words import say

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words

B = TypeVar("B", bound=Board)

Owners = Sequence[str | None]  # Each seat's name as plain text, with None for the viewer's.


class ButtonWords(NamedTuple):
    """What the button for one play says."""

    label: str  # For a screen reader.
    words: str  # Shown where there is no script to put the button on the board.


class BoardRenderer(Generic[B]):
    """Shows one board, and puts its plays into words.

    A subclass must give `folder`, `kind`, `picture`, `example` and `rule_examples`, and the
    templates `rules.html` and `tips.html`. The rest has defaults that name no place.
    """

    folder: ClassVar[str]  # Of its templates, under `boards/`.
    kind: ClassVar[str]  # The value of `data-board`, for styles and scripts.

    # Its static files.
    picture_styles: ClassVar[tuple[str, ...]] = ()  # For every page that shows the board.
    table_styles: ClassVar[tuple[str, ...]] = ()  # Also, for the table and the replay.
    scripts: ClassVar[tuple[str, ...]] = ()  # For the table and the replay.

    # The controls of its table.
    has_scoreboard: ClassVar[bool] = True  # If not, each seat's card has its score.
    offers_draw_all: ClassVar[bool] = True  # A button that draws for as long as a seat must.
    turns_tiles: ClassVar[bool] = False  # Whether tiles can be turned over in the hand.
    shows_lacks: ClassVar[bool] = True  # Whether the counter lists the numbers that seats lack.
    names_owners: ClassVar[bool] = False  # Whether its narration needs to be given `owners`.
    script_words: ClassVar[Mapping[str, "Words"]] = {}  # What its scripts say, by data attribute.
    keys: ClassVar[Mapping[str, "Words"]] = {}  # Its own keyboard shortcuts, for How to play.

    def __init__(self, board: B) -> None:
        self.board = board

    # Its picture.

    def picture(self, view: View | None = None) -> SafeString:
        """The markup inside `#line`. Given a view, it may mark what the latest tile scored for."""
        raise NotImplementedError

    def unscripted_picture(self) -> SafeString:
        """What a whole page adds to the picture, for a browser without JavaScript."""
        return SafeString()

    def example(self, names: Sequence[str] = ()) -> SafeString:
        """A plain picture, for How to play and the review. `names` go by seat."""
        raise NotImplementedError

    def mark(self, play: Play, number: int, advised: bool) -> str:
        """SVG that shows a picked tile's nth place, for a browser without JavaScript."""
        return ""

    # Its part of the table.

    def seating(
        self, view: View, cards: Mapping[int, SafeString], player: int | None
    ) -> dict[str, SafeString]:
        """The `scoreboard` and the `line`, if the board lays the seats' cards out itself.

        The first card is the one at the bottom. The places open to seat `player` stand out.
        """
        return {}

    def score_track(self, view: View, first: int, *, live: bool) -> SafeString:
        """What lies under the scoreboard, such as a crib board, with seat `first` at its top.

        It then takes the place of the count of the ends. A replay's is not `live`.
        """
        return SafeString()

    def button(self, play: Play, number: int | None, owners: Owners) -> ButtonWords:
        """The words of a play's button. `number` is its place's, if the tile is picked first."""
        return ButtonWords(tile_name(play.tile), tile_name(play.tile))

    # Its prompts.

    def what_to_do(self, view: View, *, may_undo: bool) -> str:
        """The prompt for the seat to act, or "" to use the table's general one."""
        return ""

    def picking(self) -> str:
        """The prompt once a tile has been picked."""
        return _("Now tap a place for it.")

    def while_waiting(self) -> str:
        """What the other seats are told, after whose turn it is."""
        return ""

    def open_places(self, view: View, owners: Owners, *, to_act: bool) -> SafeString:
        """For a screen reader: where a tile can go now."""
        return SafeString()

    # A move in words.

    def tell(
        self, plays: Sequence[Play], seat: int, name: str | None, owners: Owners, *, brief: bool
    ) -> SafeString:
        """Describe plays that one seat made in a row at one place. With no name, it says "You"."""
        sentence = _("%(name)s played %(tile)s.") if name else _("You played %(tile)s.")
        return SafeString(" ".join(say(sentence, name=name, tile=tile_name(p.tile)) for p in plays))

    def place_name(self, play: Play, owners: Owners) -> str:
        """The play's place in words, such as "on the 6", or "" if places have no names."""
        return ""

    # Its hints.

    def where_to_play(self, play: Play, owners: Owners) -> str:
        """The sentence that says where to put the coach's tile, if it has several places."""
        return _("Play it at the star.")

    def hard_would_play(self, play: Play, for_whom: str, owners: Owners) -> SafeString:
        """The coach's answer in a replay. `for_whom` opens it, as in "For Ada"."""
        sentence = _("%(for_whom)s, Hard would play %(tile)s.")
        return say(sentence, for_whom=for_whom, tile=tile_name(play.tile))

    @staticmethod
    def hint_sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
        """The sentences for this board's own hint reasons. `values` choose singular or plural."""
        return {}

    # Its rules.

    @classmethod
    def rule_examples(cls, rules: Rules) -> dict[str, Any]:
        """The worked examples, as context for its templates."""
        raise NotImplementedError
