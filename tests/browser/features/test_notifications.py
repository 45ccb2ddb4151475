"""Notifications in Chromium. Its PushManager is replaced, so that it calls no real push service."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.screens import CHROMIUM, PHONE_ON_SIDE, SHORT_PHONE
from tests.browser.staging import stage
from tests.browser.test_layout import faults_at_every_size
from tests.notifications.push_service import PushService
from tests.positions import position
from tests.servers import ROOT, Server, wait_for
from tests.tables import HANDS

pytestmark = pytest.mark.slow

# Hands out the given subscriptions in turn, and remembers them from page to page.
PUSH_MANAGER = """(subscriptions, storage) => {
    const held = () => storage.held ? {
        endpoint: subscriptions[storage.made - 1].endpoint,
        toJSON() {
            const {endpoint, ...keys} = subscriptions[storage.made - 1];
            return {endpoint, keys};
        },
        unsubscribe: async () => delete storage.held,
    } : null;
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        if (storage.fails) throw new DOMException("No push service", "AbortError");
        if (!storage.held) storage.made = Number(storage.made ?? 0) + 1;
        storage.held = applicationServerKey;
        return held();
    };
}"""
COUNT_ASKING = """
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => {
        localStorage.asked = `${localStorage.asked ?? ""}${navigator.userActivation.isActive};`;
        return ask.call(Notification);
    };"""
# Chromium forgets a notification if it is asked for the list while that one is being shown.
WATCH = """() => {
    const show = registration.showNotification.bind(registration);
    self.shown = [];
    registration.showNotification = (...given) => show(...given).then(() => shown.push(true));
    navigator.setAppBadge = async (count) => self.badge = count;
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, body}) => [title, body])"""
# Only a person can click a notification, and only that lets a worker open or focus a window.
CLICK = """async () => {
    const [notification] = await registration.getNotifications();
    const done = new Promise((resolve) => {
        clients.openWindow = async (url) => resolve(["open", url]);
        WindowClient.prototype.focus = async function () { resolve(["focus", this.url]) };
    });
    const click = new NotificationEvent("notificationclick", {notification});
    dispatchEvent(Object.assign(click, {waitUntil() {}}));
    return done;
}"""
TIGHTEST = [("largest", SHORT_PHONE), ("normal", PHONE_ON_SIDE)]
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"


@pytest.fixture(scope="module")
def programs():
    return CHROMIUM  # The headless shell has no notifications.


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    program = (sys.executable, "-m", "tests.browser.seeded")
    settings = {"PYTHONPATH": str(ROOT), "DOMINOES_PUSH_SERVICES": service.origin}
    with Server(tmp_path_factory.mktemp("site"), program=program, **settings) as running:
        yield running


@pytest.fixture
def device(visit, server, service):
    """Opens the site on loopback, which browsers count as secure."""

    def open_screen(at=service, script="", **options):
        screen = visit(**{"base_url": server.url, "permissions": ["notifications"], **options})
        screen.inboxes = [at.inbox() for _ in range(4)]
        screen.subscriptions = json.dumps([inbox.fields for inbox in screen.inboxes])
        manager = f"({PUSH_MANAGER})({screen.subscriptions}, localStorage);"
        screen.context.add_init_script(manager + COUNT_ASKING + script)
        return screen

    return open_screen


def at_a_table(ann, bo):
    ann.start("online", days="3", name_0="Ann", players="2")
    bo.sit(ann.code, "Bo").page.goto("/rules/")
    return stage(ann, position(*HANDS))


def on_you(screen):
    screen.page.goto("/you/")
    with screen.page.expect_navigation():  # Saving the empty profile makes a player.
        screen.page.locator(".profile form").evaluate("form => form.submit()")
    return screen


def says(screen, state):
    expect(screen.page.locator("#notifications")).to_have_attribute("data-state", state)
    expect(screen.page.locator("#notifications [role=status] > :visible")).to_have_count(1)


def turned_on(screen):
    says(screen, "off")
    screen.tap("#notifications button")
    says(screen, "on")
    return screen


def stored(screen, statement="SELECT endpoint FROM games_subscription"):
    """Run SQL on the subscriptions that are this screen's."""
    own = [inbox.endpoint for inbox in screen.inboxes]
    with closing(sqlite3.connect(screen.server.sqlite, timeout=20)) as database, database:
        rows = database.execute(f"{statement} WHERE endpoint IN (?, ?, ?, ?)", own)
        return [own.index(endpoint) for (endpoint,) in rows]


def checked(screen):
    """Reload, and wait until the page has asked the server about its notifications."""
    with screen.page.expect_response("**/push/"):
        screen.page.reload()
    screen.page.evaluate("navigator.locks.request('push', () => {})")


def registration_of(screen):
    """The service worker's registration, as the DevTools protocol names it."""
    found, origin = [], screen.server.url
    screen.devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda told: found.extend(r for r in told["registrations"] if origin in r["scopeURL"]),
    )
    screen.devtools.send("ServiceWorker.enable")
    wait_for(lambda: screen.page.evaluate("true") and found)
    return {"origin": origin, "registrationId": found[0]["registrationId"]}


def test_they_are_offered_after_a_move_and_a_push_shows_and_opens_its_table(device):
    ann, bo = device(), device()
    offer = at_a_table(ann, bo).page.locator("#notify")
    table = f"/g/{ann.code}/"
    checked(ann)
    expect(offer).to_be_hidden()
    ann.move()
    expect(offer).to_be_visible()
    assert faults_at_every_size(ann, TIGHTEST) == []
    assert ann.page.evaluate("localStorage.asked") is None
    offer.dblclick()
    expect(ann.page.locator("#toast")).to_have_text("Notifications are on for this device.")
    assert ann.page.evaluate("localStorage.asked") == "true;"
    checked(ann)
    expect(offer).to_be_hidden()

    ann.page.goto("/rules/")
    bo.page.goto(table)
    bo.move()
    [push] = wait_for(lambda: ann.inboxes[0].received)
    assert ann.page.evaluate("localStorage.held") == push.site_key
    [worker] = ann.context.service_workers
    worker.evaluate(WATCH)
    registration = registration_of(ann)

    def show(title):
        data = json.dumps(push.content | {"title": title})
        ann.devtools.send("ServiceWorker.deliverPushMessage", registration | {"data": data})
        wait_for(lambda: worker.evaluate("shown.pop()"))
        assert ann.page.evaluate(SHOWN) == [[title, push.content["body"]]]

    show("An earlier one, which is replaced")
    show(push.content["title"])
    assert worker.evaluate("badge") == 1
    assert worker.evaluate(CLICK) == ["open", table]
    wait_for(lambda: not ann.page.evaluate(SHOWN))

    ann.page.goto(table)
    assert ann.state == "turn"
    checked(ann)
    show("Your turn")
    assert worker.evaluate(CLICK) == ["focus", ann.page.url]
    show("Your turn")
    ann.set_hidden(False)
    wait_for(lambda: not ann.page.evaluate(SHOWN))
    assert ann.page.evaluate("caches.keys()") == []


def test_a_subscription_that_either_side_loses_is_made_again_until_it_is_turned_off(device):
    ann = turned_on(on_you(device()))
    checked(ann)
    assert stored(ann) == [0]

    ann.page.evaluate("delete localStorage.held")
    checked(ann)
    assert stored(ann) == [1]

    stored(ann, "DELETE FROM games_subscription")
    checked(ann)
    assert stored(ann) == [2]

    [worker] = ann.context.service_workers
    worker.evaluate(f"({PUSH_MANAGER})({ann.subscriptions}, {{made: 3}})")
    worker.evaluate(
        "dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), {waitUntil() {}}))"
    )
    wait_for(lambda: stored(ann) == [3])

    ann.tap("#notifications button")
    says(ann, "off")
    checked(ann)
    assert (stored(ann), ann.page.evaluate("localStorage.held")) == ([], None)
    assert ann.page.evaluate("localStorage.asked") == "true;"


def test_after_a_failure_the_card_says_why_and_tries_again(device):
    ann = on_you(device())
    says(ann, "off")
    ann.page.evaluate("localStorage.fails = true")
    ann.tap("#notifications button")
    says(ann, "failed")
    ann.page.evaluate("delete localStorage.fails")
    ann.page.route("**/push/", lambda route: route.abort(), times=1)
    ann.tap("#notifications button")
    says(ann, "offline")
    ann.tap("#notifications button")
    says(ann, "on")
    assert "ERR_FAILED" in ann.errors.pop()

    with PushService() as unlisted:
        bo = on_you(device(at=unlisted))
        says(bo, "off")
        bo.tap("#notifications button")
        says(bo, "unknown")
    assert "422" in bo.errors.pop()
    assert unlisted.connections == 0


@pytest.mark.parametrize(
    ("state", "options"),
    [
        ("blocked", {"permissions": []}),
        ("unsupported", {"script": "delete self.PushManager"}),
        ("uninstalled", {"script": "delete self.PushManager", "user_agent": IPHONE}),
    ],
)
def test_where_they_cannot_work_the_card_says_why(device, state, options):
    ann = on_you(device(locale="es-ES", **options))
    says(ann, state)
    expect(ann.page.locator("#notifications button")).to_be_hidden()
    assert faults_at_every_size(ann, TIGHTEST[:1]) == []


def test_on_plain_http_the_offer_leads_to_the_reason_and_is_not_made_again(visit):
    ann = at_a_table(visit(), visit())
    ann.move()
    ann.tap("#notify")
    says(ann, "insecure")
    expect(ann.page.locator("#notifications [data-when=insecure]")).to_be_in_viewport()
    assert ann.page.evaluate("fetch('/push/').then(answer => answer.json())")["choice"] == "off"


def test_without_javascript_the_card_says_that_it_is_needed(visit):
    plain = on_you(visit(java_script_enabled=False))
    expect(plain.page.locator("#notifications noscript p")).to_be_visible()
    expect(plain.page.locator("#notifications button")).to_be_hidden()
