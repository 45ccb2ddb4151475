"""The statistics page of a player with 2,000 games, beside that of one with 200."""

import asyncio
from statistics import median

from django.core.management import call_command
from django.db import connection

from tests.benchmarks.figures import Figure, use_database
from tests.benchmarks.fill import fill
from tests.benchmarks.history import spread_games, time_page
from tests.history.playing import play_game
from tests.tables import Person, against_bots

PAGE = "/history/statistics/"
FEW, MANY = 200, 2000
AMONG = 10_000
VISITS = 21


async def figures(folder):
    for figure in await asyncio.to_thread(_measure, folder):
        yield figure


def _measure(folder):
    use_database(folder / "history.sqlite3")
    call_command("migrate", verbosity=0)
    people = {own: _player_of(own - VISITS // 2) for own in (FEW, MANY)}
    Person("Bo").client.get(PAGE)  # Loads the templates.
    first = {own: time_page(person.client, PAGE) for own, person in people.items()}
    later = {own: [] for own in people}
    # They take turns, so that a change in the machine's speed touches both alike.
    for _ in range(VISITS):
        for own, person in people.items():
            play_game(against_bots(person, "easy", target=None))
            later[own].append(time_page(person.client, PAGE).wall)
    connection.close()
    ms = {own: 1000 * median(times) for own, times in later.items()}
    return [
        *(Figure(f"statistics after a finished game, {own:,} games", ms[own], "ms") for own in ms),
        Figure(f"statistics with {MANY:,} games, against {FEW}", ms[MANY] / ms[FEW], "×", most=2),
        Figure(f"a process's first visit, {MANY:,} games", 1000 * first[MANY].wall, "ms"),
    ]


def _player_of(games):
    fill(AMONG)
    person = Person("Ann")
    spread_games(person.id, AMONG, games)
    return person
