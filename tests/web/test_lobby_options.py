"""A lobby's options, and a table's rules in words."""

import pytest

from games import snapshots
from games.engine import STYLES, VARIANTS, Rules
from games.engine.variants import every_option
from games.render.rules.table_rules import rule_sentences
from tests.forms import fields_of, offered
from tests.markup import words
from tests.tables import against_bots, lobby, run_due
from tests.web.test_set_up import DOMINICAN_FOR_TWO

pytestmark = pytest.mark.django_db

FORM = "#options-form"


def rules_of(code):
    return snapshots.load(code).room.rules


def save(host, code, page=None, **changes):
    """Send the form as it was rendered, with these changes. None unticks a box."""
    sent = {**fields_of(page or host.get(code), FORM), **changes}
    return host.post(code, "options", **{k: v for k, v in sent.items() if v is not None})


def in_style(host, style):
    code = lobby(host)
    save(host, code, variant="partners")
    save(host, code, style=style)
    return code


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_form_has_its_games_options_and_no_others(ann, variant):
    shown = offered(ann.get(lobby(ann, variant=variant)), FORM)
    taken = {option.name for option in VARIANTS[variant].options}
    idle = set() if VARIANTS[variant].draws else {"reserve"}
    assert shown.keys() & every_option().keys() == taken - idle
    assert "style" not in shown


def test_partners_is_a_game_of_its_own_with_the_styles(ann):
    code = lobby(ann)
    page = save(ann, code, variant="partners")
    assert rules_of(code) == Rules(4, "block", teams=True)
    assert "Partners to 100" in words(page)
    assert offered(page, FORM)["style"] == ["", *STYLES]
    assert fields_of(save(ann, code, timer=30), FORM)["variant"] == "partners"
    save(ann, code, style="dominican")
    assert fields_of(save(ann, code, variant="block"), FORM)["variant"] == "block"
    assert rules_of(code) == Rules(4, "block", target=200, direction="anticlockwise")
    assert fields_of(save(ann, code, teams="on"), FORM)["variant"] == "partners"


def test_a_typed_target_is_saved_and_survives_another_change(ann):
    code = lobby(ann)
    save(ann, code, target="other", other_target="121")
    save(ann, code, variant="partners")
    save(ann, code, timer=30)
    assert rules_of(code).target == 121
    save(ann, code, style="cuba")
    assert rules_of(code) == STYLES["cuba"]


def test_a_style_replaces_the_options_and_any_of_them_can_then_be_changed(ann):
    code = in_style(ann, "cuba")
    assert rules_of(code) == STYLES["cuba"]
    save(ann, code, style="dominican")
    assert rules_of(code) == STYLES["dominican"]
    page = save(ann, code, count=None)
    assert rules_of(code).options() == STYLES["dominican"].options() | {"count": "opponents"}
    assert fields_of(page, FORM)["style"] == ""


def test_a_style_leaves_the_timer_alone(ann):
    code = lobby(ann, variant="block")
    save(ann, code, timer=30)
    save(ann, code, style="cuba")
    assert snapshots.load(code).room.timer == 30


@pytest.mark.slow
def test_another_game_drops_what_it_does_not_take_even_from_a_stale_form(ann):
    code = in_style(ann, "dominican")
    stale = ann.get(code)
    for timer in 0, 30:
        assert save(ann, code, stale, variant="triangle-points", timer=timer).status_code == 200
    assert rules_of(code) == Rules(
        4, "triangle-points", target=200, teams=True, direction="anticlockwise"
    )
    save(ann, code, players=6)
    assert (rules_of(code).players, rules_of(code).teams) == (6, False)
    save(ann, code, variant="draw")
    assert rules_of(code).players == 4


@pytest.mark.parametrize("style", STYLES)
def test_a_styles_house_rules_do_not_follow_the_table_to_another_game(ann, style):
    code, left = in_style(ann, style), STYLES[style]
    save(ann, code, variant="draw")
    kept = {"target": left.options()["target"], "teams": left.teams, "direction": "anticlockwise"}
    assert rules_of(code) == Rules(4, "draw", **kept)


def test_what_the_host_added_to_a_style_does_follow(ann):
    code = in_style(ann, "cuba")
    save(ann, code, target=300, lead="rotate", players=3)
    save(ann, code, variant="draw")
    assert rules_of(code) == Rules(3, "draw", target=300, lead="rotate", direction="anticlockwise")


@pytest.mark.parametrize(
    ("one", "other", "highest"),
    [("block", "draw", 9), ("block", "train", 12), ("train", "draw", 6)],
)
def test_double_nine_follows_only_where_it_is_the_same_choice(ann, one, other, highest):
    code = lobby(ann, variant=one, set=9)
    save(ann, code, variant=other)
    assert rules_of(code).options()["set"] == highest


def test_a_target_that_was_changed_along_with_the_game_is_dropped_if_that_has_none(ann):
    code = lobby(ann)
    assert save(ann, code, target=300, variant="train").status_code == 200


@pytest.mark.parametrize(("chosen", "later"), [(250, 250), (None, None), (100, 150)])
def test_without_javascript_a_chosen_target_outlasts_games_that_have_none(ann, chosen, later):
    code, other = lobby(ann, target=chosen), lobby(ann, variant="train")
    for game in "train", "chickenfoot", "fives":
        assert save(ann, code, variant=game, htmx=False).status_code == 302
    assert rules_of(code).options()["target"] == later
    save(ann, other, variant="fives", htmx=False)
    assert rules_of(other).options()["target"] == 150


def test_the_target_that_a_script_sends_along_does_not_stop_a_game_that_has_none(ann):
    code = lobby(ann, variant="train")
    assert save(ann, code, variant="chickenfoot", target=250).status_code == 200
    assert rules_of(code).variant.name == "chickenfoot"


@pytest.mark.parametrize("changes", [{"players": 2}, {"players": 2, "teams": None}])
def test_dominican_for_two_sheds_the_rules_for_partners(ann, changes):
    code = in_style(ann, "dominican")
    save(ann, code, **changes)
    assert rules_of(code) == DOMINICAN_FOR_TWO


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_an_impossible_mix_comes_back_as_it_was_sent_with_the_cause(ann, scripts):
    code = in_style(ann, "dominican")
    changes = {"tally": "six-love", "lead": "rotate", "timer": "60"}
    sent = {**fields_of(ann.get(code), FORM), **changes}
    headers = {"HX-Request": "true"} if scripts else {}
    refused = ann.client.post(f"/g/{code}/options/", sent, headers=headers)
    assert (refused.status_code, rules_of(code)) == (422, STYLES["dominican"])
    assert "Bonuses: Bonuses are points" in words(refused)
    assert fields_of(refused, FORM).items() >= changes.items()
    save(ann, code, refused, bonuses="none")
    assert (rules_of(code).marks, snapshots.load(code).room.timer) == (6, 60)


def test_too_few_seats_for_the_people_here_comes_back_too(ann, bo, cy):
    code = lobby(ann, bo, cy, players=3)
    refused = save(ann, code, players=2, target=500)
    assert (refused.status_code, rules_of(code).players) == (422, 3)
    assert fields_of(refused, FORM).items() >= {"target": "other", "other_target": "500"}.items()


class TestSwappingSeats:
    @pytest.fixture
    def code(self, ann, bo, cy):
        """Ann, the host, has let two warnings pass."""
        code = lobby(ann, bo, cy)
        run_due(code)
        run_due(code)
        assert self.away(code) == ["Ann"]
        return code

    def away(self, code):
        room = snapshots.load(code).room
        return [seat.name for seat in room.seats if room.is_away(seat)]

    def test_away_goes_with_its_person(self, code, bo):
        bo.post(code, "host")
        for seat in 1, 2, 0:
            assert bo.post(code, "move-up", seat=seat).status_code == 200
            assert self.away(code) == ["Ann"]

    def test_a_host_who_does_it_is_not_away(self, code, ann):
        ann.post(code, "move-up", seat=1)
        assert self.away(code) == []


def test_a_guest_reads_the_rules_before_sitting_down_and_gets_no_form(ann, bo):
    page = bo.get(in_style(ann, "dominican"))
    assert "Dominican to 200" in words(page)
    assert all(sentence in words(page) for sentence in rule_sentences(STYLES["dominican"]))
    assert "options-form" not in page.text


def test_the_menu_gives_the_tables_rules(ann):
    code = against_bots(ann, variant="fives", target=None, reserve=2)
    assert f'href="/g/{code}/rules/"' in ann.client.get(f"/g/{code}/").text
    told = words(ann.client.get(f"/g/{code}/rules/"))
    assert "The game is a single round." in told
    assert "The last two tiles are never drawn." in told


def test_the_rules_say_nothing_of_what_makes_no_difference():
    assert rule_sentences(STYLES["cut-throat"])[1:] == (
        "4 players, each on their own, take 7 tiles each.",
        "Six rounds win the game, but the scores are wiped whenever no side is left on 0. "
        "It can take dozens of rounds.",
        "The game must start with the highest double.",
        "The winner of a round leads the next.",
        "Play passes to the right.",
        "If play is blocked, the one hand with the fewest pips wins the round.",
    )
    assert rule_sentences(Rules(2, "block", reserve=2)) == rule_sentences(Rules(2, "block"))


def test_triangles_open_with_a_triple_in_the_rules_and_in_the_form(ann):
    told = words(ann.get(lobby(ann, variant="triangles", opening="highest")))
    assert (told.count("highest triple"), told.count("highest double")) == (2, 0)


def test_the_rules_say_what_scores_during_play():
    assert "40 more for a bridge" in " ".join(rule_sentences(Rules(6, "triangle-points")))
    assert "add up the ends" in " ".join(rule_sentences(Rules(2, "fives")))


def test_no_two_styles_read_alike():
    assert len({rule_sentences(rules) for rules in STYLES.values()}) == len(STYLES)
