// Where a domino would lie on a line. The server puts the poses on each tip, in `data-next`.

import { register } from "../../board/registry.js";
import { scene } from "../../board/scene.js";
import { numbersIn, stage } from "../../board/stage.js";

const HALF = 20; // A domino's short side.

function placeOf(action) {
  const end = action.split(" ")[1];
  const [x, y, degrees] = end ? atTip(end, ...numbersIn(action)) : lead(...numbersIn(action));
  const [width, height] = degrees % 180 ? [2 * HALF, HALF] : [HALF, 2 * HALF];
  return { pose: { x, y, degrees }, cell: { x: x - width / 2, y: y - height / 2, width, height }, end };
}

const lead = (high, low) => [0, 0, high === low ? 0 : 270];

function atTip(end, high, low) {
  const tip = scene.svg.querySelector(`.tip[data-end="${end}"]`);
  const [number, x, y, degrees, ...double] = numbersIn(tip.dataset.next);
  return high === low ? double : [x, y, (degrees + (high === number ? 180 : 0)) % 360];
}

for (const kind of ["line", "spinner"]) register(kind, { ...stage, placeOf });
