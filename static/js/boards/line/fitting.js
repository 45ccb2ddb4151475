// Chooses the line's layout, size and position for the room that it has. It touches no page.
// A fit is {index, left, top, scale}: which layout, the point of the board at the room's top left
// corner, and px to an SVG unit.

export const HALF = 20; // A domino's short side, in SVG units.
const LEGIBLE = 14.5 / HALF; // Any smaller, and the board would need zooming.
const LOYALTY = 1.08; // How much larger another layout's tiles must be, to be worth moving them.
const STEP = 0.92; // A crowded line shrinks by this much more than it must, or it would at every play.
const PHONE = 341; // In px: the side of a phone's board, which a large hand must not shrink the tiles of.
const REGROWN = 0.25; // A change in the room's height that calls for a new fit.

const inGroups = (numbers, size) => Array.from({ length: numbers.length / size }, (_, n) => numbers.slice(n * size, (n + 1) * size));
const poseOf = ([x, y, degrees = 0]) => ({ x, y, degrees });
const boxOf = ([left, top, right, bottom]) => ({ left, top, right, bottom });

// From `data-layouts`. `box` holds the tiles and any next one, and `roomy` a few plays more.
export function layoutsIn(text) {
  return JSON.parse(text).map(([boxes, ends, tiles]) => ({
    box: boxOf(boxes),
    roomy: boxOf(boxes.slice(4)),
    ends: inGroups(ends, 8).map((end) => ({ tip: poseOf(end.slice(0, 2)), plain: poseOf(end.slice(2)), double: poseOf(end.slice(5)) })),
    tiles: inGroups(tiles, 3).map(poseOf),
  }));
}

// The fit to show now, which is the one `before` for as long as it will do.
// `room` is {width, height, largest}, in px, and `span` is `data-span`.
export function fitted(before, layouts, span, room) {
  const { width, height, largest } = room;
  const scaleOf = ({ left, top, right, bottom }) => Math.min(largest / HALF, width / (right - left), height / (bottom - top));
  const tightest = Math.max(...layouts.map(({ box }) => scaleOf(box)));
  const side = Math.max((2 * width * height) / (width + height), Math.min(PHONE, height * 1.4));
  const usual = side / span / HALF;
  // Room to grow is given up before the tiles get smaller than this.
  const least = Math.max(Math.min(LEGIBLE, tightest), tightest >= usual * STEP ? Math.min(usual, tightest) : tightest * STEP);
  const count = layouts[0].tiles.length;
  if (before && holds(before, layouts[before.index].box, room)) {
    const hasMoreRoom = height > before.height || count < before.count;
    if (!hasMoreRoom || before.scale >= least * 0.99) return { ...before, count };
  }
  const options = layouts.map(({ box, roomy }, index) => {
    const scale = Math.max(scaleOf(roomy), Math.min(scaleOf(box), least));
    const isKept = index === before?.index && scale >= least;
    return { index, scale, merit: scale * (isKept ? LOYALTY : 1), spare: scaleOf(roomy) };
  });
  const [{ index, scale }] = options.sort((one, other) => other.merit - one.merit || other.spare - one.spare || other.index - one.index);
  const { box, roomy } = layouts[index];
  const start = (low, high, length) => {
    const centred = (roomy[low] + roomy[high] - length / scale) / 2;
    return Math.min(box[low], Math.max(box[high] - length / scale, centred));
  };
  return { index, scale, left: start("left", "right", width), top: start("top", "bottom", height), width, height, count };
}

function holds(fit, box, { width, height }) {
  if (width !== fit.width || Math.abs(height - fit.height) > fit.height * REGROWN) return false;
  const overruns = [fit.left - box.left, fit.top - box.top, box.right - fit.left - width / fit.scale, box.bottom - fit.top - height / fit.scale];
  return Math.max(...overruns) < 0.01;
}
