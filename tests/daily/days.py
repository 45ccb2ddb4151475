"""Daily deals for tests, and playing them as a browser would."""

import re
from datetime import UTC, date, datetime, timedelta
from random import Random

from games.daily import services as daily
from games.daily.challenge import RULES, Challenge
from games.engine import Deal
from games.services import rounds
from games.services.changes import changing
from games.services.people import accounts
from games.web import preferences, time_zones

FIRST = date(2090, 3, 10)
PAR = 37


def day(number):
    return FIRST + timedelta(days=number)


def store(when):
    deal = Deal.shuffled(RULES, Random(when.toordinal()))
    return daily.store_deal(when, Challenge(deal, PAR, medium=4, easy=-19))


def move_to(person, zone):
    person.client.cookies[time_zones.COOKIE] = zone


def start(person, when=None):
    """The code of the room that Start leads to; None if it leads back to the page."""
    if preferences.COOKIE not in person.client.cookies:
        person.client.cookies[preferences.COOKIE] = "pace=instant"
    answer = person.client.post("/daily/", {"date": when.isoformat()} if when else {})
    assert answer.status_code == 302
    room = re.fullmatch(r"/g/(\w+)/", answer.url)
    return room[1] if room else None


def finish(code, choose=lambda view: view.choices[0]):
    """Play to the end, both seats choosing so. Returns the player's margin."""
    with changing(code) as change:
        while seat := change.snapshot.seat_to_act:
            rounds.move(change, choose(change.position.view(seat.index)), seat.level or "person")
    return change.position.scores[0] - change.position.scores[1]


def page(person, when=None):
    answer = person.client.get("/daily/", {"date": when.isoformat()} if when else {})
    assert answer.status_code == 200
    return answer


def words(answer):
    return " ".join(re.sub(r"<[^>]*>", " ", answer.text).split())


def streak(person):
    """As the page gives it. The home page must agree."""
    shown = re.search(r"(\d+) days? in a row", words(page(person)))
    at_home = re.search(r"(\d+) days? ", words(person.client.get("/")))
    assert (shown and shown[1]) == (at_home and at_home[1])
    return int(shown[1]) if shown else 0


def link(keeper, other):
    assert accounts.use_link(accounts.issue_link(keeper.id), other.token)


def zone_at_noon():
    """For tests on a real clock, which must not run into a midnight."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
