"""`dominoes link`, for someone who never kept a key."""

import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from tests.nights.running import Evening
from tests.tables import Person, against_bots, on_one_device
from tests.you.keys import player_of

pytestmark = pytest.mark.django_db


def link(*arguments):
    call_command("link", *arguments, stdout=(out := StringIO()))
    return re.search(r"http\S+", out.getvalue())[0]


def leads_to(address):
    (browser := Client()).post(address, headers={"Host": "testserver"})
    return player_of(browser)


def test_a_link_to_a_name_works_once_and_the_next_morning(pass_time):
    jose, _ = Person("José Luis"), Person("José Luis 2")
    address = link("jose", "luis", "--site", "https://club.test/")
    assert address.startswith("https://club.test/continue/")
    pass_time(hours=12)
    assert [leads_to(address), leads_to(address)] == [jose.id, None]


def test_a_nights_code_leads_to_its_organiser_and_a_rooms_to_its_player():
    evening, nameless = Evening(size=1), Person()
    assert leads_to(link(f"{evening.code[:4]}-{evening.code[4:]}".lower())) == evening.organiser.id
    assert leads_to(link(against_bots(nameless))) == nameless.id


def test_several_matches_are_listed_to_choose_from(ann, bo):
    other = Person("ann")
    with pytest.raises(CommandError) as listed:
        link("Ann")
    assert re.findall(r"--player (\d+)", str(listed.value)) == [str(other.id), str(ann.id)]
    assert leads_to(link("Ann", "--player", ann.id)) == ann.id
    with pytest.raises(CommandError):
        link("Ann", "--player", bo.id)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["An"], "one of these"),
        (["Kit"], "no player"),
        ([" "], "no player"),
        (["Ann", "--site", "ftp://x"], "--site"),
    ],
)
def test_nothing_is_guessed_from_part_of_a_name_or_a_guests(ann, arguments, said):
    on_one_device(ann, "Ann", "Kit")
    with pytest.raises(CommandError, match=said):
        link(*arguments)
