"""Mexican Train at the table: what a player is told, shown and offered."""

from functools import partial
from itertools import chain
from random import Random

import pytest

from games import snapshots
from games.engine import Play, Rules, Stop, Stuck
from games.models import Room
from games.services import rounds
from games.snapshots import TaskKind, due_task_of
from tests.markup import actions, state, texts, tiles_named, words
from tests.positions import random_round
from tests.tables import Person, against_bots, on_one_device, online, play_round

OPTIONS = {"variant": "train", "rounds": 4, "chain": True}
THREE = Rules(3, **OPTIONS)
ONE_OF = {number: f"a {number}" for number in range(13)} | {8: "an 8", 11: "an 11"}


@pytest.fixture
def ann_to_act(ann, play_until):
    """Ann's page and the position, against two bots, at her first turn that is as wanted."""

    def play(wanted):
        open_room = partial(against_bots, ann, players=3, **OPTIONS)
        code, now = play_until(open_room, THREE, lambda now: now.turn == 0 and wanted(now))
        return ann.get(code), now

    return play


def can_play(now):
    return isinstance(now.legal[0], Play)


def is_free(now):
    return not (now.board.in_opening or now.board.to_cover)


def markers(now):
    return [train.owner for train in now.board.trains if train.marked]


PROMPTS = {
    "Start your train with a 12, then": lambda n: not n.events and can_play(n),
    "You have no 12 to start your train. Draw": lambda n: not n.events and not can_play(n),
    "Add {own} to your train, or tap Done.": lambda n: Stop.DONE in n.legal and can_play(n),
    "Nothing more fits your train. Tap Done.": lambda n: n.legal == (Stop.DONE,),
    "Cover the double {double} first.": (
        lambda n: n.board.to_cover and can_play(n) and n.events[-1].seat
    ),
    "You laid a double, so go again and cover it with {a_double}.": (
        lambda n: n.board.to_cover and can_play(n) and n.events[-1].action != "draw"
        and not n.events[-1].seat
    ),
    "You cannot cover the double {double}. Pass: a marker opens your train": (
        lambda n: n.board.to_cover and n.legal == (Stuck.PASS,) and 0 not in markers(n)
    ),
    "Nothing fits a train that is open to you. Pass: your train stays open": (
        lambda n: is_free(n) and n.legal == (Stuck.PASS,) and 0 in markers(n)
    ),
    "Your train is open to everyone until you play on it.": (
        lambda n: is_free(n) and can_play(n) and 0 in markers(n)
    ),
    "or one with a marker.": lambda n: is_free(n) and can_play(n) and markers(n) == [1],
    "Play on your train or the Mexican train.": (
        lambda n: is_free(n) and can_play(n) and not markers(n)
    ),
}  # fmt: skip


@pytest.mark.parametrize("sentence", PROMPTS)
def test_the_prompt_says_what_may_be_done_and_only_that_has_a_button(ann_to_act, sentence):
    page, now = ann_to_act(PROMPTS[sentence])
    double = now.board.to_cover and now.board.to_cover.end
    numbers = {"own": ONE_OF[now.board.train(0).end], "a_double": ONE_OF[double or 0]}
    assert sentence.format(double=double, **numbers) in texts(page, ".prompt")[0]
    assert sorted(actions(page)) == sorted(map(str, now.legal))


@pytest.mark.parametrize("end", [8, 11])
def test_the_prompt_says_an_before_a_vowel(ann_to_act, end):
    page, _ = ann_to_act(
        lambda now: Stop.DONE in now.legal and can_play(now) and now.board.train(0).end == end
    )
    assert f"Add an {end} to your train" in texts(page, ".prompt")[0]


def test_each_row_shows_its_train_with_the_viewers_last(ann_to_act):
    page, now = ann_to_act(lambda now: now.board.to_cover and markers(now))
    board = now.board
    in_order = [board.train(owner) for owner in (1, 2, None, 0)]
    assert texts(page, ".train .tail") == [str(train.end) for train in in_order]
    assert texts(page, ".marked .tail") == [str(train.end) for train in in_order if train.marked]
    assert texts(page, ".to-cover .tail") == texts(page, ".open .tail") == [str(board.to_cover.end)]
    assert texts(page, ".trains > .train .tail") == [str(board.train(0).end)]


def test_the_station_holds_the_engine_and_only_the_first_round_tells_the_aim(ann):
    code = against_bots(ann, players=3, **OPTIONS)
    page = ann.get(code)
    assert texts(page, ".round-sign") == ["Round 1 of 4 Get rid of your tiles. Lowest total wins."]
    assert page.text.count("The engine: double twelve") == 1
    play_round(code)
    page = ann.post(code, "next")
    assert texts(page, ".round-sign") == ["Round 2 of 4"]
    assert "The engine: double eleven" in page.text


def test_a_choice_of_trains_names_each_one(ann_to_act):
    def has_three(now):
        return len({a.place for a in now.legal if a[0] == now.legal[0][0]}) == 3

    page, _now = ann_to_act(lambda now: can_play(now) and markers(now) == [1] and has_three(now))
    assert {"your train", "Ada’s train", "the Mexican train"} == set(texts(page, ".pick button"))


def test_no_page_names_a_hidden_tile(ann, play_until):
    bo, watcher = Person("Bo"), Person()
    open_room = partial(online, ann, bo, players=3, **OPTIONS)
    code, now = play_until(open_room, THREE, lambda now: len(now.board.laid) > 25)
    for person, seat in ((ann, 0), (bo, 1), (watcher, None)):
        hidden = [*chain(*(h for n, h in enumerate(now.hands) if n != seat)), *now.boneyard]
        for route in ("", "log/"):
            assert not tiles_named(person.get(code, route), hidden)


def test_the_log_tells_whose_train_a_tile_went_on(ann, play_until):
    def played_on_anns(now):
        seat, action, _ = now.events[-1]
        return seat == 1 and isinstance(action, Play) and action.place.owner == 0

    open_room = partial(against_bots, ann, players=3, **OPTIONS)
    code, _ = play_until(open_room, THREE, lambda now: now.events and played_on_anns(now))
    latest, *earlier = texts(ann.get(code, "log/"), ".log li")
    assert latest.startswith("Ada ")
    assert "on your train." in latest
    assert any("on their own train. Max ended their opening turn." in each for each in earlier)


def with_a_chain_of_three(monkeypatch, rules):
    """Deals so that seat 0 can lay three tiles at once, and returns those plays."""
    starts = (list(random_round(rules, Random(seed)))[3] for seed in range(99))
    now = next(n for n in starts if len(n.board.train(0).tiles) == 3 and n.turn == 0)
    monkeypatch.setattr(rounds, "shuffle", lambda *_: now.deal)
    return [str(event.action) for event in now.events]


def test_an_opening_turn_is_taken_back_tile_by_tile_without_the_cover(ann, monkeypatch):
    plays = with_a_chain_of_three(monkeypatch, Rules(2, **OPTIONS))
    code = on_one_device(ann, "Ann", "Bo", **OPTIONS)
    for play in plays:
        assert state(ann.post(code, "act", action=play)) == "turn"
    for play in reversed(plays):
        table = ann.post(code, "undo", holder=0)
        assert state(table) == "turn"
        assert play in actions(table)
    ann.post(code, "act", action=plays[0])
    assert state(ann.post(code, "act", action="done")) == "covered"
    assert state(ann.post(code, "undo")) == "covered"


def test_undo_never_uncovers_the_hand_of_someone_else(ann, monkeypatch):
    plays = with_a_chain_of_three(monkeypatch, Rules(2, **OPTIONS))
    code = on_one_device(ann, "Ann", "Bo", **OPTIONS)
    for action in (plays[0], "done"):
        ann.post(code, "act", action=action)
    assert state(ann.post(code, "undo", holder=1)) == "covered"


def test_each_tile_of_a_chain_restarts_the_timer(ann, monkeypatch):
    plays = with_a_chain_of_three(monkeypatch, Rules(2, **OPTIONS))
    code = online(ann, Person("Bo"), timer=30, **OPTIONS)
    due = [snapshots.load(code).room.due_at, *(ann.act(code, play).room.due_at for play in plays)]
    assert due == sorted(set(due))


def test_a_bot_lays_its_chain_faster_than_it_takes_a_turn(ann, play_until):
    def pause(wanted):
        open_room = partial(against_bots, ann, players=3, **OPTIONS)
        code, _ = play_until(open_room, THREE, lambda now: now.turn == 1 and wanted(now))
        Room.objects.filter(code=code).update(pace="normal")
        due_task = due_task_of(snapshots.read(code))
        assert due_task.kind is TaskKind.BOT_MOVE
        return due_task.delay

    assert pause(lambda now: Stop.DONE in now.legal) * 3 < pause(can_play)


def test_the_result_has_each_hands_pips_and_total(ann):
    code = against_bots(ann, players=8, **OPTIONS)
    now = play_round(code).position
    page = ann.get(code)
    totals = list(map(str, [*now.scores[1:], now.scores[0]]))  # The viewer's hand comes last.
    assert texts(page, ".holding .total") == totals
    assert texts(page, ".pips") == [
        total for total, hand in zip(totals, [*now.hands[1:], now.hands[0]], strict=True) if hand
    ]
    assert texts(page, ".sum") == ["Each adds their own pips: low wins"]


def test_a_block_and_a_shared_win_are_called_so(ann, play_until):
    options = {"variant": "train", "set": 9, "rounds": 1}
    open_room = partial(against_bots, ann, players=8, **options)
    code, _ = play_until(open_room, Rules(8, **options), lambda n: n.outcome and all(n.hands))
    assert "Blocked: nobody can play." in words(ann.get(code))
    code, _ = play_until(open_room, Rules(8, **options), lambda now: len(now.winners or ()) > 1)
    said = words(ann.get(code))
    assert "share the win." in said
    assert "partner" not in said
