"""What is sent, to whom and when, as a push service decrypts it."""

import re
import time
from datetime import UTC, datetime

import pytest
from django.db import transaction
from django.utils import timezone

from games import snapshots
from games.days.services import invitations, overdue
from games.models import Invitation, Notification
from games.services import due, moderation, rooms
from games.services.online import members
from games.services.people import accounts
from tests.days.playing import settle
from tests.notifications.games import another_device, bos_turn, open_lobby, over_days, room_of
from tests.tables import Person, online

pytestmark = pytest.mark.slow  # Each plays a game, and together they take over 5 s.

WITH_ANN = "Draw to 100, with Ann"


@pytest.fixture(autouse=True)
def _on_a_monday_at_six(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2031, 3, 3, 18, tzinfo=UTC))


def seen(person, code):
    assert person.post(code, "look").status_code < 300


def titles(inbox):
    return [title for title, _ in inbox.take()]


def test_a_turn_is_told_once_to_each_of_that_players_devices(ann, bo, subscribe, send):
    tablet = another_device(bo)
    anns, bos, tablets = subscribe(ann), subscribe(bo), subscribe(tablet)
    code = bos_turn(ann, bo)
    send()
    send(hours=1)
    assert bos.received[0].content == {
        "title": "Your turn",
        "body": WITH_ANN,
        "lang": "en",
        "url": f"/g/{code}/",
        "waiting": 1,
    }
    assert bos.take() == tablets.take() == [("Your turn", WITH_ANN)]
    assert anns.take() == []  # She had moved by the time that hers was due.


def test_a_push_is_signed_and_labelled_as_the_services_require(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    bos_turn(ann, bo)
    send()
    [push] = inbox.received
    assert push.site_key == bo.client.get("/push/").json()["key"]
    assert push.claims["sub"] == "https://testserver"
    assert 0 < push.claims["exp"] - time.time() < 24 * 60 * 60
    assert int(push.headers["TTL"]) > 0
    assert re.fullmatch(r"[\w-]{32}", push.headers["Topic"])


def test_messages_share_a_topic_only_within_a_game(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    bos_turn(ann, bo)
    bos_turn(ann, bo)
    send()
    send(days=3)
    assert [push.content["waiting"] for push in inbox.received] == [2, 2, 2, 2]
    topics = {(push.content["url"], push.headers["Topic"]) for push in inbox.received}
    assert len(topics) == len({topic for _, topic in topics}) == 2


def test_a_live_game_sends_nothing(ann, bo, subscribe):
    subscribe(bo)
    ann.act(online(ann, bo), "6-6")
    assert not Notification.objects.exists()


def test_a_move_that_is_not_saved_tells_nobody(ann, bo, subscribe):
    subscribe(bo)
    code = over_days(ann, bo)
    with transaction.atomic():
        ann.act(code, "6-6")
        assert Notification.objects.exists()
        transaction.set_rollback(True)
    assert not Notification.objects.exists()


def test_the_words_are_in_the_devices_language_and_time_zone(ann, bo, subscribe, send):
    bo.client.cookies["dominoes_time_zone"] = "America/Havana"
    inbox = subscribe(bo)
    bos_turn(ann, bo, days=3)
    send()
    assert inbox.take() == [("Your turn", f"{WITH_ANN}\nYou have until Thursday afternoon, 13:00.")]
    bo.client.post("/settings/", {"language": "es"})
    send(hours=60)
    assert inbox.received[0].content["lang"] == "es"
    [(title, body)] = inbox.take()
    assert title == "Todavía te toca"
    assert re.search("con Ann\nTienes hasta el jueves.*13:00", body)


@pytest.mark.parametrize(("days", "hours"), [(7, 134.4), (0, 72)])
def test_one_reminder_goes_when_most_of_the_time_has_passed(ann, bo, subscribe, send, days, hours):
    inbox = subscribe(bo)
    bos_turn(ann, bo, days=days)
    send(hours=hours, minutes=-1)
    assert titles(inbox) == ["Your turn"]
    send(minutes=2)
    assert titles(inbox) == ["It is still your turn"]
    send(hours=4)
    assert titles(inbox) == []


def test_a_move_cancels_its_reminder(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    bo.act(bos_turn(ann, bo), "6-5 left")
    send(days=4)
    assert inbox.take() == []


def test_a_device_that_subscribes_in_mid_turn_gets_the_reminder(ann, bo, subscribe, send):
    bos_turn(ann, bo, days=1)
    inbox = subscribe(bo)
    send(hours=19)
    assert titles(inbox) == []
    send(hours=1)
    assert titles(inbox) == ["It is still your turn"]


@pytest.mark.parametrize("bring", [True, False])
def test_a_device_that_is_linked_in_mid_turn_gets_the_reminder(ann, bo, cy, subscribe, send, bring):
    inbox = subscribe(cy)
    bos_turn(ann, bo, days=1)
    open_lobby(cy)
    accounts.use_link(accounts.issue_link(bo.id), cy.token, bring)
    send(hours=19)
    assert titles(inbox) == []
    send(hours=1)
    assert titles(inbox) == ["It is still your turn"]


def test_after_an_outage_the_reminder_gives_the_new_deadline(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    bos_turn(ann, bo, days=1)
    send()
    inbox.take()
    send(days=2)
    assert inbox.take() == []
    due.restart_timers()
    send(minutes=1)
    assert inbox.take() == [
        ("It is still your turn", f"{WITH_ANN}\nYou have until early on Thursday, 00:00 UTC.")
    ]


def test_nothing_is_sent_while_the_table_is_in_view(ann, bo, subscribe, send, pass_time):
    inbox = subscribe(bo)
    code = bos_turn(ann, bo, days=1)
    send(seconds=2)
    seen(bo, code)
    send(hours=19, minutes=11)
    for _ in range(4):
        seen(bo, code)
        send(minutes=1)
    assert titles(inbox) == []
    send(minutes=2)
    assert titles(inbox) == ["It is still your turn"]


def test_another_table_or_another_player_in_view_holds_nothing_back(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    seen(ann, bos_turn(ann, bo))
    seen(bo, over_days(ann, bo))
    send()
    assert titles(inbox) == ["Your turn"]


def test_a_missed_turn_is_told_without_its_tile(ann, bo, subscribe, send, pass_time):
    inbox = subscribe(bo)
    code = bos_turn(ann, bo, days=1)
    pass_time(days=1)
    settle(code)
    send()
    played = "Your time ran out, so the computer played a turn for you."
    assert inbox.take() == [("You missed a turn", f"{WITH_ANN}\n{played}")]


def test_a_turn_that_replaces_a_missed_one_tells_of_both(ann, bo, subscribe, send, pass_time):
    inbox = subscribe(bo)
    code = bos_turn(ann, bo, days=1)
    pass_time(days=1)
    settle(code)
    ann.act(code, str(snapshots.load(code).position.legal[0]))
    settle(code)
    send()
    [(title, body)] = inbox.take()
    assert title == "Your turn"
    assert "the computer played a turn for you. You have until Wednesday evening" in body


@pytest.mark.parametrize("others", [0, 1])
def test_a_silent_player_is_warned_and_then_told_of_the_end(
    ann, bo, cy, subscribe, send, pass_time, stack_deck, others
):
    if others:
        stack_deck("6-6 5-4 4-2 3-1 2-0", "6-5 6-2 5-5 4-3 2-2", "0-0 1-1 2-1 3-0 4-0")
    inbox = subscribe(bo)
    code = over_days(ann, bo, *[cy][:others])
    ann.act(code, "6-6")
    send(days=29)
    inbox.take()
    pass_time(days=1)
    settle(code)
    send()
    [(title, body)] = inbox.take()
    assert title == "Your turn"
    assert body.endswith("\nThe others may now count the game as given up by you.")
    overdue.count_as_given_up(code, ann.id, 1)
    send()
    [(title, body)] = inbox.take()
    assert room_of(code).over is not bool(others)
    assert (title, body.splitlines()[1]) == ("Your game is over", "It counts as given up by you.")


def test_the_end_is_told_to_everyone_with_names_as_plain_text(bo, subscribe, send):
    ann = Person("<b>Ann</b> & 'co'")
    anns, bos = subscribe(ann), subscribe(bo)
    rooms.give_up(bos_turn(ann, bo), bo.id)
    send()
    assert anns.take() == [("The game is over", "Draw to 100, with Bo\nYou win!")]
    assert bos.take() == [
        (
            "The game is over",
            f"Draw to 100, with {ann.name}\nGiven up: the game goes to {ann.name}.",
        )
    ]


def test_a_deleted_game_sends_nothing(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    moderation.delete_game(bos_turn(ann, bo), 1)
    send(days=4)
    assert inbox.take() == []
    assert not Notification.objects.exists()


@pytest.fixture
def invite_bo(ann, bo):
    rooms.give_up(online(ann, bo), bo.id)  # Which makes them friends.

    def invite():
        code = open_lobby(ann, players=3)
        invitations.invite_to_room(code, ann.id, bo.id)
        return code

    return invite


def test_an_invitation_is_told_once(ann, bo, subscribe, send, invite_bo):
    inbox = subscribe(bo)
    code = invite_bo()
    send()
    assert inbox.received[0].content["url"] == f"/g/{code}/"
    invitations.invite_to_room(code, ann.id, bo.id)
    send()
    assert inbox.take() == [("You are invited to a game", WITH_ANN)]


@pytest.mark.parametrize("meanwhile", ["joins", "declines", "starts"])
def test_an_invitation_that_has_lapsed_is_not_sent(
    ann, bo, subscribe, send, invite_bo, seeded_deals, meanwhile
):
    seeded_deals()
    inbox = subscribe(bo)
    code = invite_bo()
    {
        "joins": lambda: members.join(code, bo.id, "Bo"),
        "declines": lambda: invitations.decline(bo.id, Invitation.objects.get().pk),
        "starts": lambda: rooms.start(code, ann.id),
    }[meanwhile]()
    send()
    assert inbox.take() == []


def test_someone_whose_invitations_are_stopped_sends_none(bo, subscribe, send, invite_bo):
    inbox = subscribe(bo)
    invite_bo()
    invitations.decline(bo.id, Invitation.objects.get().pk, for_good=True)
    invite_bo()
    send()
    assert inbox.take() == []
