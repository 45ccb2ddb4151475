import asyncio
import csv
import io
import json
from contextlib import closing
from functools import partial

import pytest
from django.db import connection

from games.admin import exports
from games.engine import STYLES, replay
from games.models import Game, Round
from games.models.names import CASTS
from games.runtime.database_threads import in_thread
from games.services import rooms
from tests.admin.pages import GAMES, TRICKY, act, game_in
from tests.benchmarks.fill import fill
from tests.nights.running import Evening
from tests.render.test_spreadsheets import formulas_in
from tests.tables import Person, against_bots, on_one_device, play_round

# Batches are read on other threads, which see only what is committed.
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _threads_hang_up(monkeypatch):
    """PostgreSQL will not drop the test database while a thread still has it open."""

    def then_hang_up(work, *args):
        with closing(connection):
            return work(*args)

    monkeypatch.setattr(exports, "in_thread", partial(in_thread, then_hang_up))


def chunks(response):
    async def gather():
        return [chunk async for chunk in response.streaming_content]

    return asyncio.run(gather())


def rows(response):
    return list(csv.DictReader(io.StringIO(b"".join(chunks(response)).decode("utf-8-sig"))))


def records(response):
    return [json.loads(line) for line in b"".join(chunks(response)).splitlines()]


def test_a_name_is_never_a_formula(reviewer):
    games = [
        game_in(on_one_device(Person(), "=1+1", "+1", "-1", "@A1")),
        game_in(on_one_device(Person(), TRICKY, 'Zoë, "Z"')),
    ]
    first, second = rows(act(reviewer, "export_csv", *games))
    assert [first[f"name_{seat}"] for seat in range(4)] == ["'=1+1", "'+1", "'-1", "'@A1"]
    assert [second[f"name_{seat}"] for seat in range(4)] == [TRICKY, 'Zoë, "Z"', "", ""]


def test_a_filtered_selection_streams_in_batches_and_both_exports_agree(reviewer, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 4)
    fill(15)
    finished = Game.objects.filter(status="finished")
    everything = {"at": f"{GAMES}?status__exact=finished", "select_across": 1}
    assert len(chunks(act(reviewer, "export_csv", finished[0], **everything))) > 3
    table = rows(act(reviewer, "export_csv", finished[0], **everything))
    exported = records(act(reviewer, "export_records", finished[0], **everything))
    assert len(table) == finished.count() < 15
    for row, record in zip(table, exported, strict=True):
        scores = replay(record).summary()["scores"]
        assert scores == [int(row[f"score_{seat}"]) for seat in range(len(scores))]
        assert (record["room"], len(record["rounds"])) == (row["room"], int(row["rounds"]))


def test_a_record_leaves_out_the_round_in_play(reviewer):
    ann = Person("Ann")
    code = against_bots(ann, target=500)
    rooms.ready(code, ann.id, play_round(code).room.version)
    (record,) = records(act(reviewer, "export_records", game_in(code)))
    assert [round_["salt"] for round_ in record["rounds"]] == [Round.objects.get(number=1).salt]


def test_a_game_with_damaged_rules_does_not_cut_the_export_short(reviewer):
    games = [game_in(against_bots(Person("Ann"))) for _ in range(2)]
    Game.objects.filter(pk=games[0].pk).update(variant="chess")
    damaged, whole = records(act(reviewer, "export_records", *games))
    assert "variant" in damaged["error"]
    assert whole["players"] == ["Ann", CASTS["medium"][0]]


def test_a_style_and_a_sixth_seat_have_columns_after_the_older_ones(boss, ann):
    cuban = against_bots(ann, players=4, **STYLES["cuba"].options())
    six = against_bots(ann, players=6, variant="triangle-points")
    first, second = rows(act(boss, "export_csv", game_in(cuban), game_in(six)))
    assert (first["style"], first["set"], first["name_5"]) == ("cuba", "9", "")
    assert (second["style"], second["set"], second["level_5"]) == ("", "", "medium")
    assert list(first)[9:11] + list(first)[30:32] == ["teams", "assisted", "won_3", "name_4"]


def test_the_csv_has_eight_seats_and_both_counts_of_rounds(boss, ann):
    against_bots(ann, players=8, variant="train", rounds=4, chain=True)
    [row] = rows(act(boss, "export_csv", Game.objects.get()))
    options = [row[name] for name in ("rounds", "rounds_planned", "set", "chain", "level_7")]
    assert options == ["1", "4", "12", "True", "medium"]


def test_both_csv_files_keep_a_name_as_text_wherever_they_are_split(reviewer):
    names = ['a;"=1+1;', "b,=1+1,", '"=1+1', 'c; "@A1']
    evening = Evening(0)
    for name in names:
        evening.arrive(name)
    standings = evening.get(evening.organiser, "standings.csv").text
    game = game_in(on_one_device(Person(), *names))
    games = b"".join(chunks(act(reviewer, "export_csv", game))).decode()
    for text in standings, games:
        assert (text.count("=1+1"), formulas_in(text)) == (3, [])
