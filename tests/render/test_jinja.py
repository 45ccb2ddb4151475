from random import Random

import pytest
from django.utils import translation
from selectolax.lexbor import LexborHTMLParser

from games import snapshots
from games.engine import VARIANTS
from games.render.table.hand import HandStyle
from games.render.table.markup import render_table
from games.render.table.viewer import Viewer
from games.services import play
from tests.tables import Person, lobby, on_one_device, online

NAMES = ("<x-a>&amp;%s{{ 1 }}", "\" x-b='' ' x-b=\"")
NOTICE = "<x-a>"


def assert_names_are_text(snapshot, player_id):
    viewer = Viewer("", HandStyle(), coached=True, counts_tiles=True, name=NAMES[1])
    for viewer_id, uncovered in ((player_id, False), (player_id, True), (None, False)):
        sight = snapshot.sight(viewer_id, uncovered=uncovered)
        table = LexborHTMLParser(render_table(sight, viewer, NOTICE))
        assert table.css("x-a, [x-b]") == []
        assert set(NAMES) <= {name.text() for name in table.css("bdi")}
        assert table.css_first("#notice").text() == NOTICE


def test_names_stay_text_in_a_lobby(db):
    ann, bo = map(Person, NAMES)
    assert_names_are_text(snapshots.load(lobby(ann, bo)), ann.id)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_names_stay_text_all_through_a_round(db, variant):
    ann, bo = map(Person, NAMES)
    rooms = online(ann, bo, variant=variant, timer=30), on_one_device(ann, *NAMES, variant=variant)
    random = Random(0)
    for code, language in zip(rooms, ("en", "es"), strict=True):
        now = snapshots.load(code)
        with translation.override(language):
            while seat := now.seat_to_act:
                if len(now.position.events) % 10 == 1:
                    assert_names_are_text(now, ann.id)
                action = str(random.choice(now.position.legal))
                now = play.act(code, seat.player_id, now.room.version, action)
            assert_names_are_text(now, ann.id)
