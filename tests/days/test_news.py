"""What the home page and the table tell someone who comes back."""

from games import snapshots
from games.services import rooms
from tests.days.playing import begun, home, lay_a_tile, settle
from tests.markup import state, texts, tiles_named
from tests.tables import HANDS, against_bots


def news(person, code):
    return texts(person.get(code), "#news > ol > li")


def test_home_leads_with_the_games_that_wait_and_its_title_counts_them(stack_deck, ann, bo, cy):
    stack_deck(*HANDS)
    begun(ann, bo, days="7"), begun(ann, cy, days="1"), begun(bo, ann), against_bots(ann)
    page = home(ann)
    first, second = texts(page, ".resume > ul > li")
    assert first.startswith("Your turn until Tuesday evening")
    assert "Cy" in first
    assert "Bo" in second
    assert texts(page, ".resume summary") == ["2 more games"]
    assert [texts(home(each), "title") for each in (ann, cy)] == [["(2) Dominoes"], ["Dominoes"]]


def test_one_tap_after_a_move_goes_to_the_next_game_that_waits(code, ann, cy):
    other = begun(ann, cy)
    assert not texts(ann.get(code), "#next-game")
    assert texts(ann.post(code, "act", action="6-6"), "#next-game")
    assert ann.post(code, "look").json() == {"news": "", "waiting": 1, "others": 1}
    assert ann.client.get("/next-game/", {"after": code}).url == f"/g/{other}/"
    assert ann.client.get("/next-game/", {"after": other}).url == "/"


def test_the_table_tells_the_moves_since_the_last_look_over_its_live_state(code, ann, bo):
    ann.act(code, "6-6")
    assert news(ann, code) == []
    assert state(bo.get(code)) == "turn"
    (line,) = news(bo, code)
    assert line.startswith("Ann")
    assert news(bo, code) == [
        line
    ]  # A tab may open unseen, so only its script says that it looked.
    assert "Ann" in bo.post(code, "look", news="all").json()["news"]
    assert news(bo, code) == []


def test_a_look_at_a_stale_table_loses_no_news(code, ann, bo):
    version = snapshots.load(code).room.version
    ann.act(code, "6-6")
    assert bo.post(code, "look", version=version).status_code == 204
    assert news(bo, code)


def test_a_turn_that_the_computer_played_is_in_the_news(code, ann, clock):
    clock.wait(code, days=4)
    assert "time ran out" in news(ann, code)[0]


def test_a_round_that_ended_meanwhile_shows_its_result_and_no_hidden_tile(ann, bo, clock):
    code = begun(ann, bo, target=500)
    while (now := lay_a_tile(code, ann, bo)).room.mid_round:
        pass
    saw, missed = (ann, bo) if now.position.events[-1].seat == 0 else (bo, ann)
    left = {tile for hand in now.position.hands for tile in hand}
    saw.post(code, "look")
    now = clock.wait(code, hours=1)
    assert now.room.round.number == 2
    assert not texts(saw.get(code), "#news .last-round")
    page = missed.get(code)
    assert texts(page, "#news .last-round .reckoning")
    hidden = set(now.position.hands[now.room.seats_of(saw.id)[0].index]) - left
    assert hidden
    assert not tiles_named(page, hidden)


def test_a_game_that_ended_unseen_stays_on_the_home_page_until_it_is_opened(code, ann, bo):
    ann.post(code, "look")
    rooms.give_up(code, bo.id)
    assert settle(code).room.seats[0].won
    assert texts(home(ann), ".resume b") == ["A game has ended"]
    ann.get(code)
    assert not texts(home(ann), ".resume")


def test_a_watcher_has_no_news(code, ann, cy):
    ann.act(code, "6-6")
    assert news(cy, code) == []
    assert cy.post(code, "look", news="all").status_code == 403
