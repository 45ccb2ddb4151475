"""A review, as its page shows it for one of those who played."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from games.engine import parse_action
from games.history.replays import Replay
from games.history.score_sheets import ScoreSheet
from games.models import Level
from games.render.hints import spoken
from games.render.words import own_name, seat_name
from games.reviews.analysis import Choice, Grade
from games.reviews.loading import GameReview, Participant

from .chart import Chart, ChartPoint, chart_of, points_of
from .moments import GRADE_WORDS, Moment


@dataclass(frozen=True)
class ReviewPage:
    sheet: ScoreSheet
    review: GameReview
    shown: Participant
    viewer_id: int | None
    _replays: dict[int, Replay] = field(default_factory=dict, init=False)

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
    def own_url(self) -> str | None:
        """The address of the viewer's own review, if this is someone else's."""
        viewer = self._viewer
        return self._link("review", player=viewer.number) if viewer and not self.is_own else None

    @property
    def cards(self) -> list[dict[str, Any]]:
        """Everyone, with a link to their own review, and their accuracy if that is done."""
        return [
            {
                "name": self._name_of(each),
                "level": Level(each.holder.level).label if each.holder.level else "",
                "is_reviewed": each.review is not None,
                "accuracy": each.accuracy,
                "url": self._link("review", player=each.number),
                "shown": each is self.shown,
            }
            for each in self.review.participants
        ]

    @property
    def grades(self) -> list[tuple[Grade, object, int]]:
        return [(grade, GRADE_WORDS[grade], len(self.shown.graded(grade))) for grade in Grade]

    @property
    def lost_anything(self) -> bool:
        return any(choice.gap.cost for choice in self.shown.choices)

    @cached_property
    def chart(self) -> Chart:
        seat, lengths = self.shown.holder.index, self.sheet.lengths
        assert self.shown.review
        ends = [(lengths[n], chance) for n, chance in enumerate(self.shown.review.round_ends, 1)]
        in_seat = [choice for choice in self.review.choices if choice.seat == seat]
        return chart_of(points_of(in_seat, self.shown.choices, ends), len(self.sheet.rules.sides))

    @cached_property
    def marks(self) -> list[tuple[Any, str]]:
        return [(mark, self._replay_at(mark.point)) for mark in self.chart.marks]

    @property
    def every_choice(self) -> list[dict[str, Any]]:
        return [self._line(choice, self._replay_of(choice)) for choice in self.shown.choices]

    @property
    def mistakes(self) -> list[tuple[Moment, dict[str, str]]]:
        """Every mistake with its links, the costliest first. Raises ValueError if damaged."""
        ranked = sorted(self.shown.graded(Grade.MISTAKE), key=lambda each: -each.gap.cost)
        return [(self.moment(each), self.links(each)) for each in ranked]

    @cached_property
    def inaccuracies(self) -> list[dict[str, Any]]:
        graded = self.shown.graded(Grade.INACCURACY)
        return [self._line(each, self._again(each, play=each.played, why=1)) for each in graded]

    def moment(self, choice: Choice) -> Moment:
        if choice.round not in self._replays:
            self._replays[choice.round] = Replay.of(self.sheet, choice.round)
        replay, moves = self._replays[choice.round], choice.action - 1
        view = replay.positions[moves].view(choice.seat)
        return Moment(choice, view, replay.holders(moves), self.is_own)

    def links(self, choice: Choice) -> dict[str, str]:
        return {"again": self._again(choice), "replay": self._replay_of(choice)}

    def _again(self, choice: Choice, **more: int | str) -> str:
        place = {"round": choice.round, "choice": choice.action}
        return self._link("review", player=self.shown.number, **place, **more)

    def _replay_of(self, choice: Choice) -> str:
        return self._replay_at(ChartPoint(choice.round, choice.action - 1, choice.chance))

    def _line(self, choice: Choice, url: str) -> dict[str, Any]:
        return {
            "choice": choice,
            "played": spoken(parse_action(choice.played)),
            "grade": GRADE_WORDS[choice.gap.grade],
            "url": url,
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

    def _link(self, route: str, **query: int | str) -> str:
        return f"{self._addresses[route]}?{urlencode(query)}"

    @cached_property
    def _addresses(self) -> dict[str, str]:
        game = self.sheet.game
        return {to: reverse(to, args=[game.room.code, game.number]) for to in ("replay", "review")}
