"""One choice of a review: the position as its seat saw it, and the plays that were open."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.engine import Action, Board, Play, Tile, View, parse_action
from games.render.boards import renderer_for
from games.render.clues import clues_in
from games.render.hints import Rival, explain, spoken
from games.render.scores import count_as_sum
from games.render.words import own_name, seat_name
from games.reviews.analysis import Choice, Gap, Grade, as_choice, reason_for
from games.snapshots.holders import Holder

GRADE_WORDS = {
    Grade.BEST: pgettext_lazy("a choice's grade", "Best"),
    Grade.GOOD: pgettext_lazy("a choice's grade", "Good"),
    Grade.INACCURACY: pgettext_lazy("a choice's grade", "Inaccuracy"),
    Grade.MISTAKE: pgettext_lazy("a choice's grade", "Mistake"),
}


class OpenPlay(NamedTuple):
    """One of the plays that the seat could have made, and how it was valued."""

    action: str
    tile: Tile | None
    name: str
    place: str
    picture: SafeString | None  # The board after it, where words cannot say where it goes.
    gap: Gap

    @property
    def grade_words(self) -> str:
        return str(GRADE_WORDS[self.gap.grade])


@dataclass(frozen=True)
class Moment:
    """One reviewed choice, with all that the page shows of it."""

    choice: Choice
    view: View
    holders: Sequence[Holder]
    is_own: bool  # Whether the choice was the viewer's.

    @property
    def board(self) -> SafeString:
        return self._render(self.view.board)

    @property
    def board_kind(self) -> str:
        return renderer_for(self.view.board).kind

    @property
    def count(self) -> str:
        return count_as_sum(self.view.board)

    @cached_property
    def clues(self) -> list[SafeString]:
        return clues_in(self.view, self._names)

    @property
    def seats(self) -> list[tuple[str, int, int]]:
        """Each seat's name, score and number of tiles."""
        return list(zip(self._names, self.view.scores, self.view.hand_sizes, strict=True))

    @cached_property
    def played(self) -> OpenPlay:
        return self._option(parse_action(self.choice.played))

    @cached_property
    def best(self) -> OpenPlay:
        return self._option(parse_action(next(iter(self.choice.gaps))))

    @cached_property
    def options(self) -> list[OpenPlay]:
        """The possible plays in the order of the hand, so that the order gives nothing away."""
        return [self._option(action) for action in self.view.choices]

    def option_for(self, text: str | None) -> OpenPlay | None:
        """The play that a request names, if it was legal."""
        action = self.view.legal_action(text)
        return self._option(action) if action else None

    @property
    def why(self) -> str:
        return self.why_not(self.played)

    def why_not(self, worse: OpenPlay) -> str:
        """Why the best play beats `worse`."""
        has_places = worse.tile and len(self.view.plays_of(worse.tile)) > 1
        rival = Rival(worse.name, worse.place if has_places else "")
        return explain(*reason_for(self.view, self.choice, worse.action), self._names, rival)

    def board_after(self, option: OpenPlay) -> SafeString:
        return self._render(self.view.board_after(parse_action(option.action)))

    @cached_property
    def _names(self) -> list[str]:
        return [
            own_name(holder) if self._is_viewers(holder) else seat_name(holder)
            for holder in self.holders
        ]

    def _is_viewers(self, holder: Holder) -> bool:
        return self.is_own and holder.index == self.choice.seat

    def _render(self, board: Board) -> SafeString:
        return renderer_for(board).example(self._names)

    def _option(self, action: Action) -> OpenPlay:
        gap = self.choice.gaps[str(as_choice(self.view, action))]
        if not isinstance(action, Play):
            return OpenPlay(str(action), None, spoken(action), "", None, gap)
        place, picture = self._place(action)
        return OpenPlay(str(action), action.tile, spoken(action), place, picture, gap)

    def _place(self, play: Play) -> tuple[str, SafeString | None]:
        owners = [None if self._is_viewers(each) else seat_name(each) for each in self.holders]
        if name := renderer_for(self.view.board).place_name(play, owners):
            return name, None
        places = self.view.plays_of(play.tile)
        if len(places) == 1:
            return "", None
        place = places.index(self.view.board.choice_for(play)) + 1
        picture = self._render(self.view.board_after(play))
        return _("at place %(number)d") % {"number": place}, picture
