"""Asking for a seat's review, and storing it a stretch at a time from any process.

What keeps a review whole is that a stretch is stored only if it begins where the stored ones end.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from django.dispatch import Signal
from django.utils import timezone

from games.engine import Position
from games.models import Accuracy, Chooser, Game, Review, ReviewedChoice, Room, Round
from games.services.changes import writing
from games.services.leases import LeaseQueue
from games.snapshots.holders import Holders

from .analysis import Grade, Stretch
from .loading import GameReview

QUEUE = LeaseQueue(Review, lease=timedelta(seconds=5), longest_lease=timedelta(seconds=10))
NOT_BY_HOLDER = Chooser.TIME_OUT, Chooser.STAND_IN

review_asked = Signal()
# Sent in the review's transaction for each player who held its seat, with `review`, `player_id`
# and their `mistakes`. It is sent again, with all of them, when later rounds have been added.
seat_reviewed = Signal()


class Job(NamedTuple):
    """The next round of a review, with what a worker needs to carry on with it."""

    review_id: int
    game: Game
    seat: int
    dealt: Position
    actions: list[str]
    choosers: list[str]
    done: int


def ask_for(game: Game, seat: int, rounds: int) -> Review:
    """Have a seat reviewed for so many rounds. Raises Game.DoesNotExist if it has just gone."""
    with _under_rooms_lock(game):
        Game.objects.only("pk").get(pk=game.pk)
        review, _ = Review.objects.get_or_create(game=game, seat=seat, defaults={"rounds": 0})
        review.rounds = max(review.rounds, rounds)
        if not review.is_done:
            review.due_at = review.due_at or timezone.now()
        review.save()
    review_asked.send(None)
    return review


def job_of(review_id: int) -> Job:
    """The review's next round, and how many of its moves are done.

    Raises ValueError if the game is damaged, and ObjectDoesNotExist if it has gone.
    """
    review = Review.objects.select_related("game__room").get(pk=review_id)
    finished = Round.objects.filter(game=review.game, ended_at__isnull=False)
    round_ = finished.get(number=len(review.round_ends) + 1)
    moves = round_.moves.values_list("action", "chooser")
    actions, choosers = [action for action, _ in moves], [chooser for _, chooser in moves]
    dealt = round_.as_dealt(review.game.checked_rules())
    return Job(review_id, review.game, review.seat, dealt, actions, choosers, review.moves)


def store(job: Job, stretch: Stretch) -> None:
    with _under_rooms_lock(job.game):
        review = Review.objects.filter(pk=job.review_id).first()
        began_at = job.dealt.start.number - 1, job.done
        if review is None or (len(review.round_ends), review.moves) != began_at:
            return
        ReviewedChoice.objects.bulk_create(
            ReviewedChoice(
                review=review,
                by_holder=job.choosers[choice.action - 1] not in NOT_BY_HOLDER,
                **{**choice._asdict(), "gaps": list(choice.gaps.items())},
            )
            for choice in stretch.choices
        )
        if stretch.round_end is None:
            review.moves = stretch.moves
        else:
            review.moves = 0
            review.round_ends.append(stretch.round_end)
        review.due_at = None if review.is_done else timezone.now()
        review.save()
        if review.is_done:
            _store_accuracies(review)


def keep_lease(review_id: int) -> None:
    with writing():
        QUEUE.renew(pk=review_id)


def give_up_on(review_id: int) -> None:
    with writing():
        Review.objects.filter(pk=review_id).update(due_at=None)


@contextmanager
def _under_rooms_lock(game: Game) -> Iterator[None]:
    """Lock the game's room, as deleting does, so that no row is added to a game half gone."""
    with writing(game.room.code):
        list(Room.objects.select_for_update().filter(pk=game.room_id).values("pk"))
        yield


def _store_accuracies(review: Review) -> None:
    """Store the accuracy of each who held the seat, unless several people shared one device."""
    stored = GameReview(Holders(review.game))
    stored.read([review])
    for each in stored.participants:
        if len(stored.played_by(each.holder.player_id)) == 1 and each.choices:
            Accuracy.objects.update_or_create(
                sitting_id=each.sitting_id, defaults={"percent": each.accuracy}
            )
            player_id, mistakes = each.holder.player_id, each.graded(Grade.MISTAKE)
            seat_reviewed.send(None, review=review, player_id=player_id, mistakes=mistakes)
