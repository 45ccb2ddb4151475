"""What every release stored opens whole in today's code, shows what it showed, and plays on."""

import io
import json
from random import Random
from typing import NamedTuple

import pytest
from django.core.management import call_command

from tests.hosting.backends import Postgres
from tests.releases import pages
from tests.releases.release import Release, differences
from tests.releases.survey import TOPICS, download, survey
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


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as backend:
        yield backend


@pytest.fixture(
    scope="module",
    params=[_opening(release, way) for release in RELEASES for way in UPGRADES + RESTORES],
)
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
    assert told == (site.way in UPGRADES)


@pytest.mark.parametrize("topic", TOPICS)
def test_the_site_shows_what_the_release_showed(site, topic):
    assert_same(site.release.shown[topic], site.shown[topic], topic)
    assert site.shown[topic].keys() == site.release.shown[topic].keys()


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
    others = sorted(site.release.cast["rooms"].keys() - _one_at_each_stage(site.release))
    ways = UPGRADES + RESTORES
    for label in others[ways.index(site.way) :: len(ways)]:
        _play_on(site, label, summary_of)


def test_a_released_browser_starts_a_new_game_beside_its_old_ones(site):
    name, cookies = next(iter(site.release.cast["browsers"].items()))
    browser = Visitor(site.server.port, cookies)
    code = browser.post("/games/", mode="bots").headers["Location"].split("/")[2]
    (newest, *older), _ = pages.history(browser.get("/history/"))
    assert newest["room"] == code
    assert older, f"{name} has lost their games"


def _one_at_each_stage(release):
    rooms = list(release.cast["rooms"].items())
    Random(0).shuffle(rooms)
    return list({room["stage"]: label for label, room in rooms}.values())


def _play_on(site, label, summary_of):
    """Play to the end of a round, by way of a rematch, a start or a deal if need be."""
    cast, shown = site.release.cast, site.release.shown
    room = cast["rooms"][label]
    people = [Visitor(site.server.port, cast["browsers"][name]) for name in room["people"]]
    party, host = Party(room["code"], people, Random(0)), people[0]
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
        assert len(record["rounds"]) == 1, label
    assert not differences(stored["rules"], record["rules"], label)
    totals = pages.score_sheet(host.get(f"/g/{party.code}/scores/"))["totals"]
    assert totals, label
    assert totals == summary_of(record)["scores"][: len(totals)], label
    assert "Traceback" not in site.server.log.read_text()
