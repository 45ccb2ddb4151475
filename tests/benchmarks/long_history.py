"""The history and statistics of a player with 2,000 games, beside those of one with 200."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client, override_settings

from games.services.people import players
from tests.benchmarks.figures import Figure, use_database
from tests.benchmarks.fill import fill, gather_friends
from tests.benchmarks.history import spread_games, time_page
from tests.history.playing import play_game
from tests.tables import Person, against_bots

PAGES = {"history": "/history/", "statistics": "/history/statistics/"}
FEW, MANY = 200, 2000
AMONG = 10_000
VISITS, PROCESSES = 21, 5
MOST = 1.5


async def figures(folder):
    for figure in await asyncio.to_thread(_measure, folder):
        yield figure


@override_settings(RATE_LIMITS=False)
def _measure(folder):
    use_database(database := folder / "history.sqlite3")
    call_command("migrate", verbosity=0)
    people = {own: _player_of(own - VISITS) for own in (FEW, MANY)}
    found = _compare(database, people, "new people in each game")
    for person in people.values():
        gather_friends(person.id)
    found += _compare(database, people, "the same ten people")
    connection.close()
    return found


def _compare(database, people, company):
    later, first = ({page: {own: [] for own in people} for page in PAGES} for _ in range(2))
    # They take turns, so that a change in the machine's speed touches both alike.
    for _ in range(VISITS):
        for own, person in people.items():
            play_game(against_bots(person, "easy", target=None))
            for page, url in PAGES.items():
                later[page][own].append(time_page(person.client, url).cpu)
    other = Person("Bo")
    play_game(against_bots(other, "easy", target=None))
    with ProcessPoolExecutor(1, get_context("spawn"), django.setup, max_tasks_per_child=1) as pool:
        for own, person in [*people.items()] * PROCESSES:
            visit = pool.submit(_first_visits, database, other.token, person.token)
            for page, seconds in visit.result().items():
                first[page][own].append(seconds)
    return [
        figure
        for page in PAGES
        for when, times in (("after a game", later[page]), ("first visit", first[page]))
        for figure in _figures(f"{page}, {when}, {company}", times)
    ]


def _first_visits(database, *tokens):
    """The last player's times in a new process. Those before them load its templates."""
    use_database(database)
    client = Client()
    for token in tokens:
        client.cookies[players.COOKIE] = token
        times = {page: time_page(client, url).cpu for page, url in PAGES.items()}
    return times


def _figures(name, times):
    few, many = (1000 * median(times[own]) for own in (FEW, MANY))
    yield Figure(f"{name}, {FEW} games", few, "ms")
    yield Figure(f"  with {MANY:,} games", many / few, "×", most=MOST)


def _player_of(games):
    fill(AMONG)
    person = Person("Ann")
    spread_games(person.id, AMONG, games)
    return person
