"""Turning notifications on and off, and what linking, Forget me and clean-up do to them."""

import re

import pytest
from django.contrib.auth.models import Group, User
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import reverse

from games.models import Device, Notification, Player, PushKey, Subscription
from games.services import housekeeping, rooms
from games.services.people import accounts, devices, players
from tests.notifications.games import another_device, bos_turn, tell
from tests.notifications.push_service import encoded
from tests.tables import Person


def choice_of(person):
    return person.client.get("/push/").json()["choice"]


def test_an_address_that_is_no_push_service_is_refused_and_never_called(
    ann, bo, service, other_service, send
):
    assert bo.client.post("/push/", other_service.inbox().fields).status_code == 422
    tell(bo, ann)
    send()
    assert not Subscription.objects.exists()
    assert other_service.connections == 0


@pytest.mark.parametrize(
    "fault",
    [
        {"endpoint": ""},
        {"endpoint": "\0"},
        {"p256dh": ""},
        {"p256dh": "ñ"},
        {"p256dh": encoded(b"\4" + bytes(64))},
        {"auth": encoded(bytes(15))},
        {"auth": "!" * 22},
    ],
)
def test_a_subscription_that_cannot_be_used_is_refused_and_makes_no_player(db, service, fault):
    assert Client().post("/push/", service.inbox().fields | fault).status_code == 422
    assert not Player.objects.exists()


def test_a_stranger_who_only_looks_stores_nothing(db):
    assert Client().get("/push/").json() == {"choice": ""}
    assert not PushKey.objects.exists()


def test_subscribing_needs_the_forms_token(bo, service):
    client, fields = Client(enforce_csrf_checks=True), service.inbox().fields
    client.cookies = bo.client.cookies
    assert client.post("/push/", fields).status_code == 403
    token = {"X-CSRFToken": client.get("/push/").json()["token"]}
    assert client.post("/push/", fields, headers=token).status_code == 204


def test_a_new_endpoint_replaces_the_old_and_takes_its_messages(ann, bo, subscribe, send):
    old = subscribe(bo)
    tell(bo, ann)
    new = subscribe(bo)
    assert bo.client.post("/push/", new.fields).status_code == 204
    send()
    assert (len(old.take()), len(new.take())) == (0, 1)


def test_a_browser_that_lost_its_cookie_stops_getting_the_old_players(ann, bo, cy, subscribe, send):
    inbox = subscribe(bo)
    cy.client.post("/push/", inbox.fields)
    tell(bo, ann)
    send()
    assert inbox.take() == []
    assert Subscription.objects.get().device.player_id == cy.id


def test_turning_off_stops_one_device(ann, bo, subscribe, send):
    tablet = another_device(bo)
    assert choice_of(bo) == ""
    bos, tablets = subscribe(bo), subscribe(tablet)
    tell(bo, ann)
    for _ in range(2):
        assert bo.client.post("/push/off/").status_code == 204
    send()
    assert (len(bos.take()), len(tablets.take())) == (0, 1)
    assert (choice_of(bo), choice_of(tablet)) == ("off", "on")


def test_the_choice_outlasts_a_lost_subscription_but_not_the_device(bo, subscribe):
    subscribe(bo)
    Subscription.objects.all().delete()
    assert choice_of(bo) == "on"
    bo.client.cookies[players.COOKIE] = Person("Cy").token
    assert choice_of(bo) == ""


def test_an_unlinked_device_gets_no_more(ann, bo, subscribe, send):
    tablet = another_device(bo)
    bos, tablets = subscribe(bo), subscribe(tablet)
    tell(bo, ann)
    device = Device.objects.get(token_hash=players.hash_token(tablet.token))
    devices.unlink(bo.id, device.pk, bo.token, even_if_last=False)
    send()
    assert (len(bos.take()), len(tablets.take())) == (1, 0)


def test_forget_me_leaves_nothing(ann, bo, subscribe, send):
    inbox = subscribe(bo)
    tell(bo, ann)
    assert "No more notifications" in bo.client.get(reverse("forget")).text
    accounts.forget(bo.id)
    assert not Subscription.objects.exists()
    assert not Notification.objects.exists()
    send()
    assert inbox.take() == []


@pytest.mark.parametrize("bring", [True, False])
def test_a_linked_device_hears_of_its_games_only_if_it_brought_them(
    ann, bo, cy, subscribe, send, bring
):
    inbox = subscribe(bo)
    code = bos_turn(ann, bo)
    if not bring:
        rooms.give_up(code, ann.id)
    accounts.use_link(accounts.issue_link(cy.id), bo.token, bring)
    send()
    assert len(inbox.take()) == bring
    tell(cy, ann)
    send()
    assert len(inbox.take()) == 1


def test_clean_up_deletes_what_can_reach_nobody(ann, bo, cy, subscribe, pass_time):
    for person in (ann, bo, cy):
        subscribe(person)
    tell(bo, ann)
    pass_time(days=401)
    ann.client.get("/")
    tell(ann, bo)
    Notification.objects.filter(player=ann.id).update(subscription_id=999)
    for stage in housekeeping.chores():
        for chore in stage:
            chore()
    assert Subscription.objects.get().device.player_id == ann.id
    assert not Notification.objects.exists()


def test_the_admin_sees_how_sending_went_but_no_address_or_key(ann, bo, subscribe, send, client):
    inbox = subscribe(bo)
    tell(bo, ann)
    send()
    user = User.objects.create_user("staff", is_staff=True)
    client.force_login(user)
    listing = "/admin/games/subscription/"
    assert client.get(listing).status_code == 403
    user.groups.add(Group.objects.get(name="Reviewers"))
    for address in (f"{listing}?q=bo", f"{listing}{Subscription.objects.get().pk}/change/"):
        page = client.get(address).text
        assert "Accepted" in page
        assert ">Bo<" in page
        assert not any(secret in page for secret in inbox.fields.values())
    assert client.get("/admin/games/pushkey/").status_code == 404


def test_the_service_worker_is_always_checked_for_changes_and_names_real_files(client, settings):
    response = client.get("/service-worker.js")
    assert response["Content-Type"] == "text/javascript"
    assert response["Cache-Control"] == "no-cache"
    files = re.findall(f'"{settings.STATIC_URL}(.+?)"', response.text)
    assert len(files) == 4
    assert all(map(finders.find, files))
