import pytest

from games.engine import Tile, parse_action, pips
from games.engine.tile_sets import DOUBLE_SIX, TRIANGLES, dominoes

SETS = {28: DOUBLE_SIX, 55: dominoes(9), 91: dominoes(12), 56: TRIANGLES}


@pytest.mark.parametrize("size", SETS)
def test_a_set_weighs_each_of_its_tiles_and_all_of_them(size):
    tile_set = SETS[size]
    assert len(set(tile_set.tiles_in(tile_set.whole))) == size
    assert all(tile_set.pips(tile_set.bit_of[tile]) == tile.pips for tile in tile_set.tiles)
    assert tile_set.pips(tile_set.whole) == pips(tile_set.tiles)


def test_numbers_of_two_digits_are_read_and_written():
    assert str(parse_action("5-12 LEFT")) == "12-5 left"
    assert Tile.parse("11-1") != Tile.parse("1-1-1")
