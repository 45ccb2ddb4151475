"""A variant owns its game: one that is registered and named is dealt, stored, played and shown."""

from random import Random

import pytest

from games import snapshots
from games.bots import LEVELS, advise, choose
from games.engine import VARIANTS, Play, Position, Rules, RulesError, replay
from games.models import Game, Score
from games.render.scores import REASON_WORDS, ReasonWords
from games.render.variant_words import VARIANT_WORDS, VariantWords
from games.services import rooms
from tests.made_up import DOUBLE, Lowest
from tests.markup import state, words
from tests.positions import deal_of, random_round, with_hidden_tiles_exchanged
from tests.tables import against_bots, lobby, on_one_device, play_game


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(VARIANTS, "lowest", Lowest())
    monkeypatch.setitem(VARIANT_WORDS, "lowest", VariantWords("Lowest", "", ""))
    monkeypatch.setitem(REASON_WORDS, DOUBLE, ReasonWords("%(points)s for doubles"))


def test_an_option_is_taken_only_by_its_variant_unless_it_has_its_default():
    assert Rules(8, "lowest", deals=3, target=100).options() == {"variant": "lowest", "deals": 3}
    assert Rules(deals=2) == Rules()
    for options in {"deals": 3}, {"variant": "lowest", "target": 50}, {"players": 5}:
        with pytest.raises(RulesError):
            Rules(**options)


def test_a_game_for_eight_is_stored_as_the_engine_played_it(ann, admin_client):
    code = against_bots(ann, "medium", players=8, variant="lowest")
    end = play_game(code)
    scores = end.position.scores
    assert min(scores) < 0
    assert [seat.score for seat in end.room.seats] == list(scores)
    assert [seat.index for seat in end.room.seats if seat.won] == [scores.index(min(scores))]
    assert all(sum(score.by_reason.values()) == score.points for score in Score.objects.all())
    assert snapshots.read(code).position == end.position

    summary = replay(ann.get(code, "record.json").json()).summary()
    assert (summary["scores"], len(summary["rounds"])) == (list(scores), 2)

    lowest = str(min(scores)).replace("-", "−")
    for address in f"/g/{code}/", f"/g/{code}/scores/", f"/g/{code}/replay/", "/history/":
        assert lowest in words(ann.client.get(address)), address
    assert "That scores −90." in words(ann.get(code, "log/"))
    assert "Lowest" in words(ann.client.get("/history/statistics/"))
    report = admin_client.get(f"/admin/games/game/{Game.objects.get().pk}/change/")
    assert "− 90 for doubles" in words(report)


def test_a_lobby_seats_eight(ann, bo):
    code = lobby(ann, bo, players=8, variant="lowest")
    page = words(ann.get(code))
    assert (page.count("Open seat"), "Play to" in page, "Each pair" in page) == (6, False, False)
    assert len({seat.name for seat in rooms.start(code, ann.id).room.seats}) == 8


def test_a_shared_screen_stays_uncovered_for_as_long_as_the_variant_keeps_the_turn(
    ann, monkeypatch
):
    hands = "11-11 11-1 2-0 3-0", "10-9 9-8 8-7 7-6"
    monkeypatch.setattr("games.services.rounds.shuffle", lambda rules, _: deal_of(rules, *hands))
    code = on_one_device(ann, "Ann", "Bo", variant="lowest")
    page = ann.post(code, "act", action="11-11")
    assert state(page) == "turn"
    assert "eleven-one on the 11" in page.text
    assert state(ann.post(code, "act", action="11-1 left")) == "covered"


@pytest.mark.parametrize("players", [2, 8])
def test_every_level_and_the_coach_play_it_without_seeing_a_hidden_tile(players):
    random, positions = Random(3), []
    while len(positions) < 2:
        played = random_round(Rules(players, "lowest"), random)
        positions += [now for now in played if len(now.view(now.turn).choices) > 1][-1:]
    for now in positions:
        view = now.view(now.turn)
        other = with_hidden_tiles_exchanged(now, now.turn, random).view(now.turn)
        for level in LEVELS:
            assert choose(view, level, Random(1)) == choose(other, level, Random(1)) in view.legal
        assert isinstance(advise(view).action, Play)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_takes_the_points_that_lower_its_score(level):
    rules = Rules(2, "lowest", deals=1)
    now = Position.dealt(rules, deal_of(rules, "1-1 11-10 5-4 3-2", "10-9 9-8 8-7 7-6"))
    assert str(choose(now.view(0), level, Random(0))) == "1-1"
