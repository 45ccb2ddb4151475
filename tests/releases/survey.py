"""All that a server shows of a release's games. The release and today's code get the same visit."""

import csv
import io
import json
from collections import Counter

from tests.releases import pages
from tests.releases.visitors import Admin, Visitor

TOPICS = (
    "tables", "score_sheets", "games_to_resume", "history", "statistics", "settings",
    "records", "admin_csv", "admin_records",
)  # fmt: skip


def survey(port, cast):
    """Facts by topic, and then by the name that `cast` gives to a room, a game or a browser."""
    browsers = {name: Visitor(port, cookies) for name, cookies in cast["browsers"].items()}
    labels = {room["code"]: label for label, room in cast["rooms"].items()}
    shown = {topic: {} for topic in TOPICS}
    _as_admin(shown, Admin(port, **cast["admin"]), labels)
    for name, browser in browsers.items():
        _as_player(shown, name, browser, labels)
    for label, room in cast["rooms"].items():
        _in_room(shown, label, room, browsers)
    return shown


def download(visitor, code, number=None):
    game = f"{number}/" if number else ""
    return json.loads(visitor.get(f"/g/{code}/{game}record.json"))


def _as_admin(shown, admin, labels):
    for row in csv.DictReader(io.StringIO(admin.act("export_csv", expected=200))):
        shown["admin_csv"][f"{labels[row['room']]}, game {row['game']}"] = row
    for record in map(json.loads, admin.act("export_records", expected=200).splitlines()):
        game = f"{labels[record['room']]}, game {record['game']}"
        shown["admin_records"][game] = record
        shown["records"][game] = download(Visitor(admin.port), record["room"], record["game"])


def _as_player(shown, name, browser, labels):
    shown["games_to_resume"][name] = [labels[code] for code in pages.rooms_linked(browser.get("/"))]
    shown["settings"][name] = pages.settings(browser.get("/settings/"))
    for kind, query in (("without help", ""), ("with help", "?assisted=1")):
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
    for name in room["viewers"][:1]:
        shown["score_sheets"][label] = pages.score_sheet(browsers[name].get(f"/g/{code}/scores/"))
