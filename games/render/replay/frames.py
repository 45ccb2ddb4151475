"""One moment of a replay, as its template shows it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots import Hint
from games.engine import Action, Play, Position, Stop, Stuck
from games.history.replays import Replay
from games.models import Chooser
from games.render.board_renderer import BoardRenderer, Owners
from games.render.boards import renderer_for
from games.render.hints import explain_hint
from games.render.reckoning import in_sentences
from games.render.scores import count_as_sum
from games.render.story import Turn, in_full
from games.render.words import isolated, say, seat_name
from games.snapshots.holders import Holder

from .table import table_of


@dataclass(frozen=True)
class Frame:
    replay: Replay
    move: int  # How many moves have been made.
    seat: int | None  # Whose eyes it is seen through; with None, all is face up.
    player_id: int | None  # Of whoever is looking.

    @property
    def position(self) -> Position:
        return self.replay.positions[self.move]

    @cached_property
    def holders(self) -> list[Holder]:
        return self.replay.holders(self.move)

    @property
    def renderer(self) -> BoardRenderer[Any]:
        return renderer_for(self.position.board)

    @property
    def count(self) -> str:
        """The count of the ends, unless the caption has given it already."""
        count = count_as_sum(self.position.board)
        return "" if count in self.caption else count

    def as_shown(self, holder: Holder) -> Holder:
        return replace(holder, name=_("You")) if self._is_you(holder) else holder

    def table(self, advised: Play | None = None) -> dict[str, Any]:
        holders = list(map(self.as_shown, self.holders))
        return table_of(self.position, holders, self.seat, advised, you=self._you)

    @property
    def caption(self) -> SafeString:
        if self.move:
            return self._told(self.move)
        return self._of_seat_to_act(_("The deal. You lead."), _("The deal. %(name)s leads."))

    @property
    def ending(self) -> SafeString | None:
        end = self.position
        if end.outcome is None:
            return None
        sentences = in_sentences(end.rules, end.outcome, self.holders, end.events, self._you)
        return SafeString(" ".join(sentences))

    @property
    def story(self) -> list[tuple[str, SafeString]]:
        """A link to each move of the round, and what happened in it."""
        return [(self._link(move=n), self._told(n)) for n in range(1, self.replay.last_move + 1)]

    @cached_property
    def links(self) -> dict[str, str]:
        last, number = self.replay.last_move, self.replay.round.number
        links = {
            "here": self._link(),
            "first": self._link(move=0),
            "previous": self._link(move=max(self.move - 1, 0)),
            "next": self._link(move=min(self.move + 1, last)),
            "last": self._link(move=last),
            "coach": self._link(coach=1),
        }
        if number + 1 in self.replay.sheet.finished_rounds:
            links["next_round"] = self._link(round=number + 1, move=0)
        return links

    @property
    def rounds(self) -> list[tuple[str, int]]:
        numbers = self.replay.sheet.finished_rounds
        return [(self._link(round=number, move=0), number) for number in numbers]

    @property
    def viewpoints(self) -> list[tuple[str, str, bool]]:
        """For each way to view the tiles: its link, its label and whether it is chosen."""
        names: dict[int | None, str] = {None: _("All face up")}
        for holder in self.holders:
            names[holder.index] = self._of(holder, _("As you saw it"), _("As %(name)s saw it"))
        return [(self._link(seat=seat), name, seat == self.seat) for seat, name in names.items()]

    @property
    def hides_hand_to_act(self) -> bool:
        """Whether the seat to act's tiles are hidden, so that any advice would reveal them."""
        return self.seat not in (None, self.position.turn)

    @property
    def why_no_advice(self) -> SafeString:
        return self._of_seat_to_act(
            _("Your tiles are hidden. Turn all face up to ask the coach."),
            _("The tiles of %(name)s are hidden. Turn all face up to ask the coach."),
        )

    def advised(self, hint: Hint) -> dict[str, Any]:
        """The coach's answer, beside what was done next."""
        agrees = self._same(hint.action, self.replay.positions[self.move + 1].events[-1].action)
        view = self.position.view(self.position.turn)
        # In a reason, "you" is the seat to act.
        names = list(map(seat_name, self.holders))
        owners = [None if index == view.seat else name for index, name in enumerate(names)]
        answer = {
            "advice": self._advice(hint.action),
            "reason": explain_hint(hint, view, names, owners),
            "deed": (
                self._of_seat_to_act(_("You did the same."), _("%(name)s did the same."))
                if agrees
                else self._told(self.move + 1)
            ),
        }
        return {**answer, "play": hint.action} if isinstance(hint.action, Play) else answer

    def _is_you(self, holder: Holder) -> bool:
        """Whether the holder is the viewer, and gave no name."""
        is_own = not holder.name and holder.player_id == self.player_id
        return is_own and self.replay.sheet.holders.had_one_seat(self.player_id)

    @property
    def _you(self) -> int | None:
        return next((holder.index for holder in self.holders if self._is_you(holder)), None)

    def _of(self, holder: Holder, yours: str, theirs: str) -> SafeString:
        return say(yours if self._is_you(holder) else theirs, name=isolated(seat_name(holder)))

    def _of_seat_to_act(self, yours: str, theirs: str) -> SafeString:
        assert self.position.turn is not None
        return self._of(self.holders[self.position.turn], yours, theirs)

    @cached_property
    def _owners(self) -> Owners:
        return [None if self._is_you(holder) else seat_name(holder) for holder in self.holders]

    @cached_property
    def _address(self) -> str:
        game = self.replay.sheet.game
        return reverse("replay", args=[game.room.code, game.number])

    def _link(self, **changes: int | None) -> str:
        query = {"round": self.replay.round.number, "move": self.move, "seat": self.seat, **changes}
        return f"{self._address}?{urlencode({k: v for k, v in query.items() if v is not None})}"

    def _told(self, move: int) -> SafeString:
        turn = Turn(self.replay.positions[move].events[-1:], move - 1)
        mover = self.replay.holders(move - 1)[turn.seat]
        name = None if self._is_you(mover) else isolated(seat_name(mover))
        notes: dict[str, str] = {
            Chooser.TIME_OUT: _("Time ran out, so the computer chose."),
            Chooser.STAND_IN: _("The computer stood in."),
        }
        words = in_full(turn, name, renderer_for(self.replay.positions[move].board), self._owners)
        note = notes.get(self.replay.choosers[move - 1])
        return words + say(" %(note)s", note=note) if note else words

    def _advice(self, action: Action) -> SafeString:
        for_whom = self._of_seat_to_act(
            pgettext("before advice", "For you"), pgettext("before advice", "For %(name)s")
        )
        if action is Stuck.DRAW:
            return say(_("%(for_whom)s, Hard would draw."), for_whom=for_whom)
        if action is Stop.DONE:
            return say(_("%(for_whom)s, Hard would stop here."), for_whom=for_whom)
        if not isinstance(action, Play):
            return say(_("%(for_whom)s, Hard would pass."), for_whom=for_whom)
        return self.renderer.hard_would_play(action, for_whom, self._owners)

    def _same(self, one: Action, other: Action) -> bool:
        """Whether two actions have the same result, as when both ends show one number."""
        if isinstance(one, Play) and isinstance(other, Play):
            return self.position.board.choice_for(one) == self.position.board.choice_for(other)
        return one == other
