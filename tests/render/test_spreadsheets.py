"""A name stays text, wherever a spreadsheet splits a CSV file, and whatever it makes of quotes."""

import csv
import io
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from games.render.spreadsheets import never_a_formula

SIGNS = tuple("=+-@＝＋－＠")


def formulas_in(text):
    """The cells that some spreadsheet would work out. A negative number is none."""
    readings = product(",;\t", [csv.QUOTE_MINIMAL, csv.QUOTE_NONE], [True, False])
    cells = (
        cell.lstrip('" \t\r\n')
        for delimiter, quoting, skips in readings
        for row in csv.reader(
            io.StringIO(text, newline=""),
            delimiter=delimiter,
            quoting=quoting,
            skipinitialspace=skips,
        )
        for cell in row
    )
    return [cell for cell in cells if cell.startswith(SIGNS) and not cell[1:].isdecimal()]


@given(st.lists(st.text("a \"',;\t\n=+-@＝", max_size=12), min_size=1, max_size=4))
@example(['a;"=1+1;'])
@example(["a,=1+1,"])
@example(["a;", '"=1+1'])
def test_no_cell_is_a_formula(names):
    text = io.StringIO()
    rows = [[1, *map(never_a_formula, names), -5]] * 2
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    assert formulas_in(text.getvalue()) == []


@pytest.mark.parametrize(
    "name", ["Ann", "Jean-Luc", "O'Neil", 'Zoë, "Z"', "Ann + Bo", "a@b; c", '"Bo"', "美咲", ""]
)
def test_an_ordinary_name_is_unchanged(name):
    assert never_a_formula(name) == name
