"""A finished review, as its page shows it for one of those who played."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from games.engine import parse_action
from games.history.replays import Replay
from games.history.score_sheets import ScoreSheet
from games.models import Level
from games.render.words import own_name, seat_name
from games.reviews.analysis import Choice, Grade
from games.reviews.loading import Participant, StoredReview

from .chart import Chart, ChartPoint, chart_of, points_of
from .moments import GRADE_WORDS, Moment, spoken

COSTLIEST = 3


@dataclass(frozen=True)
class ReviewPage:
    sheet: ScoreSheet
    review: StoredReview
    shown: Participant
    viewer_id: int | None

    @property
    def is_own(self) -> bool:
        return self._viewer is self.shown

    @property
    def name(self) -> str:
        return self._name_of(self.shown)

    @property
    def url(self) -> str:
        return self._link("review", player=self.shown.number)

    @property
    def cards(self) -> list[dict[str, Any]]:
        """Everyone's accuracy, each with a link to their own review."""
        return [
            {
                "name": self._name_of(each),
                "level": Level(each.holder.level).label if each.holder.level else "",
                "accuracy": each.accuracy,
                "url": self._link("review", player=each.number),
                "shown": each is self.shown,
            }
            for each in self.review.participants
        ]

    @property
    def grades(self) -> list[tuple[Grade, object, int]]:
        return [(grade, GRADE_WORDS[grade], self.shown.count(grade)) for grade in Grade]

    @property
    def mistakes(self) -> int:
        return self.shown.count(Grade.MISTAKE)

    @cached_property
    def chart(self) -> Chart:
        seat, lengths = self.shown.holder.index, self.sheet.lengths
        ends = [(lengths[n], chances[seat]) for n, chances in enumerate(self.review.round_ends, 1)]
        in_seat = [choice for choice in self.review.choices if choice.seat == seat]
        return chart_of(points_of(in_seat, self.shown.choices, ends), len(self.sheet.rules.sides))

    @property
    def marks(self) -> list[tuple[Any, str]]:
        return [(mark, self._replay_at(mark.point)) for mark in self.chart.marks]

    @property
    def every_choice(self) -> list[dict[str, Any]]:
        return [
            {
                "choice": choice,
                "played": spoken(parse_action(choice.played)),
                "grade": GRADE_WORDS[choice.gap.grade],
                "url": self.links(choice)["replay"],
            }
            for choice in self.shown.choices
        ]

    @cached_property
    def costliest(self) -> list[tuple[Moment, dict[str, str]]]:
        """The choices that lost most, with their links. Raises ValueError for a damaged round."""
        costly = (choice for choice in self.shown.choices if choice.gap.loss)
        ranked = sorted(costly, key=lambda choice: -choice.gap.loss)
        return [(self.moment(choice), self.links(choice)) for choice in ranked[:COSTLIEST]]

    def moment(self, choice: Choice) -> Moment:
        replay, moves = Replay.of(self.sheet, choice.round), choice.action - 1
        view = replay.positions[moves].view(choice.seat)
        return Moment(choice, view, replay.holders(moves), self.is_own)

    def links(self, choice: Choice) -> dict[str, str]:
        place = {"round": choice.round, "choice": choice.action}
        return {
            "again": self._link("review", player=self.shown.number, **place),
            "replay": self._replay_at(ChartPoint(choice.round, choice.action - 1, choice.chance)),
        }

    @cached_property
    def _viewer(self) -> Participant | None:
        """The viewer's participant. None on a shared device, where several share one player."""
        own = self.review.played_by(self.viewer_id)
        return own[0] if len(own) == 1 else None

    def _name_of(self, participant: Participant) -> str:
        return (own_name if participant is self._viewer else seat_name)(participant.holder)

    def _replay_at(self, point: ChartPoint) -> str:
        seat = self.shown.holder.index
        return self._link("replay", round=point.round, move=point.move, seat=seat)

    def _link(self, route: str, **query: int) -> str:
        return f"{self._addresses[route]}?{urlencode(query)}"

    @cached_property
    def _addresses(self) -> dict[str, str]:
        game = self.sheet.game
        return {to: reverse(to, args=[game.room.code, game.number]) for to in ("replay", "review")}
