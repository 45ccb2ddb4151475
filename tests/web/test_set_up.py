"""Choosing a game on the home page, changing its options, and starting it."""

from itertools import cycle

import pytest
from selectolax.lexbor import LexborHTMLParser as parse

from games import snapshots
from games.engine import STYLES, VARIANTS, Objection, Rules
from games.engine.variants import every_option
from games.models import Mode, Night, Room
from games.render.set_up.option_words import worded_options
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import VARIANT_WORDS
from games.render.words import game_title
from games.web.forms import OBJECTIONS
from tests.forms import fields_of, offered, offers, press, promise
from tests.markup import words
from tests.tables import against_bots

pytestmark = pytest.mark.django_db

STYLES_PAGE = "/?game=partners"
DOMINICAN_FOR_TWO = Rules(
    2, "block", target=200, opening="highest", count="all", direction="anticlockwise"
)


def newest_room():
    return snapshots.load(Room.objects.latest("id").code).room


def created(client, **fields):
    assert client.post("/games/", {"mode": "bots", **fields}).status_code == 302
    return newest_room()


def change(client, name, page="/"):
    home = client.get(page)
    return press(client, home, "Change", set_up=offers(home)[name])


class TestTheLine:
    @pytest.mark.slow
    @pytest.mark.parametrize(
        ("name", "line", "rules"),
        [
            ("Draw", "Draw to 100 2 players", Rules()),
            ("Block", "Block to 50 2 players", Rules(2, "block", target=50)),
            ("All Fives", "All Fives to 150 2 players", Rules(2, "fives", target=150)),
            ("Triangles", "Triangles to 50 2 players", Rules(2, "triangles", target=50)),
            (
                "Triangles for points",
                "Triangles for points to 400 2 players",
                Rules(2, "triangle-points", target=400),
            ),
        ],
    )
    def test_each_game_starts_what_its_line_says(self, client, name, line, rules):
        home = client.get("/")
        assert promise(home, name) == (line, "Medium")
        press(client, home, "Play the computer", set_up=offers(home)[name])
        assert newest_room().rules == rules

    @pytest.mark.parametrize(
        ("way", "then", "mode"),
        [
            ("Play the computer", None, "bots"),
            ("Pass and play", "Start the game", "shared"),
            ("Play with friends", "Open a room", "online"),
        ],
    )
    def test_a_change_holds_for_each_way_to_play(self, client, way, then, mode):
        form = change(client, "All Fives")
        home = press(client, form, "Done", players=3, target=500, lead="rotate", level_1="hard")
        assert not Room.objects.exists()
        assert promise(home) == ("All Fives to 500 3 players · Take turns to lead", "Hard")
        page = press(client, home, way)
        if then:
            press(client, page, then)
        room = newest_room()
        assert (room.mode, room.rules) == (mode, Rules(3, "fives", target=500, lead="rotate"))
        assert {seat.level for seat in room.seats[1:]} == {"bots": {"hard"}, "shared": {""}}.get(
            mode, {"medium"}
        )

    def test_a_stale_page_starts_what_it_says_and_not_what_was_chosen_since(self, client):
        stale = client.get("/")
        press(client, change(client, "Draw"), "Done", target=250, level_1="easy")
        press(client, stale, "Play the computer")
        assert (newest_room().rules, newest_room().seats[1].level) == (Rules(), "medium")

    def test_each_game_keeps_its_own_options(self, client):
        press(client, change(client, "Block"), "Done", target=300)
        home = press(client, change(client, "Draw"), "Done", players=3)
        assert promise(home)[0] == "Draw to 100 3 players"
        assert promise(home, "Block")[0] == "Block to 300 2 players"


class TestWhatIsOffered:
    @pytest.mark.slow
    @pytest.mark.parametrize(("variant", "mode"), list(zip(VARIANTS, cycle(Mode.values))))
    def test_a_form_has_its_games_options_and_no_others(self, client, variant, mode):
        shown = offered(client.get(f"/?new={mode}&game={variant}"))
        taken = {option.name for option in VARIANTS[variant].options}
        idle = set() if VARIANTS[variant].draws else {"reserve"}
        assert shown.keys() & every_option().keys() == taken - idle
        assert shown["players"] == [str(count) for count in VARIANTS[variant].players]
        assert ("blocker" in shown.get("blocked", ())) == (variant == "block")

    def test_three_targets_are_offered_and_any_other_is_typed_and_kept(self, client):
        form = client.get("/?new=bots")
        assert offered(form)["target"] == ["50", "100", "200", "other", "single"]
        press(client, form, "Play the computer", target="other", other_target=" 61")
        assert newest_room().rules.target == 61
        form = client.get("/?new=bots")
        assert fields_of(form).items() >= {"target": "other", "other_target": "61"}.items()
        press(client, form, "Play the computer", target="200")
        assert newest_room().rules.target == 200

    @pytest.mark.parametrize("typed", ["", "9", "lots", "<b>"])
    def test_a_bad_typed_target_comes_back_in_its_box(self, client, typed):
        form = client.get("/?new=bots")
        refused = press(client, form, "Play the computer", target="other", other_target=typed)
        assert "from 25 to 500" in words(refused)
        assert fields_of(refused).items() >= {"target": "other", "other_target": typed}.items()

    def test_a_games_usual_targets_are_among_its_three(self):
        for game in VARIANT_WORDS.values():
            assert set(game.usual_targets) <= set(game.targets)

    def test_both_kinds_of_triangles_share_a_box_that_chooses_the_last_played(self, client):
        def in_front():
            radios = parse(client.get("/").text).css(".box input:not(.unseen)")
            return [radio.attributes["aria-label"] for radio in radios]

        shelf = in_front()
        assert shelf[:6] == [
            "Draw",
            "Block",
            "All Fives",
            "Fives and Threes",
            "Partners",
            "Triangles",
        ]
        created(client, variant="triangle-points")
        created(client, variant="draw")
        assert in_front() == [*shelf[:5], "Triangles for points", *shelf[6:]]

    def test_each_way_to_play_is_a_button_for_its_mode(self, client):
        buttons = parse(client.get("/").text).css("button[name=mode]")
        assert [button.attributes["value"] for button in buttons] == Mode.values

    def test_the_style_sheet_has_a_rule_for_every_offer(self, client, settings):
        most = max(len(offers(client.get("/"))), len(STYLES) + 2)
        assert f"#offer-{most}:" in (settings.ASSETS_DIR / "static/css/home.css").read_text()

    def test_a_night_offers_partners_and_takes_a_typed_target(self, client):
        assert 'href="?game=partners"' in client.get("/nights/").text
        fields = fields_of(client.get("/nights/?game=partners"), "form.rules-form")
        client.post("/nights/", {**fields, "target": "other", "other_target": "120"})
        assert game_title(Night.objects.get().rules) == "Partners to 120"

    def test_triangles_for_points_seats_six_and_has_its_own_targets(self, client):
        form = client.get("/?new=shared&game=triangle-points")
        assert offered(form)["target"] == ["200", "300", "400", "other", "single"]
        press(client, form, "Start the game", players=6, name_5="Fe", level_4="easy")
        *_, fifth, sixth = newest_room().seats
        assert (fifth.level, sixth.index, sixth.name) == ("easy", 5, "Fe")

    def test_six_love_has_first_to_six_beside_it(self, client):
        form = change(client, "Jamaica", STYLES_PAGE)
        assert form.text.index("First to six") < form.text.index('id="house-rules"')
        press(client, form, "Play the computer", tally="first-to-six")
        assert game_title(newest_room().rules) == "Partners, first to six"

    def test_every_option_style_and_objection_has_words(self):
        for variant in VARIANTS.values():
            for option in variant.options:
                if option.name not in ("target", "teams", "hand", "rounds"):
                    assert set(worded_options(variant)[option].values) == set(option.values)
        assert STYLE_WORDS.keys() == STYLES.keys()
        assert set(OBJECTIONS) == set(Objection)

    @pytest.mark.parametrize("query", ["new=%00", "game=chess", "new=shared&game=<b>", "new="])
    def test_a_bad_query_still_offers_a_game(self, client, query):
        page = client.get(f"/?{query}")
        assert "Draw" in words(page)
        assert fields_of(page)["form_token"]


class TestStyles:
    @pytest.mark.slow
    @pytest.mark.parametrize("style", STYLES)
    def test_a_style_is_started_by_its_name_or_its_field_and_survives_its_form(self, client, style):
        name = str(STYLE_WORDS[style].name)
        assert created(client, style=style).rules == STYLES[style]
        press(client, change(client, name, STYLES_PAGE), "Play the computer")
        assert (Room.objects.count(), newest_room().rules) == (2, STYLES[style])
        assert promise(client.get("/"))[0].startswith(name.removesuffix(", 500"))

    def test_partners_leads_to_the_styles_with_plain_partners_first(self, client):
        assert f'href="{STYLES_PAGE}"' in client.get("/").text
        press(client, client.get(STYLES_PAGE), "Play the computer")
        assert newest_room().rules == Rules(4, "block", teams=True)
        assert promise(client.get("/"))[0] == "Partners to 100 4 players"
        for path in "/", "/history/", f"/g/{newest_room().code}/":
            assert "Block to 100" not in client.get(path).text

    def test_block_set_up_in_pairs_is_kept_as_partners(self, client):
        home = press(client, change(client, "Block"), "Done", players=4, teams="on", target=200)
        assert promise(home)[0] == promise(home, "Partners")[0] == "Partners to 200 4 players"
        assert promise(home, "Block")[0] == "Block to 50 2 players"

    def test_a_changed_style_loses_its_name_and_is_offered_as_your_own(self, client):
        assert game_title(STYLES["dominican"]) == "Dominican to 200"
        rules = created(client, style="dominican", target=300).rules
        assert rules.options() == STYLES["dominican"].options() | {"target": 300}
        page = client.get(STYLES_PAGE)
        assert promise(page) == promise(page, "Your own rules")
        assert promise(page)[0] == "Partners to 300 4 players · 5 house rules"

    def test_a_rule_of_a_style_can_be_unticked(self, client):
        press(client, change(client, "Cuba", STYLES_PAGE), "Play the computer", set=None)
        assert newest_room().rules.options() == STYLES["cuba"].options() | {"set": 6}

    @pytest.mark.parametrize("teams", ["on", None])
    def test_rules_for_partners_give_way_to_two_players(self, client, teams):
        form = change(client, "Dominican", STYLES_PAGE)
        press(client, form, "Play the computer", players=2, teams=teams)
        assert newest_room().rules == DOMINICAN_FOR_TWO

    def test_they_still_do_after_a_refusal_for_something_else(self, client):
        form = change(client, "Dominican", STYLES_PAGE)
        refused = press(client, form, "Play the computer", players=2, hand=15)
        assert "only enough for 14 each" in words(refused)
        press(client, refused, "Play the computer", hand="")
        assert newest_room().rules == DOMINICAN_FOR_TWO

    def test_and_to_singles_at_a_night(self, client):
        fields = fields_of(client.get("/nights/?game=dominican"), "form.rules-form")
        client.post("/nights/", {**fields, "title": "Club", "pairing": "singles", "players": 2})
        assert Night.objects.get().rules == DOMINICAN_FOR_TWO

    def test_one_that_the_player_chose_is_refused_every_time(self, client):
        page = press(client, change(client, "Block"), "Play the computer", bonuses="dominican")
        for answer in page, press(client, page, "Play the computer"):
            assert "only for Block played with partners" in words(answer)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": 4, "hand": 8}, "Tiles each: With this many players, the set has only enough"),
        ({"variant": "fives", "set": 9}, "Double-nine: This game does not have that option"),
        ({"variant": "block", "bonuses": "dominican"}, "only for Block played with partners"),
        ({"players": 4, "teams": "on", "blocked": "blocker"}, "only for Block played with"),
        ({"style": "jamaica", "bonuses": "dominican"}, "cannot go with first to six or six-love"),
        ({"style": "cuba", "players": 3}, "Partners needs four players"),
        ({"style": "texas"}, "Style: "),
        ({"hand": "4"}, "Tiles each: "),
        ({"set_up": "variant=chess"}, "Game: "),
    ],
)
def test_an_impossible_mix_gets_the_form_back_with_the_cause(client, fields, cause):
    response = client.post("/games/", {"mode": "bots", **fields})
    assert (response.status_code, Room.objects.count()) == (422, 0)
    assert cause in words(response)


def test_an_impossible_mix_is_not_remembered_either(client):
    refused = press(client, change(client, "Draw"), "Done", players=4, hand=8)
    assert (refused.status_code, fields_of(refused)["hand"]) == (422, "8")
    assert promise(client.get("/"))[0] == "Draw to 100 2 players"


def test_a_refused_form_loses_nothing_and_gives_the_cause_in_spanish(client):
    form = client.get("/?new=shared&game=block")
    typed = {"players": "4", "teams": "on", "target": "200", "hand": "9", "lead": "rotate"}
    typed |= {"bonuses": "dominican", "name_0": 'A"na', "name_3": "Di", "level_2": "hard"}
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    refused = press(client, form, "Start the game", **typed)
    assert "solo alcanzan para 7 cada uno" in words(refused)
    assert fields_of(refused).items() >= typed.items()


def test_a_saved_game_of_partners_gives_each_sides_score_once(ann):
    against_bots(ann, players=4, teams=True)
    one, two, three = (seat.name for seat in newest_room().seats[1:])
    assert f"You and {two} 0 · {one} and {three} 0" in words(ann.client.get("/"))
