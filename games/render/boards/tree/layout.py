"""Where each tile of a tree lies. A tile never moves once it is down, and none lies on another.

Each takes the best of a few ways to bend: one that keeps the tree small and leaves every branch
room to grow. A double sets aside the places of its toes. A tile that has no room at all lies
farther off, on a stem.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from games.engine import Play, Tile
from games.engine.boards.tree import TOES, joined_by
from games.render.tiles.sprites import HALF

from .shapes import AHEAD, EDGE, Bounds, Joint, bounds, overlapping

LAYOUTS_KEPT = 512
GAP = 1  # Between tiles that meet at a slant, so that rounding cannot make them overlap.
CLEARANCE = 2  # Between tiles that are not joined.
WIDER = 1.4  # Than it is high, as most screens leave the board.

# What a place costs. For so much ground ahead of an end: the cost of each thing that is in its way.
CROWDING = ((40, 30.0), (80, 8.0), (170, 2.5))
CROSSING = 3.0  # For each other branch that is growing towards the same ground.
INWARDS = 10.0  # For heading straight back at the opening double.
HEART = 50  # Within so many units of the opening double, branches only spread out.
SPRAWL = 8.0  # For being 100 units beyond that. It rises as the square.
BEND, FOOT_BEND = 0.6, 4.0  # For an eighth of a turn. These rise as the square too.
ASKEW = 25.0  # For a toe that leaves its double's end, so that the foot does not look like one.
STEM = 0.5  # For each unit of a stem's length.
UNDER = 60.0  # For each tile that it passes under.


class Spot(NamedTuple):
    """Where a tile lies: its centre and the way that its branch runs. A double lies across that."""

    centre: Joint
    across: bool = False

    def bounds(self, margin: float = -0.1) -> Bounds:
        along, across = (EDGE, HALF) if self.across else (HALF, EDGE)
        return bounds(self.centre, along + margin, across + margin)

    @property
    def start(self) -> complex:
        return 2 * self.centre.at - self.end.at

    @property
    def end(self) -> Joint:
        return self.centre.moved(EDGE if self.across else HALF)


class Growth(NamedTuple):
    """The place of a new tile, and those of its toes."""

    spot: Spot
    toes: tuple[Spot, ...] = ()


class Layout(NamedTuple):
    spots: Mapping[Tile, Spot]  # In the order laid, from the opening double.
    toes: Mapping[Tile, tuple[Spot, ...]]  # For each double, the places that are still empty.
    taken: tuple[Bounds, ...]  # By tiles, and for toes.
    ends: Mapping[Spot, tuple[Bounds, ...]]  # The ground ahead of each end, for each of CROWDING.


@lru_cache(LAYOUTS_KEPT)
def lay_out(root: Tile, laid: tuple[Play, ...]) -> Layout:
    if not laid:
        sides = (Spot(Joint(0j, heading), across=True) for heading in (0, 4))
        (_, *east), (_, *west) = (toe_places(side)[:TOES] for side in sides)
        opening = Growth(Spot(Joint(0j, 0), across=True), (east[0], west[0], west[1], east[1]))
        return _with(Layout({}, {}, (), {}), root, opening)
    before, play = lay_out(root, laid[:-1]), laid[-1]
    joined = joined_by(play)
    growth = growth_at(before, joined, double=play.tile.is_double)
    if joined.is_double:
        toes_left = {**before.toes, joined: before.toes[joined][1:]}
        return before._replace(spots={**before.spots, play.tile: growth.spot}, toes=toes_left)
    ends = {spot: ground for spot, ground in before.ends.items() if spot != before.spots[joined]}
    return _with(before._replace(ends=ends), play.tile, growth)


def growth_at(layout: Layout, joined: Tile, *, double: bool) -> Growth:
    """Where the next tile to be laid against this one goes."""
    if joined.is_double:
        return Growth(layout.toes[joined][0])
    parent = layout.spots[joined]
    site = _Site(layout, parent)
    found = list(site.options(_bends(parent.end), double)) or _on_stems(site, parent.end, double)
    return min(found, key=itemgetter(0))[1]


def _on_stems(site: "_Site", end: Joint, double: bool) -> list[tuple[float, Growth]]:
    """Places farther and farther from an end, until a few distances have had one."""
    found: list[tuple[float, Growth]] = []
    length, tries = 0.0, 4
    while tries:
        length += EDGE
        for turn in range(-3, 4):
            tip = end.moved(0, turn=turn).moved(length)
            for cost, growth in site.options([tip], double):
                found.append((cost + site.stem_cost(tip, length), growth))
        tries -= bool(found)
    return found


def _with(layout: Layout, tile: Tile, growth: Growth) -> Layout:
    spot, toes = growth
    return Layout(
        {**layout.spots, tile: spot},
        {**layout.toes, tile: toes} if toes else layout.toes,
        (*layout.taken, *(each.bounds() for each in (spot, *toes))),
        {**layout.ends, **{each: _ground_ahead(each) for each in toes or [spot]}},
    )


def _ground_ahead(spot: Spot) -> tuple[Bounds, ...]:
    end = spot.end
    return tuple([end.strip(length) for length, _ in CROWDING])


def _from(joint: Joint, *, across: bool = False) -> Spot:
    """The place of a tile that is laid against the joint. Its centre is in whole units."""
    at, heading = joint.moved((EDGE if across else HALF) + GAP * (joint.heading % 2))
    return Spot(Joint(complex(round(at.real), round(at.imag)), heading), across)


def _bends(end: Joint) -> Iterator[Joint]:
    """Straight on; then to each side, hinged at the corner, and at a right angle in two ways."""
    yield end
    # The four arms of the opening double bend only towards the level, and so mirror each other.
    # If they all bent the same way round, they would make a swastika.
    is_arm = end.heading % 2 and abs((end.at / AHEAD[end.heading]).imag) < HALF
    for side in [1 if end.heading % 4 == 3 else -1] if is_arm else [1, -1]:
        yield end.moved(0, side * EDGE, side).moved(GAP, -side * EDGE)
        yield end.moved(EDGE + GAP, -side * EDGE, 2 * side)
        yield end.moved(-EDGE, side * (EDGE + GAP), 2 * side)


def toe_places(double: Spot) -> list[Spot]:
    """The places for a toe: straight on, splayed to each side, and off each end of the double.

    They keep clear of each other and of the double at any heading, so any three will do.
    """
    front, sides = double.end, (-1, 1)
    return [
        _from(front),
        *(_from(front.moved(0, side * HALF, side).moved(2 * GAP, -side * 4)) for side in sides),
        *(_from(double.centre.moved(-5, side * (HALF + GAP), 2 * side)) for side in sides),
    ]


class _Site:
    """The surroundings of one end, against which the places for its next tile are weighed."""

    def __init__(self, layout: Layout, parent: Spot) -> None:
        self._parent, self._own = parent, parent.bounds()
        self._others = [each for each in layout.taken if each != self._own]
        ends = [ground for spot, ground in layout.ends.items() if spot != parent]
        self._ahead = [[ground[n] for ground in ends] for n in range(len(CROWDING))]

    def options(self, joints: Iterable[Joint], double: bool) -> Iterator[tuple[float, Growth]]:
        """The cost and the place of a tile at each joint that leaves it, and any toes, clear."""
        for joint in joints:
            if not self._is_clear(spot := _from(joint, across=double)):
                continue
            cost = (FOOT_BEND if double else BEND) * _turn(self._parent, spot) ** 2
            cost += self._in_the_way(spot)
            if not double:
                yield cost + self._outlook(spot), Growth(spot)
            elif len(toes := list(filter(self._is_clear, toe_places(spot)))) >= TOES:
                costs = {
                    toe: self._in_the_way(toe) + self._outlook(toe) + ASKEW * (_turn(spot, toe) > 1)
                    for toe in toes
                }
                best = sorted(toes, key=costs.__getitem__)[:TOES]
                yield cost + sum(map(costs.__getitem__, best)), Growth(spot, tuple(best))

    def stem_cost(self, joint: Joint, length: float) -> float:
        """The cost of a stem of this length that ends at the joint."""
        stem = bounds(joint.moved(-length / 2), length / 2, CLEARANCE)
        return STEM * length + UNDER * len(overlapping(stem, self._others))

    def _is_clear(self, spot: Spot) -> bool:
        return not (
            overlapping(spot.bounds(CLEARANCE), self._others)
            or overlapping(spot.bounds(), [self._own])
        )

    def _in_the_way(self, spot: Spot) -> float:
        """The cost to the other ends of a tile here."""
        its = spot.bounds(CLEARANCE)
        reaches = zip(self._ahead, CROWDING, strict=True)
        return sum([cost * len(overlapping(its, ahead)) for ahead, (_, cost) in reaches])

    def _outlook(self, spot: Spot) -> float:
        """The cost of having an end here."""
        (at, heading), ground = spot.end, _ground_ahead(spot)
        cost, near = CROSSING * len(overlapping(ground[1], self._ahead[1])), self._others
        for strip, (_, each) in zip(ground[::-1], CROWDING[::-1], strict=True):
            near = overlapping(strip, near)
            cost += each * bool(near)
        outwards = (AHEAD[heading] * at.conjugate()).real / (abs(at) or 1)
        beyond = max(abs(at.real) / WIDER, abs(at.imag), HEART) - HEART
        return cost + INWARDS * (1 - outwards) / 2 + SPRAWL * (beyond / 100) ** 2


def _turn(one: Spot, other: Spot) -> int:
    """How many eighths of a turn there are between two headings."""
    return abs((other.centre.heading - one.centre.heading + 4) % 8 - 4)
