"""What a screen says is true, whoever has come, gone or been moderated since."""

import re

import pytest

from games import snapshots
from games.bots import Hint, HintReason, advise
from games.engine import Rules, parse_action
from games.models import Game, Mode, Room, Seat
from games.runtime import coach
from games.services import game_results, housekeeping, moderation, rooms, seating
from games.services.online import members
from games.services.people import accounts
from games.web.views import replays
from tests.days.playing import begun
from tests.markup import state, texts, words
from tests.tables import Person, against_bots, lobby, on_one_device, online, play_game, play_round


def history_line(person):
    return words(
        re.search(
            r'<details class="past-game">.*?</details>', person.client.get("/history/").text, re.S
        )[0]
    )


class TestPointsOfARoundThatNeverEnded:
    def at(self, scores, ann, play_until):
        return play_until(
            lambda: against_bots(ann, variant="fives", players=3),
            Rules(3, "fives"),
            lambda now: now.scores == scores and not now.outcome,
        )[0]

    def test_they_stand_and_the_leader_wins_a_game_that_is_given_up(
        self, ann, play_until, admin_client
    ):
        code = self.at((0, 5, 20), ann, play_until)
        assert "the game goes to Max." in words(ann.post(code, "give-up"))
        assert "You 0 Ada 5 Max 20" in history_line(ann)
        assert "0 – 5 – 20" in words(admin_client.get("/admin/games/game/"))

    def test_a_tie_names_nobody(self, ann, play_until):
        code = self.at((0, 5, 5), ann, play_until)
        assert "the game goes to nobody." in words(ann.post(code, "give-up"))
        assert not Seat.objects.filter(won=True).exists()
        assert history_line(ann).startswith("Lost")

    def test_a_game_that_is_stopped_has_them_and_no_winner(self, ann, play_until):
        moderation.end_game(self.at((0, 5, 20), ann, play_until), 1)
        assert "You 0 Ada 5 Max 20" in history_line(ann)
        assert not Seat.objects.filter(won=True).exists()

    def test_undo_takes_them_back(self, ann, stack_deck):
        stack_deck("5-5 5-4 4-2 3-1 2-0 1-0 3-3", "6-5 6-2 6-1 4-3 2-2 4-4 5-2")
        code = against_bots(ann, variant="fives")
        ann.act(code, "5-5")
        assert Seat.objects.get(index=0).score == 10
        ann.post(code, "undo")
        assert Seat.objects.get(index=0).score == 0


def test_a_result_explains_what_the_last_tile_scored(ann, play_until):
    code, end = play_until(
        lambda: against_bots(ann, variant="fives"),
        Rules(2, "fives"),
        lambda now: now.outcome and now.events[-1].scored and now.events[-1].seat == 1,
    )
    line = rf"The last tile: [\d +=]*{end.events[-1].scored[0].points} points to Ada"
    assert re.search(line, words(ann.get(code, "result/")))
    assert re.search(line, words(ann.get(code)))


@pytest.mark.django_db
def test_a_nameless_partner_is_called_you(play_until):
    you = Person()
    code, _ = play_until(
        lambda: against_bots(you, players=4, teams=True),
        Rules(4, teams=True),
        lambda now: now.outcome and now.outcome.winner == 2,
    )
    assert "points to you and Max" in words(you.get(code))
    assert texts(you.get(code, "replay/"), "#seat2 .partner") == ["your partner"]


@pytest.mark.django_db
def test_a_replay_calls_a_nameless_player_you_on_their_own_device(play_until, monkeypatch):
    monkeypatch.setattr(replays, "advice", lambda _, view: advise(view))
    you = Person()
    code, _ = play_until(
        lambda: against_bots(you),
        Rules(),
        lambda now: now.outcome and now.leader == 0 and not now.hands[0],
    )
    told = {
        "": "The deal. You lead.",
        "?coach=1": "For you, Hard would play",
        "?coach=1&seat=1": "Your tiles are hidden.",
        "?move=1&seat=0": "You played",
        "?move=999": "You went out.",
    }
    for query, caption in told.items():
        page = you.get(code, f"replay/{query}")
        assert caption in texts(page, "#caption")[0]
        assert "Player 1" not in page.text
    assert "The deal. Player 1 leads." in words(Person().get(code, "replay/"))


@pytest.mark.django_db
def test_a_replay_calls_nobody_you_who_shared_the_device():
    owner = Person()
    code = rooms.open_room(owner.id, Mode.SHARED, Rules(), [rooms.SeatSpec()] * 2).room.code
    play_round(code)
    assert "As Player 1 saw it As Player 2 saw it" in words(owner.get(code, "replay/"))


@pytest.mark.django_db
def test_a_nameless_player_who_gave_up_is_called_you():
    you = Person()
    code = against_bots(you)
    rooms.give_up(code, you.id)
    assert "You gave up in round 1." in history_line(you)
    assert "You gave up in round 1." in words(you.get(code, "scores/"))
    assert "Player 1 gave up in round 1." in words(Person().get(code, "scores/"))


def test_a_games_end_tells_whoever_gave_it_up_that_they_did(ann, bo):
    code = begun(ann, bo)
    rooms.give_up(code, bo.id)
    told = [texts(each.get(code), ".finale header p") for each in (ann, bo)]
    assert told == [["Bo gave up."], ["You gave up."]]


def test_one_who_gave_up_keeps_their_own_score_and_the_bot_its_rounds(ann, bo):
    code = online(ann, bo, target=100)
    first = play_round(code).position.scores
    rooms.give_up(code, ann.id)
    last = play_game(code).position.scores
    line = history_line(ann)
    assert f"You {first[0]} Ada {last[0]} Bo {last[1]}" in line
    assert re.search(r"RoundYouBoRound1You[\d★]+Bo[\d★]+RoundAdaBoRound2", line.replace(" ", ""))
    assert "Ann gave up after round 1." in line


@pytest.mark.parametrize("goes", ["is forgotten", "gives up"])
def test_a_finished_round_stays_with_whoever_played_it(ann, bo, play_until, goes):
    code, _ = play_until(
        lambda: online(ann, bo, target=500),
        Rules(target=500),
        lambda now: now.outcome and not now.hands[1],
    )
    accounts.forget(bo.id) if goes == "is forgotten" else rooms.give_up(code, bo.id)
    name = "Player 2" if goes == "is forgotten" else "Bo"
    assert f"{name} went out." in words(ann.get(code))
    assert f"{name} went out." in texts(ann.get(code, "replay/?move=999"), "#caption")[0]
    ann.post(code, "next")
    assert f"{name} went out." in words(ann.get(code, "result/"))
    assert f"Ann {name} 1 · Replay" in words(ann.get(code, "scores/"))


def test_a_blanked_name_becomes_the_seats_usual_one(ann, bo, cy):
    code = online(ann, bo, target=25)
    winner = next(seat for seat in play_game(code).room.seats if seat.won)
    ann.post(code, "next")
    members.join(code, cy.id, "Cy")
    for person in ann, bo, cy:
        moderation.blank_player(person.id)
    page = words(bo.get(code))
    assert "Waiting for Player 1 to start." in page
    assert "Waiting for a seat: Someone" in page
    assert f"Wins: Player {winner.index + 1} 1" in page


@pytest.mark.parametrize("remove", [moderation.blank_player, accounts.forget])
def test_a_name_that_is_blanked_or_forgotten_leaves_the_forms_of_every_device(ann, remove):
    ann.client.post("/games/", {"mode": "shared", "name_0": "Rude", "name_1": "Ruder"})
    assert 'value="Ruder"' in ann.client.get("/?new=shared").text
    ann.client.cookies["dominoes_options_shared"] = "mode=shared&name_0=Rude"  # As first released.
    remove(ann.id)
    assert "Rude" not in ann.client.get("/?new=shared").text


class TestTheAdmin:
    @pytest.fixture
    def rematch(self, ann, bo):
        code = online(ann, bo, target=None)
        play_game(code)
        bo.post(code, "next"), ann.post(code, "next")
        return code

    def test_ends_a_lobby(self, ann, bo):
        code = lobby(ann, bo)
        moderation.end_game(code, 1)
        assert "stopped before it began. Open the lobby again" in words(bo.get(code))
        assert state(ann.post(code, "next")) == "lobby"
        assert "The last game" not in words(ann.get(code))

    def test_ends_a_rematchs_lobby(self, rematch, ann, bo):
        moderation.end_game(rematch, 2)
        assert "The rematch was stopped before it began." in words(bo.get(rematch))
        assert "Rematch" in words(bo.get(rematch))
        again = ann.post(rematch, "next")
        assert (state(again), snapshots.load(rematch).room.game_number) == ("lobby", 3)
        assert f"/g/{rematch}/1/replay/" in again.text

    def test_deletes_a_rematch_that_is_being_played(self, rematch, ann, bo):
        ann.post(rematch, "start")
        moderation.delete_game(rematch, 2)
        assert "The admin deleted the latest game." in words(bo.get(rematch))
        assert "Rematch" in words(bo.get(rematch))
        assert "This game was deleted" in words(bo.get(rematch, "2/replay/"))

    def test_deletes_a_game_that_followed_a_stopped_rematch(self, rematch, ann, bo):
        moderation.end_game(rematch, 2)
        ann.post(rematch, "start")
        moderation.delete_game(rematch, 3)
        assert "This game was deleted" in words(bo.get(rematch, "3/replay/"))
        assert "Page not found" in words(bo.get(rematch, "4/replay/"))

    def test_deletes_the_game_before_a_rematch(self, rematch, bo):
        moderation.delete_game(rematch, 1)
        assert "replay/" not in bo.get(rematch).text
        assert f"/g/{rematch}/1/" not in bo.get(rematch, "replay/").text
        gone = bo.get(rematch, "1/replay/")
        assert (gone.status_code, "Open the room" in words(gone)) == (404, True)

    def test_deletes_a_rooms_only_game(self, ann, bo, monkeypatch):
        code = online(ann, bo)
        moderation.delete_game(code, 1)
        for route in "", "replay/", "scores/":
            assert "This game was deleted" in words(gone := ann.get(code, route))
            assert gone.status_code == 404
        assert not Game.objects.exists()
        assert not Room.objects.get().members.exists()
        monkeypatch.setattr(housekeeping, "UNUSED", -housekeeping.UNUSED)
        for stage in housekeeping.chores():
            for chore in stage:
                chore()
        assert not Room.objects.exists()


def test_a_bot_is_not_said_to_have_made_the_move_of_someone_who_gave_up(ann, stack_deck):
    stack_deck("6-6 1-0 2-0 3-0 4-0", "6-5 1-1 2-1 3-1 4-1", "5-5 2-2 3-2 4-2 5-2")
    code = on_one_device(ann, "Al", "Bea", "Cy")
    ann.act(code, "6-6")
    cover = ann.post(code, "give-up", seat=0)
    assert texts(cover, ".cover p") == ["Al played double six. Both ends are 6."]
    assert texts(cover, "#notice")[0].startswith("Al gave up. Ada")


def test_a_table_is_told_who_gave_up_until_a_person_next_moves(ann, bo, cy, stack_deck):
    stack_deck("6-6 1-0 2-0 3-0 4-0", "6-5 1-1 2-1 3-1 4-1", "5-5 2-2 3-2 4-2 5-2")
    code = online(ann, bo, cy)
    cy.post(code, "give-up")
    assert texts(bo.get(code), "#notice")[0].startswith("Cy gave up. Ada")
    accounts.forget(cy.id)
    assert texts(bo.get(code), "#notice")[0].startswith("Player 3 gave up. Ada")
    ann.act(code, "6-6")
    assert texts(bo.get(code), "#notice") == []


def test_a_rematch_that_someone_has_asked_for_is_offered_as_such(ann, bo):
    play_game(code := online(ann, bo, target=None))
    assert texts(ann.get(code), "#next-form") == ["Rematch"]
    bo.post(code, "next")
    assert texts(ann.get(code), "#next-form") == ["Agree to a rematch"]


def test_someone_with_a_stand_in_is_told_so_between_rounds(ann, bo):
    play_round(code := online(ann, bo, target=500))
    with rooms.changing(code) as change:
        seating.set_stand_in(change, change.room.seats[1], True)
    assert texts(bo.get(code), ".onward") == ["The computer is playing for you. I'm back"]
    assert texts(ann.get(code), ".onward") == ["Next round"]


def test_a_host_is_told_how_to_seat_someone_who_waits(ann, bo, cy):
    code, advice = lobby(ann, bo, players=2), "choose more players"
    cy.post(code, "join", name="Cy")
    assert (advice in words(ann.get(code)), advice in words(bo.get(code))) == (True, False)


@pytest.mark.parametrize(("advised", "is_said"), [("5-5", False), ("4-1", True)])
def test_a_hint_that_passes_up_points_says_so(ann, stack_deck, monkeypatch, advised, is_said):
    stack_deck("5-5 4-1 4-2 3-1 2-0 1-0 3-3", "6-5 6-2 6-1 4-3 2-2 4-4 5-2")
    hint = Hint(parse_action(advised), HintReason.BEST_ON_BALANCE, {})
    monkeypatch.setattr(coach, "advice", lambda *_: hint)
    [advice] = texts(ann.post(against_bots(ann, variant="fives"), "hint"), ".advice p")
    assert advice.endswith("Another play would score 10 now.") == is_said


def test_statistics_open_on_all_games_and_offer_narrower_counts_once_they_differ(ann):
    for _ in range(2):
        play_game(against_bots(ann, target=None))
    assert "Without help" not in words(ann.client.get("/history/statistics/"))
    Game.objects.filter(pk=(latest := Game.objects.last().pk)).update(assisted=True)
    game_results.store(latest)
    assert ann.client.get("/history/").context["totals"].games == 2
    for query, games in {"": 2, "?unassisted=1": 1, "?assisted=1": 1}.items():
        page = ann.client.get(f"/history/statistics/{query}")
        assert page.context["totals"].games == games
        assert "All games Without help With a hint or undo" in words(page)
