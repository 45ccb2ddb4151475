import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.models.names import clean_name, distinct

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("\u202eAnn\u200f\x00\u2066", "Ann"),
        ("Jose\u0301", "José"),
        (FAMILY, FAMILY),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("\u200d\u3164 \u0301", ""),
    ],
)
def test_a_name_keeps_its_script_and_joiners_and_loses_its_marks(typed, name):
    assert clean_name(typed) == name


@given(st.text())
def test_a_clean_name_stays_as_it_is(typed):
    assert clean_name(clean_name(typed)) == clean_name(typed)


def test_a_long_name_told_apart_still_fits():
    assert distinct("a" * 24, ["A" * 24]) == "a" * 22 + " 2"
