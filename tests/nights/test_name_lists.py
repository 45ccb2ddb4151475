"""Lists of names, as people paste them."""

import pytest

from games.nights.name_lists import read_names
from games.services.refusals import Refused

THREE = [("Ana Reyes",), ("Bo",), ("José",)]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Reyes\nBo\nJosé",
        "\ufeff  Ana\xa0 Reyes \r\n\r\nBo\r\n \r\nJose\u0301\r\n",
        "Ana Reyes\rBo\u2028José",
        "1. Ana Reyes\n2.Bo\n3) José\n4.\n5.",
        "1.- Ana Reyes\n(2) Bo\n#3: José",
        "1 Ana Reyes\n2 Bo\n10 - José",
        "1. \u2060Ana Reyes\n2\ufe0f\u20e3 Bo\n✅ José",
        "- Ana Reyes\n• Bo\n* José",
        "-Ana Reyes\n-Bo\n-José",
        "Thursday at 8\n1. Ana Reyes\n2. Bo\nJosé",
        "Coming tonight:\nAna Reyes\nBo\nJosé",
        "Nombre\nAna Reyes\nBo\nJosé",
        "No.\tFirst name\tSurname\n1\tAna\tReyes\n2\tBo\t\n3\tJosé\t\n\t\t",
        "Ana Reyes\t+34 600 123 456\nBo\tbo@example.org\nJosé\t",
        "name;phone\nAna Reyes;600123456\nBo;\nJosé;",
        '1,"Ana Reyes"\n2,Bo\n3,José',
        '"Ana Reyes"\n"Bo"\n"José"',
        "Ana Reyes,\nBo,\nJosé",
        "Club list;;\n;;\nNo;Name;\n1;Ana Reyes;\n2;Bo;\n3;José;\nTotal;3;",
        "*Thursday*\n1. Ana Reyes\n2. Bo\n3. José",
        "Ana Reyes, Bo, José",
        "Ana Reyes, Bo y José",
        "1. Ana Reyes 2. Bo, 3. José",
        "Ana Reyes\tBo\tJosé",
    ],
)
def test_a_list_gives_the_same_names_however_it_is_written(text):
    assert read_names(text, in_pairs=False).lines == THREE


@pytest.mark.parametrize(
    "name", ["50 Cent", "2Pac", "Reyes, Ana", "Ana & Bo", '"Chino" Pérez', "-Z-", "Bo 2", "=1+1"]
)
def test_a_name_that_looks_like_part_of_a_list_is_kept(name):
    assert read_names(name, in_pairs=False).lines == [(name,)]
    assert read_names(f"Cy\n{name}\nDi", in_pairs=False).lines == [("Cy",), (name,), ("Di",)]


def test_a_line_may_be_a_pair_on_a_night_of_fixed_pairs():
    text = "1. Ana & Bo\n2. Cy/Di\n3. Ed y Flo\n4. Mary-Jo and Al\n5. Andy"
    pairs = [("Ana", "Bo"), ("Cy", "Di"), ("Ed", "Flo"), ("Mary-Jo", "Al"), ("Andy",)]
    assert read_names(text, in_pairs=True).lines == pairs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ana\tBo\nCy\tDi", "“Ana | Bo” could be one person or two"),
        ("Ana\tReyes\tpaid\nBo", "“Ana | Reyes | paid” has several columns"),
        ("Ana & Bo & Cy", "more than two names"),
        (f"Ana\n{'x' * 25}", "x” is too long"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(text, cause):
    with pytest.raises(Refused) as refused:
        read_names(text, in_pairs=True)
    assert cause in refused.value.words
