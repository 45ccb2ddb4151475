"""What every release stored opens whole in today's code, shows what it showed, and plays on."""

import io
import json
from random import Random
from typing import NamedTuple

import pytest
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader

from tests.hosting.backends import Postgres
from tests.releases import pages
from tests.releases.release import STEP, Release, differences
from tests.releases.survey import SEAT_STAGES, download, survey
from tests.releases.visitors import Party, Visitor
from tests.servers import Server, dominoes

RELEASES = Release.all()


def sqlite_file(release, folder, new_postgresql):
    release.copy_database(folder / "dominoes.sqlite3")
    return {}


def postgresql_database(release, folder, new_postgresql):
    release.copy_postgresql(url := new_postgresql())
    return {"DATABASE_URL": url}


def backup_on_sqlite(release, folder, new_postgresql):
    release.copy_backup(folder / "backup.gz")
    return _restore(folder)


def backup_on_postgresql(release, folder, new_postgresql):
    release.copy_backup(folder / "backup.gz")
    return _restore(folder, DATABASE_URL=new_postgresql())


def backup_made_after_upgrading(release, folder, new_postgresql):
    with Server(folder, **(settings := postgresql_database(release, folder, new_postgresql))):
        _run(folder, "backup", folder / "backup.gz", **settings)
    return _restore(folder)


def _restore(folder, **settings):
    _run(folder, "restore", folder / "backup.gz", **settings)
    return settings


def _run(folder, *arguments, **settings):
    done = dominoes(folder, *arguments, **settings)
    assert done.returncode == 0, done.stderr.decode()


def _opening(release, way):
    name = f"{release.folder.name}-{way.__name__}"
    marks = [pytest.mark.xdist_group(name), pytest.mark.slow]
    return pytest.param((release, way), id=name, marks=marks)


UPGRADES = (sqlite_file, postgresql_database)
RESTORES = (backup_on_sqlite, backup_on_postgresql, backup_made_after_upgrading)


class Site(NamedTuple):
    release: Release
    way: object
    server: Server
    shown: dict  # Surveyed before any test plays on.

    def browser(self, name):
        return Visitor(self.server.port, self.release.cast["browsers"][name])

    def party(self, room):
        return Party(room["code"], [self.browser(name) for name in room["people"]], Random(0))

    def rooms(self, stage):
        rooms = self.release.cast["rooms"].items()
        return {label: room for label, room in rooms if room["stage"] == stage}


def _ways(release):
    """An older release's backup is restored in one way. The newest covers what differs after."""
    return UPGRADES + (RESTORES if release is RELEASES[0] else RESTORES[:1])


def _openings(releases):
    return [_opening(release, way) for release in releases for way in _ways(release)]


def sites_with(topic):
    """Run a test only for the releases that have this topic.

    Those are the newest, which come first, so each keeps its place among the fixture's parameters.
    That is how pytest knows to start one server for all of a site's tests.
    """
    releases = [release for release in RELEASES if topic in release.shown]
    assert releases, f"no release has {topic}"
    return pytest.mark.parametrize("site", _openings(releases), indirect=True)


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as backend:
        yield backend


@pytest.fixture(scope="module", params=_openings(RELEASES))
def site(request, tmp_path_factory):
    release, way = request.param
    folder = tmp_path_factory.mktemp("release")
    settings = way(release, folder, lambda: request.getfixturevalue("postgres").new_database())
    with Server(folder, **settings) as server:
        yield Site(release, way, server, survey(server.port, release.cast))


@pytest.fixture
def summary_of(tmp_path):
    def replay(record):
        (file := tmp_path / "record.json").write_text(json.dumps(record))
        call_command("replay", file, "--json", stdout=(printed := io.StringIO()))
        return json.loads(printed.getvalue())

    return replay


def assert_same(then, now, place):
    assert then, f"the release left nothing of {place} to compare"
    if found := differences(then, now, place):
        pytest.fail("\n".join(found), pytrace=False)


def test_the_host_is_told_of_an_upgrade_only_when_there_is_one(site):
    told = "Upgrading the database" in site.server.log.read_text()
    is_behind = not site.release.migrations.issuperset(MigrationLoader(None).graph.leaf_nodes())
    assert told == (is_behind and site.way in UPGRADES)


def test_the_site_shows_what_the_release_showed(site):
    found = []
    for topic in sorted(site.release.shown.keys() - {"summaries"}):
        then, now = site.release.shown[topic], site.shown.get(topic, {})
        assert then, f"the release left nothing of {topic} to compare"
        found += differences(then, now, topic)
        found += [f"{topic}{STEP}{key}: is new" for key in sorted(now.keys() - then.keys())]
    if found:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.folder.name)
def test_a_record_that_the_release_wrote_replays_as_it_did(release, summary_of):
    summaries = {game: summary_of(record) for game, record in release.records.items()}
    assert_same(release.shown["summaries"], summaries, "summaries")


def test_a_record_downloaded_today_replays_as_the_releases_did(site, summary_of):
    summaries = {game: summary_of(record) for game, record in site.shown["records"].items()}
    assert_same(site.release.shown["summaries"], summaries, "summaries")


def test_a_room_at_each_stage_plays_on(site, summary_of):
    for label in _one_at_each_stage(site.release):
        _play_on(site, label, summary_of)


@pytest.mark.slow
def test_the_other_rooms_play_on(site, summary_of):
    """The ways of opening share them out, since a round in every room takes about a minute."""
    others = sorted(_ordinary_rooms(site.release).keys() - _one_at_each_stage(site.release))
    ways = _ways(site.release)
    assert len(others) >= len(ways)
    for label in others[ways.index(site.way) :: len(ways)]:
        _play_on(site, label, summary_of)


def test_a_released_browser_starts_a_new_game_beside_its_old_ones(site):
    name, cookies = next(iter(site.release.cast["browsers"].items()))
    browser = Visitor(site.server.port, cookies)
    code = browser.post("/games/", mode="bots").headers["Location"].split("/")[2]
    (newest, *older), _ = pages.history(browser.get("/history/"))
    assert newest["room"] == code
    assert older, f"{name} has lost their games"


@sites_with("nights")
def test_a_night_finishes_its_tables_and_starts_its_next_round(site):
    nights = site.release.shown["nights"]
    unfinished = [label for label, night in nights.items() if not night["winners"]]
    assert unfinished
    for label in unfinished:
        _play_night_on(site, label)


@sites_with("streaks")
def test_finishing_a_daily_try_adds_a_day_to_the_streak(site):
    shown = site.release.shown
    tries = [
        room
        for label, room in site.rooms("daily").items()
        if shown["records"][f"{label}, game 1"]["status"] == "playing"
    ]
    assert tries
    for room in tries:
        site.party(room).finish_game()
        name = room["people"][0]
        page = site.browser(name).get(f"/daily/?date={room['date']}")
        assert pages.streak(page)["days"] == shown["streaks"][name]["days"] + 1 > 1
        assert pages.daily_deal(page)["margin"] is not None


@sites_with("seat_requests")
def test_a_request_for_a_seat_can_still_be_agreed_to(site):
    (room,) = site.rooms("asked-for").values()
    party, asker = site.party(room), site.browser(room["asker"])
    party.finish_round()
    assert not asker.look(party.code).tiles("#hand")

    (member,) = party.people[0].look(party.code).askers
    party.people[0].do(party.code, "answer", member=member, agree=1)
    party.people.append(asker)
    party.reach_a_round()

    assert party.move()
    assert asker.look(party.code).tiles("#hand")


@sites_with("seat_requests")
def test_a_seat_that_was_taken_over_can_still_be_taken_back(site):
    ((label, room),) = site.rooms("taken-over").items()
    assert site.release.shown["tables"][f"{room['asker']}: {label}"]["hand"]

    table = site.browser(room["absent"]).do(room["code"], "take-back")

    assert not table.tiles("#hand")  # Someone else has seen them.
    assert not site.browser(room["asker"]).look(room["code"]).tiles("#hand")
    party = site.party({**room, "people": [room["people"][0], room["absent"]]})
    party.finish_round()
    party.reach_a_round()
    assert site.browser(room["absent"]).look(room["code"]).tiles("#hand")


def _play_night_on(site, label):
    cast, shown = site.release.cast, site.release.shown
    path = f"/n/{cast['nights'][label]['code']}/"
    organiser = site.browser(cast["nights"][label]["organiser"])
    before = pages.Night(organiser.get(path)).tables()
    playing = {place for place, table in before.items() if table["decision"] == "playing"}
    number = max((round_number for round_number, _ in before), default=0)

    for name, room in site.rooms("night").items():
        if room["night"] == label and shown["records"][f"{name}, game 1"]["status"] == "playing":
            site.party(room).finish_game()
    standings = pages.standings(organiser.get(f"{path}standings.csv"))
    organiser.post(f"{path}next/", round=number + 1)

    after = pages.Night(organiser.get(path)).tables()
    assert {row["played"] for row in standings} == {str(number)}, label
    for place, table in before.items():
        if place in playing:
            assert after[place]["decision"] == "played", label
        else:
            assert after[place] == table, label
    seated = [
        name
        for place in after.keys() - before.keys()
        for side in after[place]["sides"]
        for name in side["names"]
    ]
    assert all(seated.count(row["name"]) == 1 for row in standings), label
    phones = [
        site.browser(name)
        for name in cast["browsers"]
        if shown["own_nights"].get(f"{name}: {label}", {}).get("entered")
    ]
    assert phones, label
    for phone in phones:
        assert phone.look(pages.Night(phone.get(path)).own_part()["table"]).tiles("#hand"), label
    assert "Traceback" not in site.server.log.read_text()


def _ordinary_rooms(release):
    """Those that their people can play on in at any stage. The rest have tests of their own."""
    rooms = release.cast["rooms"].items()
    special = ("night", "daily", *SEAT_STAGES)
    return {label: room for label, room in rooms if room["stage"] not in special}


def _one_at_each_stage(release):
    rooms = list(_ordinary_rooms(release).items())
    Random(0).shuffle(rooms)
    return list({room["stage"]: label for label, room in rooms}.values())


def _play_on(site, label, summary_of):
    """Play to the end of a round, by way of a rematch, a start or a deal if need be."""
    shown, party = site.release.shown, site.party(site.release.cast["rooms"][label])
    host = party.people[0]
    number = max(
        int(row["game"]) for row in shown["admin_csv"].values() if row["room"] == party.code
    )
    stored = shown["records"][f"{label}, game {number}"]

    party.reach_a_round()
    party.finish_round()

    if stored["status"] in ("lobby", "playing"):
        record = download(host, party.code, number)
        assert not differences(stored["rounds"], record["rounds"][:-1], label)
        dealt = shown["score_sheets"].get(label, {}).get("fingerprints", [])
        assert [each["fingerprint"] for each in record["rounds"]][: len(dealt)] == dealt, label
    else:
        assert not differences(stored, download(host, party.code, number), label)
        record = download(host, party.code, number + 1)
        assert record["rounds"], label  # Two, if a bot's lead blocked the first at once.
    assert not differences(stored["rules"], record["rules"], label)
    totals = pages.score_sheet(host.get(f"/g/{party.code}/scores/"))["totals"]
    assert totals, label
    assert totals == summary_of(record)["scores"][: len(totals)], label
    assert "Traceback" not in site.server.log.read_text()
