import re
import sqlite3
from contextlib import closing
from itertools import chain

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from games.engine import Rules
from tests.browser.staging import find, has_a_real_choice, stage
from tests.markup import tiles_named
from tests.positions import position
from tests.servers import Server, wait_for
from tests.tables import HANDS

pytestmark = pytest.mark.slow


def room_of(visit, *guests, at=None, **options):
    """A lobby with Ann as its host, and a screen for her and each guest."""
    where = {"at": at} if at else {}
    ann = visit(**where).start("online", name="Ann", **{"players": 1 + len(guests), **options})
    return ann, *(visit(**where).sit(ann.code, name) for name in guests)


def started(visit, now=None, **options):
    ann, bo = room_of(visit, "Bo", **options)
    ann.change("#start-form button")
    stage(ann, now or position(*HANDS))
    bo.page.reload()
    return ann, bo


def play_round(screens, before_each_move=lambda: None):
    def someone_to_act():
        latest = max(int(screen.version) for screen in screens)
        current = [screen for screen in screens if int(screen.version) == latest]
        return next((screen for screen in current if screen.state != "waiting"), None)

    while (screen := wait_for(someone_to_act)).state == "turn":
        before_each_move()
        screen.move()


def make_absent(server, name):
    """As if this member had been silent for over a minute."""
    with closing(sqlite3.connect(server.folder / "dominoes.sqlite3", timeout=20)) as rows, rows:
        rows.execute(
            "UPDATE games_member SET seen_at = datetime('now', '-70 seconds') WHERE name = ?",
            [name],
        )


def test_four_people_play_all_fives_as_partners_and_then_a_rematch(visit):
    ann = visit()
    ann.page.goto("/")
    ann.tap("text=Play with friends")
    ann.page.fill("#own-name", "Ann")
    ann.tap("text=Open a room")
    ann.reach("lobby")
    for name, value in [("players", "4"), ("variant", "fives")]:
        seen = ann.version
        ann.page.select_option(f"#option-{name}", value)
        ann.await_change(seen)
    ann.change("#option-target-other")
    ann.change("#option-target-single")
    ann.change("[name=teams]")
    bo = visit()
    bo.page.goto("/")
    bo.page.fill("#code", ann.page.inner_text("#room-code").lower())
    bo.tap(".code-box button")
    bo.reach("lobby")
    everyone = [ann, bo.sit(bo.code, "Bo"), *(visit().sit(ann.code, n) for n in ("Cy", "Di"))]
    expect(ann.page.locator("#place3")).to_contain_text("Di")
    ann.change("#move-up-form2 button")
    ann.change("#start-form button")
    expect(bo.page.locator(".others .who bdi")).to_have_text(["Di", "Ann", "Cy"])
    play_round(everyone)
    for screen in everyone:
        screen.reach("game-over")
    ann.change("text=Rematch")
    bo.reach("lobby")
    ann.change("#start-form button")
    for screen in everyone:
        screen.reach("turn", "waiting")
    assert len({tile for screen in everyone for tile in screen.tiles()}) == 28


def test_nothing_sent_to_a_seat_or_an_onlooker_holds_what_they_may_not_know(visit):
    dealt = position(*HANDS)
    ann, bo = started(visit, dealt, target="single")
    code, onlooker, inboxes = ann.code, visit(), {}

    def has_body(response):
        return "/g/" in response.url and response.status != 204

    for screen in (ann, bo, onlooker):
        screen.page.goto("about:blank")  # Chromium drops the bodies of a page that has been left.
        inbox = inboxes[screen] = []
        screen.page.on(
            "websocket", lambda ws, to=inbox: ws.on("framereceived", lambda f: to.append(f))
        )
        screen.page.on("response", lambda sent, to=inbox: has_body(sent) and to.append(sent))
        screen.page.goto(f"/g/{code}/")
    everything, checked = list(chain(*dealt.deal.hands, dealt.boneyard)), []

    def check():
        laid = set(ann.tiles("#line") + bo.tiles("#line"))
        for screen, inbox in inboxes.items():
            known = laid | set(screen.tiles())
            while inbox:
                sent = inbox.pop()
                assert (
                    tiles_named(sent if isinstance(sent, str) else sent.text(), everything) <= known
                )
                checked.append(screen)
        assert onlooker.tiles() == []

    play_round([ann, bo], check)
    assert all(checked.count(screen) > 5 for screen in inboxes)


def test_a_player_in_another_browser_watches_asks_and_gets_their_seat_back(visit, server):
    ann, bo = started(visit)
    ann.change('[value="6-6"]')
    bo.page.goto("about:blank")

    def stand_in_is_offered():
        make_absent(server, "Bo")
        return ann.page.locator("#stand-in-form").count()

    wait_for(stand_in_is_offered)
    expect(ann.page.locator("#seat1")).to_contain_text("away")
    again = visit()
    again.page.goto(f"/g/{ann.code}/")
    assert (again.state, again.tiles()) == ("waiting", [])
    again.tap("#want-seat")
    again.page.fill("#asker", "Bo")
    again.tap("text=Take over from Bo")
    ann.tap("text=Agree")
    expect(again.page.locator(".cover")).to_contain_text("yours from the next deal")
    assert again.tiles() == []
    ann.play_round()
    ann.change("#next-form button")
    expect(again.page.locator("#hand [data-tile]")).to_have_count(7)


def test_the_host_can_remove_someone_who_keeps_asking(visit):
    ann, cy = visit().start("online", name="Ann"), visit()
    ann.change("#start-form button")
    cy.page.goto(f"/g/{ann.code}/")

    def answers_to_a_request():
        cy.tap("#want-seat")
        cy.page.fill("#asker", "Cy")
        cy.tap("#asking button")
        return expect(ann.page.locator(".request button"))

    answers_to_a_request().to_have_text(["Agree", "No"])
    ann.tap(".request >> text=No")
    answers_to_a_request().to_have_text(["Agree", "No"])
    ann.tap("#removing")
    ann.tap("#sheet .danger")
    expect(cy.page.locator("#prompt")).to_have_text("The host removed you from this room.")
    expect(ann.page.locator(".request")).to_have_count(0)


def test_the_computer_stands_in_until_they_are_back(visit, server):
    ann, bo = started(visit, timer=120)
    expect(bo.page.get_by_role("timer")).to_have_count(0)  # Staging leaves nothing due.
    code = ann.code
    ann.change('[value="6-6"]')
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"^1\d\d$"))
    bo.page.goto("about:blank")
    wait_for(lambda: make_absent(server, "Bo") or ann.page.locator("#stand-in-form").count())
    ann.tap("text=Let the computer stand in")
    ann.reach("turn")
    bo.page.goto(f"/g/{code}/")
    bo.tap("text=I'm back")
    expect(ann.page.locator("#seat1")).not_to_contain_text("stand-in")


@pytest.mark.parametrize(("tile", "complaint"), [("6-6", "^$"), ("3-3", "moved on")])
def test_two_tabs_end_up_on_one_table_and_complain_only_of_a_lost_move(visit, tile, complaint):
    ann, _ = started(visit)
    tab = ann.context.new_page()
    tab.route_web_socket("**/ws/**", lambda socket: None)
    tab.route("**/?since=*", lambda route: route.fulfill(status=204))
    tab.goto(ann.page.url)
    ann.change('[value="6-6"]')
    tab.tap(f'[value="{tile}"]')
    tab.wait_for_selector('[data-laid="1"]')
    assert re.search(complaint, tab.inner_text("#toast"))
    expect(tab.locator("#hand [data-tile]:visible")).to_have_count(6)
    expect(tab.locator('#hand [data-tile="6-6"]')).to_have_count(0)


def test_a_push_is_shown_however_its_first_tag_is_wrapped(visit):
    _, bo = started(visit)
    sockets = []
    bo.page.route_web_socket("**/ws/**", lambda socket: sockets.append(socket))
    bo.page.reload()
    wait_for(lambda: bo.state and sockets)
    table, newer = bo.page.locator("#table"), str(int(bo.version) + 1)
    push = table.evaluate("table => table.outerHTML").replace(
        f' data-version="{bo.version}"', f'\n  data-wrapped\n  data-version="{newer}"'
    )
    sockets[0].send(f"\n{push}")
    expect(table).to_have_attribute("data-version", newer)
    expect(table).to_have_attribute("data-wrapped", "")


def test_someone_whose_socket_was_closed_while_offline_catches_up(visit):
    ann, bo = started(visit)
    sockets = []
    bo.page.route_web_socket("**/ws/**", lambda socket: sockets.append(socket))
    bo.page.reload()
    wait_for(lambda: bo.state and sockets)
    bo.context.set_offline(True)
    sockets[0].close(code=1000)
    ann.change('[value="6-6"]')
    bo.context.set_offline(False)
    bo.reach("turn")
    bo.errors.clear()


def test_every_browser_plays_on_after_a_restart_without_a_reload(visit, tmp_path):
    with Server(tmp_path) as server:
        ann, bo = started(visit, at=server)
        bo.page.evaluate("window.kept = true")
        server.kill()
        expect(ann.page.locator("#toast")).to_contain_text("Reconnecting")
        server.start()
        expect(ann.page.locator("#toast")).to_be_empty()
        ann.change('[value="6-6"]')
        bo.reach("turn")
        assert bo.page.evaluate("kept")
        for screen in (ann, bo):
            screen.page.close()
            screen.errors.clear()


def test_a_half_made_choice_and_the_focus_survive_a_saying(visit):
    ann, bo = started(visit, find(Rules(), has_a_real_choice))
    ann.page.press(".pick summary", "Enter")
    expect(ann.page.locator(".pick[open] button:focus")).to_be_visible()
    bo.tap("#say")
    bo.tap("text=Good luck!")
    expect(ann.page.locator("#seat1 .saying")).to_have_text("Good luck!")
    expect(ann.page.locator(".pick[open] button:focus")).to_be_visible()


def test_a_background_tab_says_when_it_is_your_turn(visit):
    ann, bo = started(visit)
    bo.set_hidden(True)
    ann.change('[value="6-6"]')
    expect(bo.page).to_have_title(re.compile("Your turn"))
    assert bo.page.get_attribute("link[rel=icon]", "href").endswith("turn.svg")
    bo.set_hidden(False)
    expect(bo.page).to_have_title("Draw to 100")


def test_a_half_typed_name_survives_an_arrival_and_someone_removed_is_told(visit):
    [ann], cy = room_of(visit, players=3), visit()
    cy.page.goto(f"/g/{ann.code}/")
    cy.page.fill("#name", "C")
    bo = visit().sit(ann.code, "Bo")
    expect(cy.page.locator("#place1")).to_contain_text("Bo")
    expect(cy.page.locator("#name")).to_have_value("C")
    ann.tap("[aria-label='Remove Bo']")
    expect(bo.page.locator("#table")).to_contain_text("The host removed you")


def test_options_changed_faster_than_the_network_all_count(visit):
    [ann], held = room_of(visit, players=2), []
    ann.page.route("**/options/", lambda route: held.append(route), times=1)
    ann.page.select_option("#option-variant", "block")
    wait_for(lambda: ann.state and held)
    ann.page.select_option("#option-timer", "30")
    expect(ann.page).to_have_title("Block to 50")
    expect(ann.page.locator("#option-timer")).to_have_value("30")
    ann.errors.clear()  # htmx logs the request that the second change replaced.


def test_a_socket_needs_the_cookie_and_the_sites_own_origin(visit, server):
    [ann] = room_of(visit, players=2)
    cookie = {"Cookie": "; ".join(f"{c['name']}={c['value']}" for c in ann.context.cookies())}
    address = f"ws://127.0.0.1:{server.port}/ws/g/{ann.code}/"
    with connect(address, origin=server.url, additional_headers=cookie, proxy=None) as socket:
        assert 'id="table"' in socket.recv(20) + socket.recv(20)
    for origin, headers in [("http://other.test", cookie), (None, cookie), (server.url, {})]:
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, origin=origin, additional_headers=headers, proxy=None)


def test_someone_who_gave_up_is_offered_their_name_for_the_next_game(visit):
    ann, bo = started(visit)
    for screen in (bo, ann):
        screen.page.goto(f"/g/{ann.code}/giving-up/")
        screen.tap("button.danger")
        screen.reach("waiting", "game-over")
    expect(bo.page.locator("#join-form #name")).to_have_value("Bo")
    expect(bo.page.locator("#join-form #name")).to_have_css("color", "rgb(32, 36, 31)")  # Ink.
