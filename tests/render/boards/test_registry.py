"""A board is shown by what it registers, and by nothing else."""

import pytest
from django.contrib.staticfiles import finders
from django.utils.safestring import SafeString

from games.engine import VARIANTS
from games.engine.boards.line import Line
from games.engine.variants.draw import Draw
from games.render.board_renderer import BoardRenderer
from games.render.boards import RENDERERS, renderer_for
from games.render.variant_words import VARIANT_WORDS, VariantWords
from tests.markup import words
from tests.tables import on_one_device, online, play_round


class Heap(Line):
    """A made-up board that is played like a line."""


class Heaped(Draw):
    name = "heaped"
    board = Heap

    def empty_board(self, rules, round_number):
        return Heap()


class HeapRenderer(BoardRenderer):
    folder = kind = "heap"
    picture_styles = ("css/boards/heap/picture.css",)
    scripts = ("js/boards/heap/board.js",)

    def picture(self, view=None):
        return SafeString(f"A heap of {len(self.board.laid)}")


def test_every_variants_board_has_a_renderer():
    assert {variant.board for variant in VARIANTS.values()} == RENDERERS.keys()


def test_a_board_that_is_not_registered_is_not_taken_for_a_line():
    with pytest.raises(KeyError, match="Heap"):
        renderer_for(Heap())


@pytest.mark.parametrize("renderer", RENDERERS.values())
def test_the_files_that_a_board_declares_exist(renderer):
    declared = [*renderer.picture_styles, *renderer.table_styles, *renderer.scripts]
    assert {bool(finders.find(path)) for path in declared} == {True}


def test_a_table_loads_only_its_own_boards_files_and_one_with_a_lobby_lists_the_rest(ann, bo):
    page = ann.get(on_one_device(ann, "Ann", "Bo", variant="triangles")).text
    assert [board in page for board in ("boards/grid/", "boards/line/")] == [True, False]
    head, body = ann.get(online(ann, bo)).text.split("</head>")
    assert [board in head for board in ("boards/grid/", "boards/line/")] == [False, True]
    assert all(path in body for each in RENDERERS.values() for path in each.scripts)


def test_a_new_board_needs_only_its_renderer_for_a_table_a_log_and_a_replay(ann, bo, monkeypatch):
    monkeypatch.setitem(VARIANTS, "heaped", Heaped())
    monkeypatch.setitem(VARIANT_WORDS, "heaped", VariantWords("Heaped", "", ""))
    monkeypatch.setitem(RENDERERS, Heap, HeapRenderer)
    code = online(ann, bo, variant="heaped")
    table = ann.get(code).text
    assert "A heap of 0" in table
    assert "js/boards/heap/board.js" in table

    laid = len(play_round(code).position.board.laid)
    log, replay = words(ann.get(code, "log/")), ann.get(code, "replay/?round=1&move=1").text
    assert (log.count(" played "), " on the " in log) == (laid, False)
    assert "A heap of 1" in replay
    assert "css/boards/heap/picture.css" in replay
    assert "boards/line/" not in replay
