"""All that a server shows of a release's games. The release and today's code get the same visit."""

import csv
import io
import json
from collections import Counter, defaultdict

from tests.releases import pages
from tests.releases.visitors import Admin, Visitor

SEAT_STAGES = ("asked-for", "taken-over")


def survey(port, cast):
    """Facts by topic, and then by the name that `cast` gives to a room, a game or a browser.

    A topic is there only if the cast has something for it: release 1.0 had no nights.
    """
    browsers = {name: Visitor(port, cookies) for name, cookies in cast["browsers"].items()}
    labels = {room["code"]: label for label, room in cast["rooms"].items()}
    # While its date lasts, a daily try is closed to strangers.
    owners = {
        room["code"]: browsers[room["people"][0]]
        for room in cast["rooms"].values()
        if room["stage"] == "daily"
    }
    shown = defaultdict(dict)
    _as_admin(shown, Admin(port, **cast["admin"]), labels, owners)
    for name, browser in browsers.items():
        _as_player(shown, name, browser, labels)
    for label, room in cast["rooms"].items():
        _in_room(shown, label, room, browsers)
        if room.get("reviewed"):
            _of_review(shown, label, room, browsers)
        if room["stage"] == "daily":
            _of_daily_try(shown, label, room, browsers)
    if nights := cast.get("nights"):
        for label, night in nights.items():
            _at_night(shown, label, night["code"], browsers[night["organiser"]])
        labels |= {night["code"]: label for label, night in nights.items()}
        for name, browser in browsers.items():
            _own_nights(shown, name, browser, labels)
    return dict(shown)


def download(visitor, code, number=None):
    game = f"{number}/" if number else ""
    return json.loads(visitor.get(f"/g/{code}/{game}record.json"))


def _as_admin(shown, admin, labels, owners):
    for row in csv.DictReader(io.StringIO(admin.act("export_csv", expected=200))):
        shown["admin_csv"][f"{labels[row['room']]}, game {row['game']}"] = row
    for record in map(json.loads, admin.act("export_records", expected=200).splitlines()):
        game = f"{labels[record['room']]}, game {record['game']}"
        shown["admin_records"][game] = record
        visitor = owners.get(record["room"], Visitor(admin.port))
        shown["records"][game] = download(visitor, record["room"], record["game"])


def _as_player(shown, name, browser, labels):
    shown["games_to_resume"][name] = [labels[code] for code in pages.rooms_linked(browser.get("/"))]
    shown["settings"][name] = pages.settings(browser.get("/you/") + browser.get("/settings/"))
    for kind, query in (("without help", "?unassisted=1"), ("with help", "?assisted=1")):
        page = browser.get(f"/history/statistics/{query}")
        shown["statistics"][f"{name}, {kind}"] = pages.statistics(page)
    games, query = [], ""
    while query is not None:
        more, query = pages.history(browser.get(f"/history/{query}"))
        games += more
    order, counts = [], Counter()
    for game in reversed(games):
        order.append(label := labels[game.pop("room")])
        counts[label] += 1
        shown["history"][f"{name}: {label}, entry {counts[label]}"] = game
    shown["history"][f"{name}, oldest first"] = order


def _in_room(shown, label, room, browsers):
    code = room["code"]
    for name in room["viewers"]:
        table = pages.Table(browsers[name].get(f"/g/{code}/"))
        facts = browsers[name].uncovered(code, table).facts()
        shown["tables"][f"{name}: {label}"] = facts | {"state": table.state}
        if room["stage"] in SEAT_STAGES:
            shown["seat_requests"][f"{name}: {label}"] = table.seat_requests()
    for name in room["viewers"][:1]:
        shown["score_sheets"][label] = pages.score_sheet(browsers[name].get(f"/g/{code}/scores/"))


def _of_review(shown, label, room, browsers):
    browser = browsers[name := room["people"][0]]
    shown["reviews"][label] = pages.review(browser.get(f"/g/{room['code']}/review/"))
    shown["accuracy_over_time"][name] = pages.accuracy_over_time(
        browser.get("/history/statistics/?unassisted=1")
    )


def _of_daily_try(shown, label, room, browsers):
    for name in room["people"]:
        page = browsers[name].get(f"/daily/?date={room['date']}")
        shown["daily_deals"][f"{name}: {label}"] = pages.daily_deal(page)
        shown["streaks"][name] = pages.streak(page)


def _at_night(shown, label, code, organiser):
    night = pages.Night(organiser.get(f"/n/{code}/"))
    shown["nights"][label] = night.facts()
    shown["standings"][label] = pages.standings(organiser.get(f"/n/{code}/standings.csv"))
    for (round_number, number), table in sorted(night.tables().items()):
        shown["night_tables"][f"{label}, round {round_number}, table {number}"] = table


def _own_nights(shown, name, browser, labels):
    for code in pages.nights_linked(browser.get("/club/")):
        part = pages.Night(browser.get(f"/n/{code}/")).own_part()
        table = part["table"] and labels[part["table"]]
        shown["own_nights"][f"{name}: {labels[code]}"] = part | {"table": table}
