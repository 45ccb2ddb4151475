from random import Random

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from games import snapshots
from games.engine import VARIANTS
from games.render import stencils
from games.render.table import cards, drawing
from games.render.table.hand import HandStyle
from games.render.table.viewer import Viewer
from games.services import play
from tests.tables import Person, on_one_device, online

pytestmark = pytest.mark.slow

NAMES = ('<b>"A"&amp;', "Bo's {x} %s")


@pytest.fixture
def compared(monkeypatch):
    """Every stencil that is filled is also drawn in the ordinary way, which must give the same."""
    templates = set()

    def fill(template, context):
        filled, drawn = stencils.fill(template, context), render_to_string(template, context)
        assert filled.split("<") == drawn.split("<")
        templates.add(template)
        return filled

    for module in (cards, drawing):
        monkeypatch.setattr(module, "fill", fill)
    return templates


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_stencil_gives_what_its_template_would_all_through_a_round(db, compared, variant):
    ann, bo = map(Person, NAMES)
    random, viewer = Random(0), Viewer("", HandStyle(), coached=True, counts_tiles=True)
    rooms = online(ann, bo, variant=variant, timer=30), on_one_device(ann, *NAMES, variant=variant)
    for code, language in zip(rooms, ("en", "es"), strict=True):
        now = snapshots.load(code)
        while seat := now.seat_to_act:
            action = str(random.choice(now.position.legal))
            now = play.act(code, seat.player_id, now.room.version, action)
            if len(now.position.events) % 5 == 1 or now.position.outcome:
                for player_id, uncovered in ((ann.id, False), (ann.id, True), (None, False)):
                    with translation.override(language):
                        drawing.draw_table(now.sight(player_id, uncovered=uncovered), viewer, "<i>")
    assert compared == {"table/table.html", "table/seats/seat.html"}
