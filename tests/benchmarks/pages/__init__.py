"""Every page, form, push and command, on usual input and on ten times that."""

import asyncio
import re
from collections import defaultdict
from statistics import median

from django.db import connection
from django.test import override_settings
from django.urls import get_resolver

from tests.benchmarks.figures import Figure

from . import club, commands, people, tables
from .site import Site, seeded_deals
from .stopwatch import timing

TAKES = 5
HOME = "GET /"
MOST_BESIDE_HOME, MOST_GROWTH = 3, 2
# These show, export or act on all of their input, so they may grow with it.
WHOLE = (
    r"\.csv|record\.json|print/|/log/|/scores/|/re(view|play)/$",
    r" /s/|GET /p/<code>/$",
    r"GET /admin/(games/night/|games/(game|night|pad)/.*change/)?$",
    r"GET /n/<code>/(screen/|who-came/|rounds/.*|results/<int:round_number>/)?$",
    r"GET /n/<code>/players/<int:entrant_id>/$",  # It offers every other name, to join or pair.
    r"POST /n/<code>/(next|add|again|who-came|results/<int:round_number>)/$",
    r"POST /n/<code>/(call-time|cancel-call|add-time)/$",
)


async def figures(folder):
    for figure in await asyncio.to_thread(_measure, folder):
        yield figure


@override_settings(RATE_LIMITS=False)
def _measure(folder):
    usual, large = sites = [Site(folder / str(size), size) for size in (1, 10)]
    times = {site: defaultdict(list) for site in sites}
    # They take turns, so that a change in the machine's speed touches both alike.
    for take in range(TAKES + 1):
        for site in sites:
            site.open()
            site.ann.client.get("/")  # A new connection has first to read the schema.
            with timing(times[site] if take else defaultdict(list)):  # The first loads templates.
                _visit_everything(site)
    connection.close()
    few, many = ({name: median(ms) for name, ms in times[site].items()} for site in sites)
    found = [Figure("the home page", few[HOME], "ms"), *_untimed(few)]
    for name in sorted(few, key=few.get, reverse=True):
        most = None if re.search("|".join(WHOLE), name) else MOST_GROWTH
        found.append(Figure(name[-66:], few[name] / few[HOME], "×", MOST_BESIDE_HOME))
        found.append(Figure("    on ten times the input", many[name] / few[name], "×", most))
    return found + list(commands.figures(usual, large))


def _visit_everything(site):
    for visit in people.VISITS + tables.VISITS + club.VISITS:
        with seeded_deals():
            visit(site)


def _untimed(timed):
    routes = {name.split()[1] for name in timed}
    left = [route for route in _routes(get_resolver().url_patterns, "/") if route not in routes]
    left = [route for route in left if not route.startswith("/admin/")]
    yield Figure(f"addresses that were not timed {' '.join(left)}", len(left), most=0)


def _routes(patterns, start):
    for each in patterns:
        route = start + str(each.pattern)
        yield from _routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]
