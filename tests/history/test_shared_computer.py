"""Only the browser that opens a link changes player, and it chooses what becomes of its games."""

import pytest
from selectolax.lexbor import LexborHTMLParser as parse

from games.history.results import results_of
from games.models import Night, Player
from games.services.people import players
from tests.history.test_accounts import holders, link_of, merge
from tests.nights.running import Evening
from tests.tables import HANDS, Person, against_bots, online

NO_ANSWERS = [{}, {"games": ""}, {"games": "both"}]


@pytest.fixture
def computer(ann):
    """A browser that has been linked to Ann's phone."""
    browser = Person()
    merge(ann, browser)
    return browser


def who(*browsers):
    return [players.identify(browser.token) for browser in browsers]


def question(keeper, browser):
    """The answer that is preselected, and what the page says of bringing and of leaving."""
    page = parse(browser.client.get(link_of(keeper)).text)
    chosen = page.css_first("[name=games][checked]")
    said = (page.css_first(each).text() for each in ("#if-brought", "#if-left"))
    return chosen and (chosen.attributes["value"], *said)


@pytest.mark.parametrize("answer", [*NO_ANSWERS, {"games": "leave"}])
def test_games_that_another_device_has_stay_with_it(ann, bo, computer, answer):
    code = against_bots(ann)
    merge(bo, computer, **answer)
    assert who(ann, computer) == [ann.id, bo.id]
    assert (holders(code), list(results_of(bo.id))) == ([ann.id, None], [])
    assert players.name_of(ann.id) == "Ann"


@pytest.mark.parametrize("answer", NO_ANSWERS)
def test_games_that_no_other_device_has_are_brought(ann, bo, answer):
    code = against_bots(ann)
    merge(bo, ann, **answer)
    assert (who(ann), holders(code)) == ([bo.id], [bo.id, None])


def test_bringing_shared_games_gives_the_other_devices_one_new_player(ann, bo, computer):
    code, tablet = against_bots(ann), Person()
    merge(ann, tablet)
    merge(bo, computer, games="bring")
    fresh = Player.objects.exclude(pk=bo.id).get()
    assert who(computer, ann, tablet) == [bo.id, fresh.pk, fresh.pk]
    assert (fresh.name, list(results_of(fresh.pk)), holders(code)) == ("", [], [bo.id, None])


def test_games_that_no_other_device_has_can_be_left(ann, bo):
    code = against_bots(ann)
    merge(bo, ann, games="leave")
    assert (who(ann), holders(code), list(results_of(bo.id))) == ([bo.id], [ann.id, None], [])


@pytest.mark.parametrize("answer", [{}, {"games": "bring"}])
def test_with_no_games_nothing_is_asked_and_the_other_device_stays_itself(
    ann, bo, computer, answer
):
    assert question(bo, computer) is None
    merge(bo, computer, **answer)
    assert (who(ann, computer), players.name_of(ann.id)) == ([ann.id, bo.id], "Ann")


def test_the_page_warns_that_other_devices_would_lose_the_games(ann, bo, computer):
    against_bots(ann)
    chosen, if_brought, if_left = question(bo, computer)
    assert chosen == "leave"
    assert "They will lose them" in if_brought
    assert "out of reach" not in if_left


def test_the_page_warns_that_games_left_on_no_device_are_out_of_reach(ann, bo):
    against_bots(ann)
    chosen, if_brought, if_left = question(bo, ann)
    assert chosen == "bring"
    assert "They will lose them" not in if_brought
    assert "out of reach" in if_left


def test_a_night_is_asked_about_and_stays_with_its_organisers_phone(bo):
    organiser, computer = Evening(size=0).organiser, Person()
    merge(organiser, computer)
    assert question(bo, computer)[0] == "leave"
    merge(bo, computer)
    assert Night.objects.get().organiser_id == organiser.id


def test_each_browser_is_shown_one_hand_at_a_table_of_both_players(ann, bo, computer, stack_deck):
    stack_deck(*HANDS)
    code = online(ann, bo)
    merge(bo, computer)
    for browser, hand in ((ann, HANDS[0]), (bo, HANDS[1]), (computer, HANDS[1])):
        tiles = parse(browser.get(code).text).css("#table [data-tile]")
        assert {tile.attributes["data-tile"] for tile in tiles} == set(hand.split())


def test_a_second_tap_after_leaving_the_games_changes_nothing(ann, bo, computer):
    code, link = against_bots(ann), link_of(bo)
    for answer in ("leave", "bring"):
        assert computer.client.post(link, {"games": answer}).status_code == 302
    assert (who(ann, computer), holders(code)) == ([ann.id, bo.id], [ann.id, None])
