"""The tree as SVG, and the numbers that are open on it."""

from games.engine import Play, Tile
from games.engine.boards.tree import OPENING_TOES, TOES, Foot, Tree, joined_by, number_joined
from games.render.boards.stage import (
    Box,
    Pose,
    arrangement,
    describe,
    ghost,
    mark_layer,
    placing,
    render_tiles,
    zoom_controls,
)
from games.render.caching import LATEST, cached
from games.render.jinja import render_cached

from .layout import Layout, Spot, growth_at, lay_out

MARGIN = 6  # Round the tiles, in SVG units.


def render_tree(tree: Tree, *, grows: bool, tells_aim: bool) -> str:
    """The live board. While it `grows`, it has the open numbers, and room for the next tile."""
    places = _next_places(tree) if grows else {}
    ends = "".join(_listed(number, *spots) for number, spots in places.items())
    board = _render(tree, "tree inked", _frame(tree, grows), ends, live=True, grows=grows)
    numbers = _numbers(tree, tells_aim) if grows else ""
    return f'<div class="stage branching">{board}</div>{zoom_controls()}{numbers}'


def render_example(tree: Tree) -> str:
    return _render(tree, "example tree inked", _frame(tree, False), "", live=False, grows=True)


def render_mark(tree: Tree, play: Play) -> str:
    """SVG for the play's ghost, for a browser without JavaScript."""
    near = number_joined(play)
    pose = _pose(play.tile, near, _next_places(tree)[near][-1 if play.tile.is_double else 0])
    return mark_layer("tree", _frame(tree, True), ghost(pose))


def poses_of(tree: Tree) -> list[Pose]:
    """Each tile on the table, from the opening double on."""
    spots = _layout(tree).spots
    laid = (_pose(play.tile, number_joined(play), spots[play.tile]) for play in tree.laid)
    return [_pose(tree.root, tree.root[0], spots[tree.root]), *laid]


def _layout(tree: Tree) -> Layout:
    return lay_out(tree.root, tree.laid)


def _pose(tile: Tile, near: int, spot: Spot) -> Pose:
    """A tile at a spot, with the half that shows `near` towards the tile that it joins."""
    at, heading = spot.centre
    turn = 0 if spot.across else 270 if tile[0] == near else 90
    return Pose(tile, round(at.real), round(at.imag), (45 * heading + turn) % 360)


@cached(LATEST)
def _next_places(tree: Tree) -> dict[int, tuple[Spot, ...]]:
    """For each open number, where a tile would lie; and its double, if that is still to come."""
    layout, places = _layout(tree), {}
    for number, tip in tree.oldest_tips.items():
        kinds = [False] if Tile((number, number)) in layout.spots else [False, True]
        places[number] = tuple(growth_at(layout, tip.tile, double=kind).spot for kind in kinds)
    return places


def _empty_toes(tree: Tree) -> tuple[Spot, ...]:
    return _layout(tree).toes[tree.foot.double] if tree.foot else ()


def _frame(tree: Tree, grows: bool) -> Box:
    coming = [spot for spots in _next_places(tree).values() for spot in spots] if grows else []
    spots = (*_layout(tree).spots.values(), *_empty_toes(tree), *coming)
    lefts, rights, tops, bottoms, *_rest = zip(
        *(spot.bounds(MARGIN) for spot in spots), strict=True
    )
    return Box(round(min(lefts)), round(min(tops)), round(max(rights)), round(max(bottoms)))


def _render(tree: Tree, kind: str, frame: Box, ends: str, *, live: bool, grows: bool) -> str:
    poses = poses_of(tree)
    plate = f'<use href="#domino-base" class="root" {placing(poses[0])}/>'
    growing = _foot(tree, tree.foot) if tree.foot else _buds(tree)
    under = _stems(tree) + plate + (growing if grows else "") + ends
    kind += " bare" * (not tree.laid)
    label = describe([Play(tree.root), *tree.laid])
    return arrangement(kind, frame, label, under + render_tiles(poses, live))


def _point(at: complex) -> str:
    return f"{round(at.real)} {round(at.imag)}"


def _stems(tree: Tree) -> str:
    """A line from each tile to the one that it joins, where the two do not lie flush."""
    spots = _layout(tree).spots
    joins = ((spots[joined_by(play)], spots[play.tile]) for play in tree.laid)
    path = "".join(
        f"M{_point(old.centre.at if old.across else old.end.at)} {_point(new.start)}"
        for old, new in joins
        if abs(old.end.at - new.start) > 2
    )
    return f'<path class="stems" d="{path}"/>'


def _buds(tree: Tree) -> str:
    """A dot at each open end."""
    spots = _layout(tree).spots
    path = "".join(f"M{_point(spots[tip.tile].end.at)}h0" for tip in tree.open_tips)
    return f'<path class="buds" d="{path}"/>'


def _foot(tree: Tree, foot: Foot) -> str:
    """The unfinished foot: a glow round its double, and an outline for each missing toe."""
    double = _pose(foot.double, foot.number, _layout(tree).spots[foot.double])
    toes = (_pose(foot.double, foot.number, spot) for spot in _empty_toes(tree))
    outlines = "".join(
        f'<g class="toe r{toe.degrees}" {placing(toe)}><use href="#domino-base"/>'
        f'<text y="-9.8" dy=".35em">{foot.number}</text></g>'
        for toe in toes
    )
    glow = f'<use href="#domino-base" class="glow" {placing(double)}/>'
    return f'<g class="foot" data-foot="{foot.double}">{glow}{outlines}</g>'


def _listed(number: int, *spots: Spot) -> str:
    """For the script: the x, y and heading of a tile laid on this number, and then of a double."""
    places = " ".join(f"{_point(spot.centre.at)} {spot.centre.heading}" for spot in spots)
    return f'<g data-number="{number}" data-places="{places}"/>'


def _numbers(tree: Tree, tells_aim: bool) -> str:
    foot = tree.foot
    toes = 0 if not foot else OPENING_TOES if foot.double == tree.root else TOES
    return render_cached(
        "boards/tree/numbers.jinja",
        numbers=tuple(sorted(tree.oldest_tips)),
        toes=toes,
        missing=foot.missing if foot else 0,
        tells_aim=tells_aim,
    )
