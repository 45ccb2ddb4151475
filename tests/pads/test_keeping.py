"""Opening a pad, who may write on it, what another feature can do with one, and what is kept."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.engine import STYLES, Rules
from games.models import Pad, Player
from games.pads.loading import load_pad
from games.pads.refusals import PadRefusal
from games.pads.services import pads, writers
from games.pads.services.changes import score_changed
from games.services import housekeeping, moderation
from games.services.people import accounts
from games.services.refusals import Refused
from games.web import limits
from tests.forms import fields_of, offers, press
from tests.markup import texts
from tests.pads.keeping import NAMES, KeptPad, complaint
from tests.tables import Person


def with_writer(keeper, writer):
    pad = KeptPad(keeper).write("link")
    writer.client.post(pad.facts.writers_path)
    return pad


def clean_up():
    for chores in housekeeping.chores():
        for chore in chores:
            chore()


def test_the_names_say_how_many_play_and_equal_ones_are_told_apart(ann):
    assert KeptPad(ann, ("Bo", " bo ", "Cy"), variant="train").facts.names == ("Bo", "bo 2", "Cy")
    assert KeptPad(ann, ("Us", "Them"), style="cuba").csv() == [["round", "Us", "Them"]]
    refused = ann.client.post("/pads/", {f"name_{n}": name for n, name in enumerate(NAMES[:5])})
    assert "seats 4 at most" in complaint(refused)
    assert fields_of(refused, ".rules-form")["name_3"] == "Di"


def test_a_refused_form_keeps_what_was_unticked(ann):
    sent = fields_of(ann.client.get("/pads/?game=train"), ".rules-form") | {"name_0": "x" * 25}
    del sent["chain"]
    assert "chain" not in fields_of(ann.client.post("/pads/", sent), ".rules-form")


def test_play_leads_to_the_form_with_its_game_and_two_taps_make_one_pad(ann):
    styles = ann.client.get("/?game=partners")
    form = press(ann.client, styles, "Score real tiles", set_up=offers(styles)["Cuba"])
    fields = fields_of(form, ".rules-form")
    assert ann.client.post("/pads/", fields).url == ann.client.post("/pads/", fields).url
    assert Pad.objects.get().rules == STYLES["cuba"]


def test_pads_are_made_no_faster_than_the_limit(ann, monkeypatch):
    monkeypatch.setattr(limits, "PADS_A_PLAYER", limits.RateLimit("pads", 1, seconds=10**9))
    assert [ann.client.post("/pads/").status_code for _ in range(2)] == [302, 429]


def test_a_follower_finds_it_by_its_code_and_can_change_nothing(ann, bo):
    pad = KeptPad(ann).enter((5, 0)).write("link")
    before = pad.facts
    for typed in (f"{pad.code[:4]}-{pad.code[4:]}".lower(), f"See http://far.away{pad.path}."):
        assert bo.client.post("/find/", {"code": typed}).url == pad.path
    page = pad.get(by=bo)
    assert texts(page, "[data-total]") == ["5", "0"]
    assert not texts(page, "#live a, template")
    assert before.link_token not in page.text + pad.get("manage/", by=bo).text
    routes = "rounds plays rounds/1/remove manage link link/cancel close reopen delete again"
    for route in routes.split():
        assert pad.post(route, by=bo, round=2, points_0=1).status_code == 403, route
    assert pad.facts == before
    assert pad.get(f"?since={before.version}", by=bo).status_code == 204
    assert bo.client.get("/p/BBBBBBBB/").status_code == 404


def test_the_second_link_lets_others_write_until_it_is_cancelled(ann, bo, cy):
    pad = with_writer(ann, bo)
    link = pad.facts.writers_path
    assert cy.client.get(link).status_code == 200
    assert set(pad.facts.writers) == {bo.id}
    assert pad.path in bo.client.get("/").text
    pad.write("rounds", by=bo, round=1, points_1=7)
    assert pad.post("close", by=bo).status_code == 403
    pad.write("link/cancel").write("link")
    assert pad.post("rounds", by=bo, round=2, points_1=7).status_code == 403
    assert bo.client.post(link).status_code == 410
    assert pad.facts.totals == (0, 7)


@pytest.mark.parametrize("cancelled_on", [0, 1])
def test_cancelling_a_link_reaches_every_game_that_same_again_gave_it_to(ann, bo, cancelled_on):
    first, apart = with_writer(ann, bo).enter((100, 0)), with_writer(ann, bo)
    paths, token = [first.path, first.post("again").url], first.facts.link_token
    ann.client.post(f"{paths[cancelled_on]}link/cancel/")
    for path in paths:
        assert bo.client.post(f"{path}rounds/", {"round": 1, "points_1": 9}).status_code == 403
        assert bo.client.post(f"{path}write/{token}/").status_code == 410
    assert apart.facts.is_writer(bo.id)


def test_a_closed_pad_leaves_the_home_page_and_takes_nothing_until_it_is_opened_again(ann):
    pad = KeptPad(ann).enter((5, 0)).write("close")
    assert pad.path not in ann.client.get("/").text
    assert pad.path in ann.client.get("/club/").text
    assert "closed" in complaint(pad.post("rounds", round=1, points_0=6))
    assert pad.write("reopen").enter((6, 0)).facts.totals == (11, 0)


def test_same_again_opens_one_pad_for_everyone(ann, bo, cy):
    pad = with_writer(ann, bo)
    assert pad.post("again").status_code == 409
    pad.enter((100, 0))
    [path] = {pad.post("again", by=each).url for each in (bo, ann)}
    old, new = pad.facts, load_pad(path.split("/")[2])
    assert (new.rules, new.names, new.keeper_id) == (old.rules, old.names, ann.id)
    assert (new.rounds, new.is_writer(bo.id)) == ((), True)
    assert path in pad.get(by=cy).text


def test_a_feature_opens_a_pad_with_no_keeper_hears_its_scores_and_closes_it(ann, bo, cy):
    code, heard = pads.open_pad(Rules(), ["Ann", "Bo"]), []

    def hear(pad, **_):
        if pad.totals == (13, 0):
            raise Refused(PadRefusal.CLOSED)
        heard.append((pad.totals, pad.over))

    def enter(person, points):
        fields = {"round": 1, "points_0": points}
        return person.client.post(f"/p/{code}/rounds/", fields).status_code

    writers.add(code, cy.id)
    writers.add(code, ann.id)
    writers.remove(code, cy.id)
    writers.make_link(code)
    bo.client.post(load_pad(code).writers_path)
    score_changed.connect(hear)
    try:
        assert [enter(ann, 5), enter(bo, 100), enter(cy, 6), enter(bo, 13)] == [302, 302, 403, 409]
    finally:
        score_changed.disconnect(hear)
    assert heard == [((5, 0), False), ((100, 0), True)]
    assert load_pad(code).totals == (100, 0)
    assert Client().post(f"/p/{code}/delete/").status_code == 403
    assert ann.client.post(f"/p/{code}/again/").status_code == 403
    pads.set_closed(code, True)
    assert enter(ann, 7) == 409


def test_forget_me_deletes_the_pads_that_one_keeps_and_no_others(ann, bo):
    with_writer(ann, bo)
    kept = with_writer(bo, ann).write("rounds", by=ann, round=1, points_0=5)
    accounts.forget(ann.id)
    assert not Player.objects.filter(pk=ann.id).exists()
    assert Pad.objects.get().code == kept.code
    assert (kept.facts.totals, kept.facts.writers) == ((5, 0), {})


def test_linking_brings_a_browsers_pads_and_its_leave_to_write(ann, bo, cy):
    own, shared, others = with_writer(bo, ann), with_writer(ann, bo), with_writer(cy, bo)
    accounts.use_link(accounts.issue_link(ann.id), bo.token, bring=True)
    found = [(pad.facts.keeper_id, set(pad.facts.writers)) for pad in (own, shared, others)]
    assert found == [(ann.id, set()), (ann.id, set()), (cy.id, {ann.id})]


def test_play_offers_the_pad_with_its_totals(ann):
    KeptPad(ann).enter((0, 41))
    assert texts(ann.client.get("/"), ".resume a") == ["Score pad Draw to 100 Ann 0 · Bo 41"]


def test_clean_up_takes_empty_pads_and_with_keep_days_old_ones(db, pass_time, settings):
    keeper = Person()
    KeptPad(keeper)
    used = KeptPad(keeper).enter((5, 0))
    pass_time(days=40)
    clean_up()
    assert Pad.objects.get(keeper=keeper.id).code == used.code
    settings.KEEP_DAYS = 30
    clean_up()
    assert not Pad.objects.exists()


@pytest.mark.parametrize("how", ["pad", "player"])
def test_the_admin_finds_a_pad_and_blanks_its_names(ann, client, how):
    pad = KeptPad(ann, ("Rude", "Bo")).enter((5, 0))
    client.force_login(User.objects.create_superuser("boss"))
    assert texts(client.get("/admin/games/pad/?q=rude"), ".field-code") == [pad.code]
    assert "Rude" in client.get(f"/admin/games/pad/{pad.facts.id}/change/").text
    chosen = {"_selected_action": pad.facts.id, "confirmed": "1"}
    if how == "pad":
        client.post("/admin/games/pad/", {"action": "blank", **chosen})
    else:
        moderation.blank_player(ann.id)
    assert pad.csv() == [["round", "Player 1", "Player 2"], ["1", "5", "0"]]
    client.post("/admin/games/pad/", {"action": "erase", **chosen})
    assert not Pad.objects.exists()
