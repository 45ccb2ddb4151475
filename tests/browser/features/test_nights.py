"""A club night, as its organiser and its players' phones go through it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.nights import join, open_night, post
from tests.browser.screens import DESKTOP
from tests.servers import Server

pytestmark = pytest.mark.slow

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
QUICK = {"variant": "block", "target": "single", "hand": 5}
AT_A_TABLE = re.compile(r"/g/\w+/$")


def tables_of(phones):
    """The phones at each table, once all have gone to theirs by themselves."""
    tables = {}
    for phone in phones:
        phone.page.wait_for_url(AT_A_TABLE)
        phone.reach("turn", "waiting")
        tables.setdefault(phone.page.inner_text("#night-strip > b"), []).append(phone)
    return tables


def play_out(phones):
    """Each in turn makes any move that is theirs, until all have seen their game end."""
    playing = list(phones)
    while playing:
        for phone in list(playing):
            state = phone.page.evaluate("document.getElementById('table')?.dataset.state")
            if state == "turn":
                phone.move()
            elif state != "waiting":
                playing.remove(phone)


def test_an_organiser_and_six_phones_play_two_rounds_with_a_latecomer_and_a_restart(
    visit, tmp_path
):
    with Server(tmp_path) as server:
        organiser = visit(DESKTOP, at=server)
        organiser.page.goto("/")
        organiser.tap(".site-bar a[href='/club/']")
        organiser.tap("text=Run a club night")
        organiser.page.fill("#title", "Thursday")
        organiser.page.fill("#rounds-of-games", "2")
        organiser.page.fill("#minutes", "30")
        organiser.page.get_by_role("link", name="Block").click()
        organiser.page.wait_for_url(re.compile("game=block"))
        expect(organiser.page.locator("#title")).to_have_value("Thursday")
        expect(organiser.page.locator("#minutes")).to_have_value("30")
        organiser.page.check("#option-target-other")
        organiser.page.check("#option-target-single")
        organiser.page.press("#title", "Enter")
        code = organiser.page.inner_text("#night-code")
        path = f"/n/{code.replace('-', '')}/"
        projector = organiser.context.new_page()
        projector.goto(f"{path}screen/")

        phones = [join(visit(at=server), path, name) for name in NAMES[:5]]
        expect(projector.locator(".ranks li")).to_have_text(list(NAMES[:5]))
        organiser.page.dblclick("#next-form button")
        tables = tables_of(phones)
        assert sorted(map(len, tables.values())) == [1, 2, 2]
        expect(projector.locator(".games li")).to_have_count(3)

        late = visit(at=server)
        late.page.goto("/")
        late.page.fill("#code", code)
        late.page.press("#code", "Enter")
        late.page.wait_for_url(f"**{path}")
        phones.append(join(late, path, NAMES[5]))
        server.kill()
        expect(late.page.locator("#offline")).to_be_visible()
        server.start()
        expect(late.page.locator("#offline")).to_be_hidden()
        for phone in phones[:5]:
            expect(phone.page.locator("#toast")).to_be_empty()
            expect(phone.page.locator("#night-strip [role=timer]")).to_have_text(
                re.compile(r"^2\d:")
            )

        for table in tables.values():
            play_out(table)
        for phone in phones:
            phone.page.wait_for_url(f"**{path}")
        expect(organiser.page.locator("#desk")).to_contain_text("Every table has finished")
        organiser.tap("text=Start round 2")
        again = tables_of(phones)
        assert [len(table) for table in again.values()] == [2, 2, 2]
        assert not any(set(new) == set(old) for new in again.values() for old in tables.values())

        # The latecomer's table is played. The organiser settles the others, which is quicker.
        for name, table in again.items():
            if late not in table:
                post(
                    organiser, f"{path}results/2/{name.split()[-1]}/", {"score_0": 9, "score_1": 0}
                )
        play_out(next(table for table in again.values() if late in table))
        for phone in phones:
            expect(phone.page.locator(".night-top")).to_contain_text("Final standings")
        expect(late.page.locator(".standings .own .won")).to_have_text(re.compile("/1$"))
        expect(phones[0].page.locator(".standings .own .won")).to_have_text(re.compile("/2$"))
        winners = organiser.page.locator("#winners bdi")
        expect(winners.first).to_be_visible()
        expect(projector.locator(".headline bdi")).to_have_text(winners.all_inner_texts())
        expect(late.page.locator("a[href$='/replay/']")).to_have_count(6)
        assert organiser.page.url.endswith(path)
        for screen in (organiser, *phones):
            screen.context.close()
            screen.errors[:] = [e for e in screen.errors if not re.search("ERR_|WebSocket", e)]


def test_typing_outlives_an_update_and_a_phone_goes_on_after_staying_or_giving_up(visit):
    organiser, ann = visit(), visit()
    path = open_night(organiser, **QUICK)
    ann.page.goto(path)
    ann.page.fill("#own-name", "Ann")
    post(organiser, f"{path}add/", *({"name": name} for name in NAMES[1:4]))
    expect(ann.page.locator(".standings tr")).to_have_count(3)
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator("#own h2")).to_have_text("You’re in, Ann")
    post(organiser, f"{path}next/", {})
    tables_of([ann])
    first = ann.code

    ann.tap("#open-menu")
    ann.tap("#menu >> text=Standings")
    post(organiser, f"{path}add/", {"name": "Ed"})
    expect(ann.page.locator(".standings tr")).to_have_count(5)
    ann.tap("#own-table")
    ann.reach("turn", "waiting")
    post(organiser, f"{path}results/1/1/", {"score_0": 9, "score_1": 0})
    post(organiser, f"{path}results/1/2/", {"score_0": 9, "score_1": 0})
    ann.tap("#stay")
    expect(ann.page.locator("#stay")).to_be_hidden()
    post(organiser, f"{path}next/", {})
    ann.page.wait_for_url(lambda url: bool(AT_A_TABLE.search(url)) and first not in url)

    ann.tap("#open-menu")
    ann.tap("#menu >> text=Give up")
    ann.tap("#sheet .danger")
    ann.page.wait_for_url(f"**{path}")


def test_a_night_works_without_javascript(visit):
    organiser, ann = visit(), visit(java_script_enabled=False)
    path = open_night(organiser, **QUICK)
    post(organiser, f"{path}add/", *({"name": name} for name in NAMES[1:4]))
    join(ann, path, "Ann")
    post(organiser, f"{path}next/", {})
    ann.page.wait_for_url(AT_A_TABLE)
    post(organiser, f"{path}results/1/1/", {"score_0": 9, "score_1": 0})
    post(organiser, f"{path}results/1/2/", {"score_0": 9, "score_1": 0})
    expect(ann.page.locator("#to-standings, #hand button").first).to_be_attached()
    ann.page.reload()
    ann.tap("#to-standings")
    expect(ann.page.locator("#standings h2")).to_contain_text("Standings")


def test_new_scores_decide_a_level_result_and_a_reader_of_a_replay_goes_to_the_next_round(visit):
    organiser = visit(DESKTOP)
    path = open_night(organiser, title="Cup", rounds_of_games=2, **QUICK)
    ann, *_ = phones = [join(visit(), path, name) for name in NAMES[:4]]
    post(organiser, f"{path}next/", {})
    [own_table] = [table for table in tables_of(phones).values() if ann in table]
    first = ann.code
    play_out(own_table)
    post(organiser, f"{path}results/1/1/", {"score_0": 0, "score_1": 0, "winner": 0})
    post(organiser, f"{path}results/1/2/", {"score_0": 9, "score_1": 0})
    organiser.page.goto(f"{path}results/1/1/")
    expect(organiser.page.locator("[name=winner]:checked")).to_have_value("0")
    organiser.page.fill("[name=score_1]", "25")
    expect(organiser.page.locator("[name=winner]:checked")).to_have_value("")

    ann.page.goto(f"/g/{first}/replay/")
    expect(ann.page.get_by_role("link", name="Back to the night")).to_be_visible()
    post(organiser, f"{path}next/", {})
    ann.page.wait_for_url(AT_A_TABLE)
    assert ann.code != first
