from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import IntegrityError, connection, transaction

from games import snapshots
from games.engine import STYLES, Rules, Stuck, parse_tiles, replay
from games.history.records import record_of
from games.models import Game, Hand, Move, Room, Round, Score, Seat, Status
from games.services import due, play, rooms
from games.services.refusals import Refusal
from games.services.rooms import SeatSpec
from tests.positions import PLAIN_RULES
from tests.tables import (
    HANDS,
    Person,
    against_bots,
    on_one_device,
    play_game,
    play_round,
    refusal,
    run_due,
)

pytestmark = pytest.mark.django_db


SHORT_GAMES = [
    Rules(4, **STYLES["dominican"].options() | {"target": 60}),
    Rules(4, **STYLES["cuba"].options() | {"target": None}),
    Rules(6, "triangle-points", target=None),
]


def version(code):
    return snapshots.load(code).room.version


@pytest.mark.parametrize("rules", [*Random(3).sample(PLAIN_RULES, 9), *SHORT_GAMES], ids=str)
def test_the_stored_scores_are_those_that_the_stored_moves_replay_to(rules):
    code = against_bots(Person("Ann"), players=rules.players, **rules.options())
    last = play_game(code).position
    game = Game.objects.get(room__code=code)
    summary = replay(record_of(game)).summary()
    assert game.status == Status.FINISHED
    assert summary["scores"] == [seat.score for seat in game.seats.all()] == list(last.scores)
    assert summary["winners"] == [seat.index for seat in game.seats.filter(won=True)]
    assert summary["rounds"] == [
        {"end": r.end, "winner": r.winner, "points": [score.points for score in r.scores.all()]}
        for r in game.rounds.all()
    ]
    assert tuple(parse_tiles(hand.left) for hand in game.rounds.last().hands.all()) == last.hands


def test_a_move_records_who_chose_it(stack_deck):
    stack_deck(*HANDS)
    ann = Person()
    code = against_bots(ann, "easy")
    ann.act(code, "6-6")
    run_due(code)
    assert list(Move.objects.values_list("seat", "chooser")) == [(0, "person"), (1, "easy")]


def test_two_real_deals_differ(monkeypatch):
    monkeypatch.undo()
    ann = Person()
    first, second = (snapshots.load(against_bots(ann)).position.deal for _ in range(2))
    assert first != second


def test_a_double_tap_on_draw_draws_one_tile(stack_deck):
    stack_deck(*HANDS, boneyard="6-3 6-4 5-1")
    ann = Person()
    code = on_one_device(ann, "Ann", "Bo")
    seen = ann.act(code, "1-0").room.version
    play.act(code, ann.id, seen, "draw")
    assert refusal(play.act, code, ann.id, seen, "draw") is Refusal.STALE
    assert len(snapshots.load(code).position.hands[1]) == 8


def test_draw_until_i_can_play_stops_at_the_first_tile_that_fits(stack_deck):
    stack_deck(*HANDS, boneyard="6-3 6-4 5-1")
    ann = Person()
    code = on_one_device(ann, "Ann", "Bo")
    after = play.act(code, ann.id, ann.act(code, "1-0").room.version, "", draw_all=True)
    assert [event.action for event in after.position.events[1:]] == [Stuck.DRAW] * 3
    assert [str(action) for action in after.position.legal] == ["5-1 left"]


def test_asking_twice_for_the_next_round_deals_one():
    ann = Person()
    code = against_bots(ann, target=500)
    seen = play_round(code).room.version
    rooms.ready(code, ann.id, seen)
    play_round(code)
    rooms.ready(code, ann.id, seen)
    assert Round.objects.count() == 2


def test_play_again_is_the_rooms_next_game():
    ann = Person("Ann")
    code = against_bots(ann, target=None)
    room = rooms.ready(code, ann.id, play_game(code).room.version).room
    assert (room.game_number, room.status, room.round.number) == (2, Status.PLAYING, 1)
    assert [(seat.name, seat.score) for seat in room.seats] == [("Ann", 0), ("Ada", 0)]


def test_giving_up_against_bots_is_a_loss():
    ann = Person()
    room = rooms.give_up(against_bots(ann), ann.id).room
    assert (room.status, room.due_at) == (Status.GIVEN_UP, None)
    assert [seat.won for seat in room.seats] == [False, True]


def test_giving_up_on_a_shared_device_hands_that_seat_to_a_bot():
    ann = Person()
    room = rooms.give_up(on_one_device(ann, "Ann", "Bo"), ann.id, 1).room
    assert room.playing
    assert [seat.level for seat in room.seats] == ["", "medium"]


class TestUndo:
    def test_it_takes_back_the_last_tile_and_all_after_it_to_the_start(self, stack_deck):
        stack_deck(*HANDS)
        ann = Person()
        code = against_bots(ann)
        dealt = snapshots.load(code).position
        ann.act(code, "1-0")
        while snapshots.load(code).position.turn == 1:
            run_due(code)
        after = play.undo(code, ann.id, version(code))
        assert after.position == dealt
        assert after.room.assisted
        assert refusal(play.undo, code, ann.id, version(code)) is Refusal.NOTHING_TO_UNDO

    def test_a_bot_that_was_thinking_does_not_move(self, stack_deck):
        stack_deck(*HANDS)
        ann = Person()
        code = against_bots(ann, "hard")
        thinking = ann.act(code, "6-6")
        play.undo(code, ann.id, version(code))
        ann.act(code, "6-6")
        due.carry_out(code, thinking.room.version, (thinking.position.legal[0], "hard"))
        assert Move.objects.count() == 1

    def test_a_finished_round_stands(self):
        ann = Person()
        code = against_bots(ann, target=500)
        play_round(code)
        assert refusal(play.undo, code, ann.id, version(code)) is Refusal.NOTHING_TO_UNDO

    def test_on_a_shared_device_it_works_until_the_next_person_looks(self, stack_deck):
        stack_deck(*HANDS)
        ann = Person()
        code = on_one_device(ann, "Ann", "Bo")
        ann.act(code, "6-6")
        assert play.undo(code, ann.id, version(code)).sight(ann.id).covered
        ann.act(code, "6-6")
        play.reveal(code, ann.id, version(code))
        assert refusal(play.undo, code, ann.id, version(code)) is Refusal.NOTHING_TO_UNDO

    def test_on_a_shared_device_it_reaches_back_past_a_bot(self, stack_deck):
        stack_deck("6-6 5-4 4-2 3-1 2-0", "6-5 6-2 5-5 4-3 2-2", "1-0 3-3 4-4 5-2 0-0")
        ann = Person()
        code = on_one_device(ann, "Ann", SeatSpec(level="easy"), "Bo")
        ann.act(code, "6-6")
        run_due(code)
        assert play.undo(code, ann.id, version(code)).position.events == ()


def test_a_snapshot_never_pairs_a_version_with_later_moves(stack_deck, monkeypatch):
    stack_deck(*HANDS)
    ann = Person()
    code = against_bots(ann)
    read_round = snapshots.loading._read_round

    def move_in_mid_read(*game):
        monkeypatch.setattr(snapshots.loading, "_read_round", read_round)
        ann.act(code, "6-6")
        return read_round(*game)

    monkeypatch.setattr(snapshots.loading, "_read_round", move_in_mid_read)
    loaded = snapshots.load(code)
    assert (len(loaded.position.events), loaded.room.version) == (1, Room.objects.get().version)


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda: Move.objects.filter(number=2).update(number=1),
        lambda: Move.objects.update(chooser="nobody"),
        lambda: Hand.objects.update(seat=0),
        lambda: Score.objects.filter(seat=0).update(seat=8),
        lambda: Round.objects.update(end=""),
        lambda: Seat.objects.update(level="easy"),
        lambda: Seat.objects.update(index=0),
        lambda: Game.objects.update(teams=True),
        lambda: Game.objects.update(players=9),
        lambda: Game.objects.update(status=Status.FINISHED),
        lambda: Room.objects.update(moved_version=10**6),
    ],
)
def test_the_database_refuses_rows_that_cannot_be_a_game(corrupt):
    play_round(against_bots(Person(), target=500))
    with pytest.raises(IntegrityError), transaction.atomic():
        corrupt()


def test_a_round_read_back_from_its_rows_knows_how_many_had_a_winner():
    options = STYLES["puerto-rico-500"].options() | {"target": 350, "hand": 5}
    code = against_bots(Person("Ann"), players=4, **options)
    play_game(code)
    game = Game.objects.get(room__code=code)
    stored = [round_.as_dealt(game.rules).start for round_ in game.rounds.all()]
    assert stored == [last.start for last in replay(record_of(game)).rounds]
    assert stored[-1].rounds_won > 0

    game.rounds.update(rounds_won=0)
    migration = import_module("games.migrations.0006_rounds_won")
    migration.count_rounds_won(apps, SimpleNamespace(connection=connection))
    assert [round_.as_dealt(game.rules).start for round_ in game.rounds.all()] == stored
