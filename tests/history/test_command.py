import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.engine import Match, Rules, replay
from games.history.files import LARGEST
from tests.history.playing import case_record
from tests.positions import random_round, record_of


@pytest.fixture
def record():
    *_, end = random_round(Rules(target=None), Random(2))
    record = record_of(Match(end.rules, ("Zoë", "Bo"), (end,)))
    record["rounds"][0].update(salt="pepper", fingerprint=end.deal.fingerprint("pepper"))
    return record


@pytest.fixture
def run(tmp_path):
    def run(content, *flags, command="replay"):
        path, out = tmp_path / "record.json", StringIO()
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        call_command(command, path, *flags, stdout=out)
        return out.getvalue()

    return run


def test_it_tells_how_the_game_went(run, record):
    story = run(record)
    assert story.startswith("Draw, one round: Zoë against Bo\nRound 1: ")
    assert story.endswith("won the game.\nFingerprints: 1 of 1 checked and correct.\n")


def test_with_json_it_prints_the_summary(run, record):
    assert json.loads(run(record, "--json")) == replay(record).summary()


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "cp1252"],
)
def test_it_reads_what_editors_save(run, record, encoding):
    expected, round_ = run(record), record["rounds"][0]
    round_["actions"] = [action.upper() for action in round_["actions"]]
    round_["fingerprint"] = round_["fingerprint"].upper()
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert run(text.encode(encoding)) == expected


def test_a_bad_action_is_placed_and_explained(run, record):
    record["rounds"][0]["actions"][0] = "pass"
    with pytest.raises(CommandError, match=r"round 1, action 1 \('pass'\): a player who can play"):
        run(record)


def test_a_reordered_boneyard_fails_its_fingerprint(run, record):
    record["rounds"][0]["actions"] = []
    record["rounds"][0]["boneyard"].reverse()
    with pytest.raises(CommandError, match="round 1: the fingerprint does not match"):
        run(record, "--json")


def test_a_round_without_a_salt_is_said_to_be_unchecked(run, record):
    del record["rounds"][0]["salt"], record["rounds"][0]["actions"][3:]
    story = run(record)
    assert "unfinished" in story
    assert story.endswith("not over.\nRounds with no salt and fingerprint to check: 1.\n")


def test_a_name_cannot_drive_the_terminal(run, record):
    record["players"] = ["\x1b[2JZoë\n", "\ud800"]
    assert run(record).splitlines()[0].endswith(": [2JZoë against Player 2")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * (LARGEST + 1), "over 2 MB"),
        (b"[" * 1_000_000, "nested more than"),
        (b"[" * 40 + b"]" * 40, "nested more than"),
        (b"", "empty"),
        (b'{\n"format": 1,,}', "line 2, column 13"),
        (b'{"format": 1, "format": 2}', "given twice"),
        (b"9" * 5000, "too long"),
        (bytes(range(256)), "not readable text"),
        (b"[]", "must be a JSON object"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(run, content, cause):
    with pytest.raises(CommandError, match=cause):
        run(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.json: No such file"):
        call_command("replay", tmp_path / "absent.json")


def test_a_review_lists_each_real_choice_of_each_seat(run, record):
    seats = json.loads(run(record, "--json", command="review"))["seats"]
    actions = record["rounds"][0]["actions"]
    assert len(seats) == 2
    for number, seat in enumerate(seats):
        assert 0 <= seat["accuracy"] <= 100
        for choice in seat["choices"]:
            assert list(choice) == ["round", "action", "played", "best", "loss", "grade"]
            assert (choice["round"], choice["played"]) == (1, actions[choice["action"] - 1])
            record["rounds"][0]["actions"] = actions[: choice["action"] - 1]
            then = replay(record).summary()
            assert then["turn"] == number
            assert len(then["legal"]) > 1
            assert choice["best"] in then["legal"]
            is_best = choice["grade"] == "best"
            assert is_best == (choice["loss"] == 0) == (choice["best"] == choice["played"])


def test_an_unfinished_record_is_reviewed_and_the_seed_fixes_the_answer(run, record):
    del record["rounds"][0]["actions"][1:]
    answer = run(record, "--json", "--seed", "7", command="review")
    assert answer == run(record, "--json", "--seed", "7", command="review")
    assert {"accuracy": None, "choices": []} in json.loads(answer)["seats"]


def test_a_review_in_words_gives_the_better_play(run, record):
    words = run(record, command="review")
    assert words.startswith("Zoë: accuracy ")
    assert "points of winning chance.\n    Better: " in words


@pytest.mark.slow
def test_one_seat_is_reviewed_alone_in_its_own_place(run, record):
    del record["rounds"][0]["actions"][6:]
    whole = json.loads(run(record, "--json", command="review"))["seats"]
    alone = json.loads(run(record, "--json", "--seat", "1", command="review"))["seats"]
    assert alone == [{"accuracy": None, "choices": []}, whole[1]] != whole
    assert "Zoë:" not in run(record, "--seat", "1", command="review")
    with pytest.raises(CommandError, match="--seat must be from 0 to 1"):
        run(record, "--seat", "2", command="review")


def test_a_review_refuses_a_bad_record_as_a_replay_does(run, record):
    record["rounds"][0]["actions"][0] = "pass"
    with pytest.raises(CommandError, match=r"round 1, action 1 \('pass'\): a player who can play"):
        run(record, command="review")


def test_a_shared_win_at_mexican_train_names_each_winner(run):
    told = run(case_record("train: a shared lowest total"))
    assert told.startswith("Mexican Train, 2 rounds; Double-nine: P0 against P1 against P2\n")
    assert "Round 2: P2 went out: Each adds their own pips.\n  Score: P0 115, P1 29, P2 29" in told
    assert "P1 and P2 won the game." in told
