import json
import re
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import escape

from games.engine import STYLES, VARIANTS, Rules
from games.render.rules import examples
from games.render.rules.page import house_rules_page, rules_page
from games.render.set_up.option_words import worded_options
from games.render.variant_words import VARIANT_WORDS
from games.web import limits
from tests.markup import words
from tests.positions import HOUSE_RULES
from tests.tables import Person, against_bots

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_has_a_page_of_tiles_that_are_not_in_play(client, variant):
    page = client.get(f"/rules/?variant={variant}").text
    assert f'</h1> <p class="gist">{VARIANT_WORDS[variant].gist}' in " ".join(page.split())
    assert 'class="board example' in page or 'class="trains inked example' in page
    assert "data-tile=" not in page
    assert "style=" not in page


@pytest.mark.parametrize("variant", [name for name in VARIANTS if not Rules(variant=name).rounds])
def test_each_example_uses_its_own_set_and_no_tile_twice(variant):
    for reckoning in examples.reckonings(Rules(variant=variant)).values():
        tiles = [tile for holding in reckoning.holdings for tile in holding.tiles]
        assert len(set(tiles)) == len(tiles)
        assert set(tiles) <= set(Rules(variant=variant).tile_set.tiles)
    choice = rules_page(Rules(variant=variant), None)["choice"]
    assert {fits for _, fits in choice.hand} == {True, False}


def test_learn_leads_to_every_game_and_style_and_answers_the_questions(client):
    page = client.get("/learn/").text
    assert re.findall(r'href="/rules/\?variant=(.*?)"', page) == [*VARIANTS, *STYLES]
    assert 'href="/rules/house/"' in page
    assert "Does the computer cheat?" in page


@pytest.mark.parametrize("variant", ["block", "train"])
def test_the_house_rules_name_every_value_that_a_game_offers(client, variant):
    page = words(client.get(f"/rules/house/?variant={variant}"))
    for option, its in worded_options(VARIANTS[variant]).items():
        if option.name != "reserve" or VARIANTS[variant].draws:
            for value in its.values.keys() - {option.default}:
                assert str(its.values[value].name) in page


def test_the_tip_on_counting_is_given_only_for_dominoes(client):
    assert "Each number is on seven tiles" in client.get("/rules/").text
    assert "seven tiles of" not in client.get("/rules/?variant=triangles").text


def test_the_examples_spell_out_the_engines_sums(client):
    page = client.get("/rules/").text
    assert '14 + 8 = 22 points to <bdi translate="no">Ana</bdi>' in page
    assert '10 + 15 − 4 = 21 points to <bdi translate="no">Ana</bdi>' in page
    assert (
        '9 + 9 = 18 points to <bdi translate="no">Ana</bdi> and <bdi translate="no">Eva</bdi>'
        in page
    )


def test_all_fives_counts_its_ends_and_rounds_its_hands(client):
    counts = rules_page(Rules(variant="fives"), None)["counts"]
    assert [(count.sum, count.scored) for count in counts] == [
        ("4 + 4 = 8", ""),
        ("2 + 8 = 10", "10 points"),
        ("2 + 1 = 3", ""),
        ("2 + 1 + 3 = 6", ""),
        ("6 + 1 + 3 = 10", "10 points"),
        ("6 + 1 + 6 = 13", ""),
    ]
    assert "22, rounded to 20 points" in client.get("/rules/?variant=fives").text


def test_from_a_table_it_opens_on_that_tables_rules():
    ann = Person("Ann")
    code = against_bots(ann, variant="fives", target=150, players=4, teams=True, opening="highest")
    page = ann.client.get(f"/rules/?room={code}").text
    table = page[page.index("your-table") : page.index("</section>")]
    for said in ("All Fives to 150", "4 players", "Partners", "Lead the opening", f"/g/{code}/"):
        assert said in table
    house_rules = f"/rules/house/?room={code}&variant=fives"
    assert f'href="{escape(house_rules)}"' in page
    assert f'href="/g/{code}/"' in ann.client.get(house_rules).text


@pytest.mark.parametrize(
    ("query", "said", "unsaid"),
    [
        (
            "variant=puerto-rico",
            ["9 + 12 + 9 = 30 points", "7 + 13 + 5 + 3 = 28 points"],
            "Chuchazo",
        ),
        ("variant=puerto-rico-500", ["100, 75, 50, 25", "Chuchazo: 100 points"], "Salida:"),
        ("variant=dominican", ["Capicúa: 25 points", "Pase corrido: 25", "Salida: 25"], "Chuchazo"),
        ("variant=venezuela", ["the lead moves on one seat"], "the winner of each round starts"),
        (
            "variant=international",
            ["Whoever holds it starts, with any tile"],
            "starts, and must lay it",
        ),
        (
            "variant=cuba",
            ["55 tiles", "leaves 15", "7 + 5 = 12 points to Ben and Leo"],
            "28 tiles",
        ),
        ("variant=jamaica", ["1 mark to Ana and Eva", "BenWiped00"], "The target is"),
        ("variant=cut-throat", ["Each player takes 7", "Eva2110", "LeoWiped0000"], "sit opposite"),
        (
            "variant=triangle-points",
            ["That scores 8. A bridge adds 40.", "A hexagon adds 50.", "Going out: 25 points"],
            "Draw from the boneyard until",
        ),
    ],
)
def test_each_style_is_told_by_its_own_rules_with_examples(client, query, said, unsaid):
    page = words(client.get(f"/rules/?{query}")).replace(" ", "")
    assert [text for text in said if text.replace(" ", "") not in page] == []
    assert unsaid.replace(" ", "") not in page
    assert ("Noplayerfromthosecountries" in page) == (query.removeprefix("variant=") in STYLES)


def test_from_a_table_with_house_rules_the_page_is_true_of_that_table(ann):
    options = STYLES["dominican"].options() | {"target": 25, "hand": 6, "lead": "rotate"}
    code = against_bots(ann, players=4, **options)
    for query in "", "&variant=block":
        page = words(ann.client.get(f"/rules/?room={code}{query}"))
        for said in "as your table plays", "takes 6.", "The target is 25.", "Salida: 25":
            assert said in page
    assert "those of another game" in ann.client.get(f"/rules/?room={code}&variant=cuba").text


def test_the_examples_can_be_worked_out_under_any_house_rules():
    for rules in HOUSE_RULES:
        house_rules_page(rules, None)
        page = rules_page(rules, None)
        if not rules.variant.hands_score:
            assert page["counts"]
            continue
        reckonings = [page["reckoning"]] if "reckoning" in page else page["reckonings"].values()
        assert all("to <bdi" in " ".join(each.verdict) for each in reckonings)


def test_mexican_trains_examples_show_what_their_captions_say():
    page = rules_page(Rules(2, "train", set=9), None)
    assert [str(tile) for tile, fits in page["choice"].hand if not fits] == ["6-1"]
    assert [str(tile) for tile, fits in page["covering"].hand if fits] == ["4-0"]


def test_mexican_train_is_told_as_the_readers_table_plays_it(client):
    usual = words(client.get("/rules/?variant=train"))
    assert "Up to four players take 15 each, five or six take 12" in usual
    assert "Choose Done when" in usual
    code = against_bots(Person("Ann"), players=5, variant="train", set=9, rounds=3, blank=50)
    own = words(client.get(f"/rules/?room={code}"))
    for said in "it is the double 9", "Each player takes 7.", "has 3 rounds", "50 points to Eva":
        assert said in own
    assert "Choose Done when" not in own


def test_another_variant_keeps_the_way_back_to_the_table(client):
    code = against_bots(Person("Ann"))
    page = client.get(f"/rules/?room={code}&variant=block").text
    assert "Nobody draws" in page
    assert f"/g/{code}/" in page


@pytest.mark.parametrize("query", ["room=NOSUCH", "room=%00", "variant=<b>", "variant=&room="])
def test_a_bad_query_gets_the_rules_of_draw(client, query):
    response = client.get(f"/rules/?{query}")
    assert response.context["rules"].variant.name == "draw"
    assert "Your table" not in response.text


def test_the_page_is_no_way_round_the_limit_on_guessing_codes(client, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_AN_ADDRESS", limits.RateLimit("wrong", 1, 10**9))
    code = against_bots(Person("Ann"))
    client.get("/rules/?room=NOSUCH")
    assert "Your table" not in client.get(f"/rules/?room={code}").text


def test_the_manifest_names_icons_of_the_sizes_that_it_claims(client):
    manifest = json.loads(client.get("/manifest.webmanifest").content)
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        png = Path(finders.find(icon["src"].removeprefix(static("")))).read_bytes()
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
