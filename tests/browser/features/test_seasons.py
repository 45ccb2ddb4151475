"""A club that plays with real tiles, as its secretary runs it from one device."""

import pytest
from playwright.sync_api import expect

from tests.browser.nights import open_night, post

pytestmark = pytest.mark.slow

MESSAGE = """Thursday:
1. Ana
2. Bo

3. Cy
4. Di
5. Ed
6. Flo
7. Gus
8. ana
9. Hal
10. Inés
11. Jo"""


def play_a_round(secretary, number, totals):
    """Start it, type its results by keyboard, and add them to each name's figures."""
    page = secretary.page
    secretary.tap(f"text=Start round {number}")
    secretary.tap("#to-results")
    page.locator(".round-form .side input").first.focus()
    for table, card in enumerate(page.locator(".table-card:not(.byes)").all(), 1):
        scores = 100 + number, 10 * table
        for side, own, other in zip(card.locator(".side").all(), scores, scores[::-1], strict=True):
            page.keyboard.type(str(own))
            page.keyboard.press("Tab")
            for name in side.locator("bdi").all_inner_texts():
                add(totals, name, own > other, own - other, own)
    byes = page.locator(".byes bdi").all_inner_texts()
    for name in byes:
        add(totals, name, True, 0, 0)
    page.keyboard.press("Enter")
    expect(page.locator("#desk")).not_to_contain_text("no result")
    return byes


def add(totals, name, *figures):
    so_far = totals.get(name, (0, 0, 0, 0))
    totals[name] = tuple(map(sum, zip(so_far, (1, *figures), strict=True)))


def standings_on(page):
    found = {}
    for row in page.locator(".standings tbody tr").all():
        _, record, *figures = row.locator("td").all_inner_texts()
        won, played = record.split("/")
        numbers = (int(each.replace("−", "-")) for each in (played, won, *figures))
        found[row.locator("bdi").inner_text()] = tuple(numbers)
    return found


@pytest.mark.parametrize("scripts", [True, False])
def test_two_weeks_of_a_club_of_ten_with_no_phones(visit, scripts):
    secretary, totals = visit(java_script_enabled=scripts), {}
    page = secretary.page
    page.goto("/nights/?game=block")
    page.fill("#title", "Thursday club")
    page.check("[name=tiles][value=real]")
    page.check("[name=pairing][value=changing]")
    page.fill("#rounds-of-games", "2")
    page.press("#title", "Enter")
    page.fill("#added-name", MESSAGE)
    secretary.tap(".names-form button")
    expect(page.locator("#night > .errorlist")).to_contain_text("ana is repeated")
    expect(page.locator(".standings tr")).to_have_count(10)
    byes = play_a_round(secretary, 1, totals) + play_a_round(secretary, 2, totals)
    assert len(set(byes)) == 4
    assert standings_on(page) == totals

    secretary.tap("#again-form button")
    secretary.tap("text=Tick who came")
    page.get_by_label("Gus").uncheck()
    page.get_by_label("Jo", exact=True).uncheck()
    page.get_by_label("Newcomers").fill("Kim\nJoanna")
    secretary.tap(".names-form .primary")
    expect(page.locator("#desk")).to_contain_text("10 players are in")
    for number in (1, 2):
        play_a_round(secretary, number, totals)
    secretary.tap("#season a")
    expect(page.locator(".night-top")).to_contain_text("Season, 2 nights")
    assert standings_on(page) == totals

    secretary.tap("#joining-two summary")
    page.select_option("#kept", label="Joanna")
    page.select_option("#other", label="Jo")
    secretary.tap("#joining-two button")
    secretary.tap("[name=sure]")
    expect(page.locator("tr", has_text="Joanna")).to_contain_text("2 nights")
    totals["Joanna"] = tuple(map(sum, zip(totals["Joanna"], totals.pop("Jo"), strict=True)))
    assert standings_on(page) == totals


def test_a_list_that_is_being_typed_outlives_an_update(visit):
    secretary = visit()
    path = open_night(secretary, tiles="real")
    secretary.page.fill("#added-name", "Ana\nBo")
    post(secretary, f"{path}add/", {"name": "Cy"})
    expect(secretary.page.locator(".standings tr")).to_have_count(1)
    expect(secretary.page.locator("#added-name")).to_have_value("Ana\nBo")
