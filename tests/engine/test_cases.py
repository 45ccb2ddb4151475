import json
from pathlib import Path

import pytest

from games.engine import RecordError, replay
from tests.positions import record_of

CASES = Path(__file__).parent.parent / "cases"


def cases(name):
    found = json.loads((CASES / name).read_text())
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


def first_record():
    return json.loads((CASES / "rules.json").read_text())[0]["record"]


@cases("rules.json")
def test_a_worked_example_gives_its_summary(case):
    summary = replay(case["record"]).summary()
    assert {**summary, "legal": sorted(summary["legal"])} == case["summary"]
    assert json.loads(json.dumps(summary)) == summary


@cases("rules.json")
def test_a_written_record_reads_back_the_same(case):
    match = replay(case["record"])
    assert replay(record_of(match)) == match


@cases("refused.json")
def test_a_bad_record_is_refused(case):
    with pytest.raises(RecordError):
        replay(case["record"])


def test_a_refusal_names_the_round_the_action_and_the_cause():
    record = first_record()
    record["rounds"][0]["actions"] = ["6-6", "draw"]
    with pytest.raises(RecordError, match=r"round 1, action 2 \('draw'\): a player who can play"):
        replay(record)


@pytest.mark.parametrize("junk", [None, True, 1.0, "x", [[]], {"x": {}}])
@pytest.mark.parametrize(
    "path",
    [
        "format", "rules", "players", "rounds", "rules.variant", "rules.reserve", "rules.opening",
        "rounds.0", "rounds.0.hands", "rounds.0.hands.0", "rounds.0.hands.0.0",
        "rounds.0.boneyard", "rounds.0.actions",
    ],
)  # fmt: skip
def test_a_value_of_the_wrong_type_is_refused_wherever_it_stands(path, junk):
    record = holder = first_record()
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        holder = holder[key]
    holder[last] = junk
    with pytest.raises(RecordError):
        replay(record)
