"""A database with a regular player, a club and an admin. Each count is multiplied by its size."""

from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.engine import Deal
from games.learning.exercises.library import puzzles
from games.models import Game
from games.reviews import services as reviews
from games.reviews.analysis import review_stretch, valuation
from games.services import due, rounds
from tests.benchmarks.figures import use_database
from tests.benchmarks.fill import fill, gather_friends
from tests.benchmarks.history import spread_games
from tests.daily.days import store
from tests.days.playing import begun
from tests.learning.trying import try_puzzle
from tests.nights.running import RealEvening
from tests.pads.keeping import KeptPad
from tests.tables import Person, against_bots, play_game, play_round, start_next_round

STORED_GAMES, OWN_GAMES, WAITING_GAMES = 1000, 50, 2
TARGET = 50  # Of a game, which takes about as many rounds as it has tens.
PUZZLES, PAD_ROUNDS, CLUB, NIGHTS = 30, 8, 6, 3


@contextmanager
def seeded_deals():
    """Deals, and the bots' choices, that are the same in every take."""
    random = Random(0)
    with (
        patch.object(rounds, "shuffle", lambda rules, n: Deal.shuffled(rules, random, n)),
        patch.object(due, "Random", lambda: random),
    ):
        yield


class Site:
    def __init__(self, folder, size):
        self.folder = folder
        self.club_size, self.pad_rounds = CLUB * size, PAD_ROUNDS * size
        folder.mkdir()
        self.open()
        call_command("migrate", verbosity=0)
        fill(STORED_GAMES * size)
        self.ann = ann = Person("Ann")
        spread_games(ann.id, STORED_GAMES * size, OWN_GAMES * size)
        gather_friends(ann.id)
        for _ in range(WAITING_GAMES * size):
            begun(ann, Person("Bo"))
        with seeded_deals():
            self.finished = against_bots(ann, "easy", target=TARGET * size)
            length = play_game(self.finished).position.start.number
            self.unfinished = against_bots(ann, "easy", target=500)
            for _ in range(length * 2 // 3):
                play_round(self.unfinished)
                start_next_round(self.unfinished)
        self._review(length)
        for number in range(min(PUZZLES * size, len(puzzles()))):
            try_puzzle(ann.client, number, rightly=number % 3 > 0)
        store(timezone.localdate())
        self.pad = KeptPad(ann, target=500).enter(*[(1, 0), (0, 1)] * (self.pad_rounds // 2))
        self.season = RealEvening(self.club_size).start().settle()
        for _ in range(NIGHTS * size - 1):
            self.season = self.season.again().start().settle()
        self.admin = Client()
        self.admin.force_login(User.objects.create_superuser("boss"))

    def open(self):
        use_database(self.folder / "dominoes.sqlite3")

    def _review(self, length):
        review = reviews.ask_for(Game.objects.get(room__code=self.finished), 0, length)
        with patch.object(valuation, "EFFORT", 0.3):
            while not review.is_done:
                job = reviews.job_of(review.pk)
                reviews.store(job, review_stretch(job.dealt, job.actions, job.seat, job.done))
                review.refresh_from_db()
