"""Progress belongs to the player."""

from itertools import chain

import pytest

from games.models import FinishedLesson, Player, PuzzleTry
from games.services import housekeeping
from games.services.changes import writing
from games.services.people import players, retirement
from tests.learning.trying import tries_of, try_puzzle
from tests.markup import texts, words

pytestmark = pytest.mark.django_db


def retire(person, heir=None):
    with writing():
        retirement.retire(players.lock(person.id), heir and players.lock(heir.id))
    assert retirement.take_step(person.id)


def test_linked_players_are_rated_as_if_one_had_made_every_first_try(ann, bo, cy):
    for person, number, rightly in [(ann, 0, True), (bo, 0, False), (bo, 1, False), (ann, 2, True)]:
        try_puzzle(person.client, number, rightly=rightly)
        try_puzzle(cy.client, number, rightly=rightly)
    for person, lesson in [(ann, "heavy"), (bo, "heavy"), (ann, "doubles")]:
        FinishedLesson.objects.create(player_id=person.id, lesson=lesson)
    retire(ann, heir=bo)
    assert tries_of(bo.id) == tries_of(cy.id)
    assert sorted(FinishedLesson.objects.values_list("player", "lesson")) == [
        (bo.id, "doubles"),
        (bo.id, "heavy"),
    ]


def test_progress_comes_back_with_the_key_and_goes_with_forget_me(ann, client):
    try_puzzle(ann.client, 0, rightly=True)
    [key] = texts(ann.client.post("/you/key/", follow=True), "[data-key]")
    client.post("/you/restore/", {"key": key})
    assert "1 of 1 solved" in words(client.get("/learn/"))
    assert "progress in Learn" in words(client.get("/forget/"))
    retire(ann)
    assert not PuzzleTry.objects.exists()


def test_clean_up_keeps_a_player_who_has_only_learnt(ann, bo, pass_time):
    try_puzzle(ann.client, 0, rightly=True)
    pass_time(days=30)
    for chore in chain.from_iterable(housekeeping.chores()):
        chore()
    assert [player.pk for player in Player.objects.all()] == [ann.id]
