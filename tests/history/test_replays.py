import re
from hashlib import sha256
from html import unescape
from random import Random

import pytest

from games import snapshots
from games.bots import advise
from games.engine import VARIANTS, Deal, Rules, replay
from games.history.records import record_of, recorded_rounds
from games.models import Game, Move, Round
from games.services import rooms, rounds
from games.web import limits
from games.web.views import replays
from tests.history.playing import play_game, play_round
from tests.markup import tiles_named
from tests.tables import against_bots


@pytest.fixture
def code(ann):
    """A game with one round finished and the second in play."""
    code = against_bots(ann, target=500)
    rooms.ready(code, ann.id, play_round(code).room.version)
    return code


@pytest.fixture
def asked(monkeypatch):
    """The views that the coach was given."""
    views = []
    monkeypatch.setattr(replays, "advice", lambda _, view: views.append(view) or advise(view))
    return views


def position_after(person, code, moves):
    record = person.get(code, "record.json").json()
    del record["rounds"][0]["actions"][moves:]
    return replay(record).rounds[0]


def face_up(page):
    racks = page[page.index('id="hand"') : page.index('id="line"')]
    return re.findall(r'data-tile="([\d-]+)"', racks)


def test_anyone_with_the_code_downloads_the_finished_rounds(client, code):
    response = client.get(f"/g/{code.lower()}/record.json")
    assert response["Content-Disposition"] == f'attachment; filename="dominoes-{code}-1.json"'
    (round_,) = response.json()["rounds"]
    assert replay(response.json()).summary()["scores"] == list(snapshots.load(code).position.scores)
    parts = [round_["salt"], *map(" ".join, [*round_["hands"], round_["boneyard"]])]
    assert sha256("|".join(parts).encode()).hexdigest() == round_["fingerprint"]
    assert round_["dealt_at"] <= round_["ended_at"]


@pytest.mark.parametrize("given_up", [False, True])
def test_nothing_of_an_unfinished_round_gets_out(ann, code, given_up):
    if given_up:
        rooms.give_up(code, ann.id)
    secret = Round.objects.get(number=2)
    assert len(ann.get(code, "record.json").json()["rounds"]) == 1
    assert ann.get(code, "replay/?round=2").status_code == 404
    for page in ("record.json", "replay/", "replay/?round=2", "replay/?round=2&frame=1&coach=1"):
        text = ann.get(code, page).text
        assert secret.salt not in text
        assert secret.boneyard not in text


def test_many_games_rounds_are_read_at_once(code, ann, django_assert_num_queries):
    play_round(against_bots(ann))
    games = list(Game.objects.all())
    with django_assert_num_queries(3):
        rounds = recorded_rounds([game.pk for game in games])
    assert rounds == {game.pk: record_of(game)["rounds"] for game in games}


def test_without_a_number_the_latest_game_is_meant(ann):
    code = against_bots(ann, variant="block", target=None)
    rooms.ready(code, ann.id, play_game(code).room.version)
    assert ann.get(code, "record.json").json()["rounds"] == []
    assert f'href="/g/{code}/1/replay/"' in ann.get(code, "replay/").text
    assert len(ann.get(code, "1/record.json").json()["rounds"]) == 1
    for missing in ("3/replay/", "0/record.json", f"{10**30}/record.json"):
        assert ann.get(code, missing).status_code == 404


def test_guessing_codes_is_limited(client, code, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_AN_ADDRESS", limits.RateLimit("wrong", 1, 10**9))
    assert client.get("/g/WRONG/record.json").status_code == 404
    assert client.get("/g/WRONG/replay/").status_code == 429
    assert client.get(f"/g/{code}/record.json").status_code == 429


def test_a_link_to_a_move_shows_all_hands_and_the_boneyard_in_order(ann, code):
    then = position_after(ann, code, 5)
    expected = [str(tile) for tiles in (*then.hands, then.boneyard) for tile in tiles]
    assert face_up(ann.get(code, "1/replay/?round=1&move=5").text) == expected


def test_as_one_seat_saw_it_only_that_hand_is_face_up(ann, code):
    page = ann.get(code, "replay/?move=5&seat=1").text
    assert face_up(page) == list(map(str, position_after(ann, code, 5).hands[1]))
    assert "move=6&amp;seat=1" in page


@pytest.mark.parametrize("query", ["move=-1", "move=" + "9" * 5000, "seat=7&round=x", "move=²"])
def test_an_odd_address_shows_the_nearest_move(ann, code, query):
    assert 'id="replay"' in ann.get(code, f"replay/?{query}").text


@pytest.mark.parametrize("variant", [name for name, its in VARIANTS.items() if its.hands_score])
def test_every_variant_replays_to_its_spelled_sum(ann, variant):
    one_round = {"rounds": 1} if Rules(variant=variant).rounds else {"target": None}
    code = against_bots(ann, variant=variant, players=3, **one_round)
    outcome = play_game(code).position.outcome
    page = ann.get(code, "replay/?move=999&coach=1").text
    assert outcome.scored
    for item in outcome.scored:
        assert re.search(rf"\b{item.points} points?\b", page)
    total = sum(item.points for item in outcome.scored if item.seat == outcome.scored[0].seat)
    assert re.search(rf'{total} points? to <bdi translate="no">', page)


def test_the_replay_checks_the_fingerprint_and_gives_the_text_to_hash(ann, code):
    page = unescape(ann.get(code, "replay/").text)
    text = re.search(r"printf '%s' '(.*)' \| sha256sum", page)[1]
    assert sha256(text.encode()).hexdigest() == Round.objects.get(number=1).fingerprint
    assert "deal matches its fingerprint" in page
    Round.objects.update(salt="another")
    assert "does not match its fingerprint" in ann.get(code, "replay/").text


def test_a_damaged_round_says_so(ann, code):
    Move.objects.filter(number=2).delete()
    assert "damaged" in ann.get(code, "replay/").text


def test_the_coach_knows_only_what_the_seat_to_act_could_see(ann, code, asked):
    then = position_after(ann, code, 3)
    assert "Hard would" in ann.get(code, "replay/?move=3&coach=1").text
    assert asked == [then.view(then.turn)]
    assert not Game.objects.get().assisted


def test_the_coach_names_no_tile_that_the_chosen_seat_could_not_see(ann, code, asked):
    for move in range(6):
        then = position_after(ann, code, move)
        address, hand = f"replay/?move={move}&coach=1&frame=1&seat=", then.hands[then.turn]
        page = ann.get(code, f"{address}{1 - then.turn}")
        assert "are hidden" in page.text
        assert not tiles_named(page, [*hand, *then.boneyard])
        assert len(asked) == move
        page = ann.get(code, f"{address}{then.turn}")
        assert "Hard would" in page.text
        assert not tiles_named(page, [*then.hands[1 - then.turn], *then.boneyard])


def test_the_coach_is_rate_limited_for_strangers_too(ann, client, code, asked, monkeypatch):
    monkeypatch.setattr(limits, "HINTS_A_PLAYER", limits.RateLimit("hints", 1, 10**9))
    for asker in (ann.client, client):
        first, second = (asker.get(f"/g/{code}/replay/?coach=1") for _ in range(2))
        assert (first.status_code, second.status_code) == (200, 429)
        assert 'id="replay"' in second.text
    assert len(asked) == 2


def test_a_figure_is_outlined_in_the_frame_in_which_it_is_made(ann, monkeypatch):
    monkeypatch.setattr(rounds, "shuffle", lambda rules, n: Deal.shuffled(rules, Random(3), n))
    code = against_bots(ann, variant="triangle-points", target=None)
    events = play_round(code).position.events
    made = next(n for n, event in enumerate(events, 1) if any(i.cells for i in event.scored))
    frames = [ann.get(code, f"replay/?move={move}&frame=1").text for move in (made - 1, made)]
    assert ['class="figure"' in frame for frame in frames] == [False, True]
