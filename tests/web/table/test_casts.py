"""Each level's bots: their names, their faces, and how those answer the game."""

from random import Random

import pytest
from django.template.loader import render_to_string
from selectolax.lexbor import LexborHTMLParser

from games import snapshots
from games.engine import STYLES, Rules, Stuck
from games.models import Level, Seat
from games.models.names import CASTS
from games.render.story import turns_of
from games.render.table.moods import Mood, mood_of
from games.services import rooms
from games.services.online import lobby as hosting
from games.services.online import seat_requests
from games.services.rooms import SeatSpec
from tests.markup import texts
from tests.positions import random_round, with_hidden_tiles_exchanged
from tests.tables import HANDS, against_bots, lobby, on_one_device, online, run_due

pytestmark = pytest.mark.django_db


def parts(page, within):
    return [use.attributes["href"] for use in LexborHTMLParser(page.text).css(f"{within} .bot use")]


def moods(now, viewer=None):
    view = now.view(viewer)
    return [mood_of(view, turns_of(view.events), seat) for seat in now.rules.seats]


def first(rules, wanted):
    rounds = (random_round(rules, Random(seed)) for seed in range(200))
    return next(now for each in rounds for now in each if now.events and wanted(now))


@pytest.mark.parametrize("level", Level.values)
def test_a_full_table_seats_the_whole_cast_with_a_face_each(ann, level):
    page = ann.get(against_bots(ann, level, variant="train", players=8))
    assert set(texts(page, ".seat bdi")) == {"Ann", *CASTS[level]}
    assert {f"#bot-{name.lower()}" for name in CASTS[level]} <= set(parts(page, ".seat"))


def test_every_face_and_mood_is_drawn():
    drawn = {each.id for each in LexborHTMLParser(render_to_string("table/faces.html")).css("g")}
    assert drawn >= {f"bot-{name.lower()}" for cast in CASTS.values() for name in cast}
    assert drawn >= {f"mood-{mood}" for mood in (*Mood, *Level.values)}


def test_a_typed_name_is_kept_even_if_it_is_one_of_the_cast(ann):
    bots = [SeatSpec(level="hard"), SeatSpec("Vera", "hard"), SeatSpec("Ivy", "easy")]
    page = ann.get(on_one_device(ann, "Ann", *bots))
    assert texts(page, ".others bdi") == ["Bruno", "Vera", "Ivy"]
    assert parts(page, ".others")[::2] == ["#bot-bruno", "#bot-vera", "#bot-coco"]


def test_a_change_of_level_changes_the_bot_unless_a_person_named_it(ann):
    code = lobby(ann, players=3)
    for index, name in [(1, "Ada"), (2, "Grandpa")]:
        Seat.objects.filter(index=index).update(name=name)
    ann.post(code, "level", seat=1, level="medium")
    for index in (1, 2):
        hosting.set_level(code, ann.id, index, "easy")
    seats = rooms.start(code, ann.id).room.seats
    assert [seat.name for seat in seats] == ["Ann", "Pipo", "Grandpa"]


def test_a_bot_thinks_on_its_turn_and_is_sorry_to_pass(ann, stack_deck):
    stack_deck(*HANDS)
    code = against_bots(ann, variant="block")
    assert parts(ann.get(code), "#seat1")[1] == "#mood-medium"
    ann.act(code, "1-0")
    assert parts(ann.get(code), "#seat1")[1] == "#mood-thinking"
    run_due(code)
    assert parts(ann.get(code), "#seat1")[1] == "#mood-stuck"


def test_a_big_score_pleases_one_side_and_startles_the_other():
    def scores_twenty(now):
        return not now.outcome and [item[::2] for item in now.events[-1].scored] == [(1, 20, ())]

    now = first(Rules(4, "fives", teams=True), scores_twenty)
    assert moods(now) == [Mood.STARTLED, Mood.PLEASED] * 2


def test_a_rivals_pass_pleases_the_seat_that_forced_it():
    def is_forced(now):
        return len(now.events) == 2 and now.events[1][:2] == (1, Stuck.PASS)

    assert moods(first(Rules(3, "block"), is_forced)) == [Mood.PLEASED, Mood.STUCK, Mood.THINKING]


def test_partners_win_and_lose_together():
    now = first(Rules(4, teams=True), lambda now: now.outcome and now.outcome.winner == 2)
    assert moods(now) == [Mood.WON, Mood.LOST] * 2


@pytest.mark.parametrize(
    "rules", [Rules(3), Rules(2, "fives"), STYLES["dominican"], Rules(3, "triangle-points")]
)
def test_no_mood_depends_on_a_hidden_tile(rules):
    random = Random(1)
    *in_play, _ended = random_round(rules, random)
    for now in in_play:
        for seat in rules.seats:
            other = with_hidden_tiles_exchanged(now, seat, random)
            assert moods(now) == moods(now, seat) == moods(other) == moods(other, other.turn)


def test_a_bot_does_not_take_the_name_of_one_that_played_earlier_in_the_game(ann, bo, cy):
    code = online(ann, bo, players=3)
    replaced = snapshots.load(code).room.seats[2].name
    asker = seat_requests.ask(code, cy.id, "Cy", 2).room.member(cy.id)
    seat_requests.answer(code, ann.id, asker.id, True)
    names = [seat.name for seat in rooms.give_up(code, ann.id).room.seats]
    assert [replaced, *names] == [*CASTS["medium"][:2], "Bo", "Cy"]
