import re
from itertools import chain
from random import Random

import pytest
from django.db.models import F
from django.test import Client

from games import snapshots
from games.bots import advise
from games.models import Move, Room, Round
from games.runtime import coach
from games.services import rooms
from games.services.online import members
from tests.markup import actions, state, text_of, tiles_named, words
from tests.positions import award
from tests.tables import (
    HANDS,
    Person,
    against_bots,
    lobby,
    on_one_device,
    online,
    play_round,
    run_due,
)

pytestmark = pytest.mark.django_db

ANNS, BOS = (set(hand.split()) for hand in HANDS)


@pytest.fixture(autouse=True)
def _known_deal(stack_deck, monkeypatch):
    stack_deck(*HANDS)
    monkeypatch.setattr(coach, "advice", lambda _, view: advise(view))


class TestRefusals:
    @pytest.mark.parametrize(
        ("who", "fields", "status", "reason"),
        [
            ("outsider", {"action": "junk", "version": 0}, 403, "no seat"),
            ("ann", {"action": "junk", "version": 0}, 409, "moved on"),
            ("bo", {"action": "6-5 left", "version": 10**6}, 409, "moved on"),
            ("ann", {"action": "junk"}, 403, "not your turn"),
            ("bo", {"action": "junk"}, 422, "could not be read"),
            ("bo", {}, 422, "could not be read"),
            ("bo", {"action": "6-5 left", "version": "x"}, 422, "could not be read"),
            ("bo", {"action": "6-4 left"}, 422, "do not have that tile"),
            ("bo", {"action": "5-5 left"}, 422, "does not fit"),
            ("bo", {"action": "6-5 up"}, 422, "does not fit"),
            ("bo", {"action": "draw"}, 422, "must play"),
            ("bo", {"draw_all": "1"}, 422, "must play"),
        ],
    )
    def test_each_changes_nothing_and_says_why(self, ann, bo, who, fields, status, reason):
        code = online(ann, bo)
        version = ann.act(code, "6-6").room.version
        response = {"ann": ann, "bo": bo, "outsider": Person()}[who].post(code, "act", **fields)
        assert (response.status_code, Move.objects.count()) == (status, 1)
        assert text_of(response).startswith(f'<div id="table" data-version="{version}"')
        assert reason in words(response)

    def test_someone_arriving_does_not_spoil_an_honest_move(self, ann, bo):
        code = online(ann, bo)
        seen = snapshots.load(code).room.version
        members.join(code, Person().id, "Cy")
        assert ann.post(code, "act", action="6-6", version=seen).status_code == 200

    def test_without_htmx_the_reason_follows_a_redirect(self, ann):
        code = against_bots(ann)
        assert ann.post(code, "act", htmx=False, action="pass").url == f"/g/{code}/"
        assert "must play" in words(ann.get(code))

    def test_a_post_needs_the_csrf_token(self, ann):
        code, strict = against_bots(ann), Client(enforce_csrf_checks=True)
        strict.cookies = ann.client.cookies
        response = strict.post(f"/g/{code}/act/", {"action": "6-6", "version": 1})
        assert (response.status_code, Move.objects.count()) == (403, 0)
        assert "reload the page" in words(response)

    @pytest.mark.parametrize("name", ["", "  ", "\u202e", "x" * 25])
    def test_a_bad_name_gets_a_plain_message_and_the_form_again(self, ann, bo, name):
        response = bo.post(lobby(ann), "join", name=name)
        assert response.status_code == 422
        assert re.search("24 characters.*", words(response))
        assert 'id="join-form"' in text_of(response)

    @pytest.mark.parametrize(
        "route",
        [
            "act",
            "next",
            "reveal",
            "undo",
            "hint",
            "give-up",
            "join",
            "ask",
            "answer",
            "host",
            "stand-in",
            "back",
            "say",
            "start",
            "options",
            "let-back-in",
            "move-up",
            "level",
            "remove",
        ],
    )
    def test_junk_sent_to_any_route_is_refused_and_changes_nothing(self, ann, bo, route):
        junk = dict.fromkeys(["version", "seat", "member", "level", "phrase", "players"], "²\x00")
        for code in (lobby(ann, bo), online(ann, bo)):
            before = snapshots.load(code).room.version
            assert Person().post(code, route, **junk).status_code in (403, 422)
            assert snapshots.load(code).room.version == before
            assert ann.post(code, route, **junk).status_code < 500


class TestButtons:
    def test_the_first_tile_asks_nothing_about_ends(self, ann):
        page = ann.get(against_bots(ann))
        assert set(actions(page)) == ANNS
        assert 'name="pick"' not in text_of(page)

    def test_ends_with_the_same_result_share_a_button(self, ann, bo):
        code = online(ann, bo)
        ann.act(code, "6-6")
        assert actions(bo.get(code)) == ["6-5 left", "6-2 left"]
        assert actions(ann.get(code)) == []

    def test_a_play_that_leaves_the_next_seat_stuck_offers_draw_at_once(self, ann, bo):
        code = online(ann, bo)
        ann.act(code, "1-0")
        assert actions(bo.get(code)) == ["draw"]

    def test_in_block_the_stuck_seat_is_offered_pass(self, ann, bo):
        code = online(ann, bo, variant="block")
        ann.act(code, "1-0")
        assert actions(bo.get(code)) == ["pass"]

    def test_all_fives_shows_the_sum_and_what_each_play_scores(self, ann, bo):
        code = online(ann, bo, variant="fives")
        ann.act(code, "6-6")
        bo.act(code, "6-2 left")
        page = ann.get(code)
        assert "2 + 12 = 14" in words(page)
        assert 'aria-label="two-zero on the 2, scores 0"' in text_of(page)
        assert tiles_named(ann.post(code, "act", action="pass"), ["6-6"]) == {"6-6"}

    def test_the_live_region_tells_what_happened(self, ann, bo):
        code = online(ann, bo)
        ann.act(code, "4-2")
        bo.act(code, "4-3 left")
        told = "Bo played four-three on the 4. Ends are 3 and 2. Your turn."
        assert told in words(ann.get(code))


def test_a_round_ends_with_its_sum_its_line_and_the_winners_empty_hand(ann, bo):
    code = online(ann, bo, target=500)
    last = play_round(code, Random(0)).position
    winner = (ann, bo)[last.outcome.winner]
    page = winner.get(code)
    assert (state(page), last.outcome.end) == ("round-over", "out")
    assert f"{award(last.outcome)} points to {winner.name}" in words(page)
    assert re.search(r'<div id="hand"[^>]*> ?<b class="out">Out!</b> ?</div>', text_of(page))
    assert len(tiles_named(page, (play.tile for play in last.board.laid))) == len(last.board.laid)


@pytest.mark.parametrize("variant", ["draw", pytest.param("triangles", marks=pytest.mark.slow)])
def test_nothing_sent_during_a_round_holds_what_the_viewer_may_not_know(
    ann, bo, seeded_deals, variant
):
    seeded_deals()
    code, onlooker, random = online(ann, bo, variant=variant), Person(), Random(1)
    salt = Round.objects.get().salt
    while (now := snapshots.load(code).position).legal and len(now.events) < 8:
        for person, seat in ((ann, 0), (bo, 1), (onlooker, None)):
            routes = ("", "log/", "scores/", "result/", "record.json", "replay/")
            sent = "".join(text_of(person.get(code, route)) for route in routes)
            sent += text_of(person.post(code, "act", action="junk"))
            known = {*now.view(seat).hand, *(play.tile for play in now.board.laid)}
            everything = chain(*now.hands, now.boneyard, known)
            shown = tiles_named(re.sub(r'<div class="fallen">.*?</div>', "", sent), everything)
            assert shown <= set(map(str, known))
            assert salt not in sent
        (ann, bo)[now.turn].act(code, str(random.choice(now.legal)))


def test_the_check_for_hidden_tiles_sees_a_hand_that_is_shown(ann):
    assert tiles_named(ann.get(against_bots(ann)), ANNS | BOS) == ANNS


class TestSharedDevice:
    def test_a_hand_travels_only_in_the_answer_to_show_my_tiles(self, ann):
        code = on_one_device(ann, "Ann", "Bo")
        assert tiles_named(ann.post(code, "reveal"), ANNS | BOS) == ANNS
        assert tiles_named(ann.post(code, "reveal", htmx=False), ANNS | BOS) == ANNS
        for covered in (ann.get(code), ann.post(code, "act", action="pass")):
            assert (state(covered), tiles_named(covered, ANNS | BOS)) == ("covered", set())
            assert "no-store" in covered["Cache-Control"]

    def test_a_play_covers_the_screen_and_a_draw_does_not(self, ann):
        code = on_one_device(ann, "Ann", "Bo")
        played = ann.post(code, "act", action="1-0")
        assert "Pass the device to Bo" in words(played)
        assert tiles_named(played, ANNS | BOS) == {"1-0"}
        assert tiles_named(ann.post(code, "act", action="draw"), BOS) == BOS

    def test_an_old_show_my_tiles_does_not_uncover_the_next_person(self, ann):
        code = on_one_device(ann, "Ann", "Bo")
        seen = snapshots.load(code).room.version
        ann.act(code, "6-6")
        assert state(ann.post(code, "reveal", version=seen)) == "covered"

    def test_someone_who_can_only_pass_may_do_so_from_the_cover(self, ann):
        code = on_one_device(ann, "Ann", "Bo", variant="block")
        assert actions(ann.post(code, "act", action="1-0")) == ["pass"]
        assert "Pass the device to Ann" in words(ann.post(code, "act", action="pass"))

    def test_one_person_among_bots_has_no_cover(self, ann):
        assert state(ann.get(on_one_device(ann, "Ann", rooms.SeatSpec(level="easy")))) == "turn"


def test_a_hint_marks_one_tile_stays_the_same_and_makes_the_game_assisted(ann):
    code = against_bots(ann)
    answers = [ann.post(code, "hint"), ann.post(code, "hint"), ann.get(code)]
    marked = {
        tuple(re.findall(r'advised" name="action" value="(.*?)"', text_of(a))) for a in answers
    }
    snapshot = snapshots.load(code)
    assert marked == {(str(advise(snapshot.position.view(0)).action),)}
    assert snapshot.room.assisted
    assert ann.act(code, "6-6").hint is None


@pytest.mark.parametrize(
    ("order", "hand"),
    [
        ("dealt", "6-6 2-1 5-0 4-4 3-3 1-0 2-0"),
        ("number", "6-6 5-0 4-4 3-3 2-1 2-0 1-0"),
        ("pips", "6-6 4-4 3-3 5-0 2-1 2-0 1-0"),
    ],
)
def test_the_hand_is_in_the_order_asked_for(ann, stack_deck, order, hand):
    stack_deck("6-6 2-1 5-0 4-4 3-3 1-0 2-0", "6-5 6-4 6-3 6-2 6-1 6-0 5-5")
    ann.client.post("/settings/", {"order": order})
    assert actions(ann.get(against_bots(ann))) == hand.split()


def test_the_page_that_asks_before_giving_up_has_one_way_back(ann, bo):
    code = against_bots(ann)
    for person in (ann, bo):
        assert person.get(code, "giving-up/").text.count(f'href="/g/{code}/"') == 1


def test_the_log_says_who_played(ann, bo):
    code = online(ann, bo, timer=30)
    ann.act(code, "6-6")
    run_due(code)
    rooms.give_up(code, bo.id)
    log = words(ann.get(code, "log/"))
    assert re.search(r"Bo played six-\w+ on the 6. \(time ran out.*Ann played double six", log)


def test_a_name_stays_text_everywhere(bo):
    odd = Person("<b>=1+1%s{0}")
    code = lobby(odd, bo, target=None)
    sent = [bo.get(code), odd.client.get("/?new=online"), odd.client.get("/you/")]
    rooms.start(code, odd.id)
    sent.append(bo.get(code))
    play_round(code)
    sent += [bo.get(code, route) for route in ("", "log/", "scores/", "result/")]
    for page in map(text_of, sent):
        assert "&lt;b&gt;=1+1%s{0}" in page
        assert "<b>=1" not in page


def test_a_damaged_game_says_so_and_can_be_given_up(ann):
    code = against_bots(ann)
    Round.objects.update(boneyard="junk")
    Room.objects.update(version=F("version") + 1)
    assert "damaged" in words(ann.get(code))
    ann.post(code, "give-up")
    assert code not in text_of(ann.client.get("/"))
