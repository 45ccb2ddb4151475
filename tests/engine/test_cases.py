import json

import pytest

from games.engine import RecordError, replay
from tests.cases import REFUSED, WORKED, as_text, record_in
from tests.positions import record_of


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=[case["name"] for case in cases])


@each_of(WORKED)
def test_a_worked_example_gives_its_position_and_its_summary(case):
    match = replay(record_in(case))
    summary = match.summary()
    assert (as_text(match.rounds[-1]) if match.rounds else None) == case.get("position")
    assert {**summary, "legal": sorted(summary["legal"])} == case["summary"]
    assert json.loads(json.dumps(summary)) == summary


@each_of(WORKED)
def test_a_written_record_reads_back_the_same(case):
    match = replay(record_in(case))
    assert replay(record_of(match)) == match


@each_of(REFUSED)
def test_a_bad_record_is_refused_for_its_reason(case):
    with pytest.raises(RecordError) as refusal:
        replay(record_in(case))
    assert str(refusal.value) == case["reason"]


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
    record = holder = record_in(WORKED[0])
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        holder = holder[key]
    holder[last] = junk
    with pytest.raises(RecordError):
        replay(record)
