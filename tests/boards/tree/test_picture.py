import re
from cmath import rect
from itertools import combinations
from math import radians
from random import Random

import pytest

from games.engine import Play, Rules
from games.engine.boards.tree import joined_by, number_joined
from games.render.boards import renderer_for
from games.render.boards.tree.layout import Spot, toe_places
from games.render.boards.tree.picture import poses_of
from games.render.boards.tree.shapes import Joint, overlapping
from tests.boards.tree.positions import opened, random_rounds
from tests.markup import texts

DRAWN = 9.9, 19.9  # From a tile's centre to its side and its end.


def axes(pose):
    across = rect(1, radians(pose.degrees))
    return across, across * 1j


def corners(pose):
    across, along = (axis * size for axis, size in zip(axes(pose), DRAWN, strict=True))
    return [complex(pose.x, pose.y) + a * across + b * along for a in (-1, 1) for b in (-1, 1)]


def overlap(one, other):
    """Two rectangles are apart if their shadows are, along any of their sides."""
    if abs(complex(one.x - other.x, one.y - other.y)) > 45:
        return False
    for axis in (*axes(one), *axes(other)):
        ours, theirs = ([(at / axis).real for at in corners(pose)] for pose in (one, other))
        if max(ours) <= min(theirs) or max(theirs) <= min(ours):
            return False
    return True


def grown(seed, choose):
    """A tree that takes tiles from the whole set until none fits."""
    rules, random = Rules(2, "chickenfoot"), Random(seed)
    tree = rules.variant.empty_board(rules, 1 + seed % 10)
    left = random.sample(rules.variant.tiles_dealt(rules, 1 + seed % 10), 54)
    while plays := [play for tile in left for play in tree.plays(tile)]:
        tree = tree.lay(play := choose(tree, plays))
        left.remove(play.tile)
    return tree


def anywhere(tree, plays):
    return plays[0]


def doubles_first(tree, plays):
    return max(plays, key=lambda play: play.tile.is_double)


def all_on_one_branch(tree, plays):
    ages = {tip.tile: age for age, tip in enumerate(tree.open_tips)}
    return max(plays, key=lambda play: (ages[joined_by(play)], play.tile.is_double))


def test_no_two_tiles_overlap_however_the_tree_grows():
    ways = anywhere, doubles_first, all_on_one_branch
    trees = [grown(seed, choose) for seed in range(10) for choose in ways]
    assert max(len(tree.laid) for tree in trees) == 54
    for tree in trees + [positions[-1].board for positions in random_rounds()]:
        assert not [pair for pair in combinations(poses_of(tree), 2) if overlap(*pair)]


@pytest.mark.parametrize("heading", range(8))
def test_the_places_for_toes_keep_clear_of_each_other_and_of_their_double(heading):
    double = Spot(Joint(0j, heading), across=True)
    places = [spot.bounds() for spot in (double, *toe_places(double))]
    assert [overlapping(each, places) for each in places] == [[each] for each in places]


def test_the_check_notices_an_overlap():
    root, toe, *_ = poses_of(opened("1-0", "2-1").board)
    assert overlap(root, toe._replace(x=toe.x - 6))


def test_a_tile_never_moves_and_turns_its_matching_half_to_the_one_that_it_joins():
    for positions in random_rounds():
        tree = positions[-1].board
        poses = {pose.tile: pose for pose in poses_of(tree)}
        earlier = poses_of(positions[len(positions) // 2].board)
        assert earlier == list(poses.values())[: len(earlier)]
        for play in (play for play in tree.laid if not play.tile.is_double):
            pose, joined = poses[play.tile], poses[joined_by(play)]
            to_joined = complex(joined.x - pose.x, joined.y - pose.y)
            is_high_nearer = (to_joined / axes(pose)[1]).real < 0
            assert is_high_nearer == (play.tile[0] == number_joined(play))


def test_a_tile_lands_where_the_script_was_told_that_it_would():
    for now in random_rounds()[5][:-1]:
        picture = renderer_for(now.board).picture(now.view(None))
        for play in (each for each in now.view(now.turn).choices if isinstance(each, Play)):
            told = re.search(rf'data-number="{number_joined(play)}" data-places="(.*?)"', picture)
            x, y = told[1].split()[3 * play.tile.is_double :][:2]
            assert poses_of(now.board.lay(play))[-1][1:3] == (int(x), int(y))


def test_each_open_number_is_shown_once():
    tree = opened("5-2 1-0", "2-1", "5-2 on 9-5").board
    assert texts(renderer_for(tree).picture(), ".open-numbers b") == ["2", "3", "8"]


def test_an_unfinished_foot_shows_its_number_alone_and_its_empty_toes():
    tree = opened("5-5 1-0", "5-1 2-1", "5-5 on 9-5,5-1 on 5-5").board
    picture = renderer_for(tree).picture()
    assert (texts(picture, ".open-numbers b"), texts(picture, ".toe")) == (["5"], ["5", "5"])
