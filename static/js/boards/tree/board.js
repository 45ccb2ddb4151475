// Says where a domino would lie on the tree, takes the view to an unfinished foot, and makes the
// open numbers targets for the tile that is picked or being dragged.

import { aimAt, keepInView, ownView, shown, wanted } from "../../board/camera.js";
import { nearestGhost } from "../../board/ghosts.js";
import { register } from "../../board/registry.js";
import { isOver, onScreen, poseOf, scene } from "../../board/scene.js";
import { numbersIn, stage } from "../../board/stage.js";

const HALF = 20; // A domino's short side, in SVG units.
const READABLE = 1; // The scale at which a foot is large enough as it is.
const CLOSE = 1.3; // The scale at which the view shows it otherwise,
const FOOT = 116; // as long as so many SVG units then fit.

let carried = null; // Gives the hand's item for the tile that is being dragged.
let visit = null; // The foot that the view has gone to, and the view to go back to.

const tokens = () => [...document.querySelectorAll(".open-numbers b")];

// An action names its tile, and then the one that it joins.
function numberJoined(action) {
  const [high, low, ...joined] = numbersIn(action);
  return joined.includes(high) ? high : low;
}

function placeOf(action) {
  const [[high, low], near] = [numbersIn(action), numberJoined(action)];
  const places = numbersIn(scene.svg.querySelector(`[data-number="${near}"]`).dataset.places);
  const [x, y, heading] = high === low ? places.slice(3) : places;
  const degrees = (45 * heading + (high === low ? 0 : high === near ? 270 : 90)) % 360;
  const [sine, cosine] = [Math.sin, Math.cos].map((part) => Math.abs(part((degrees * Math.PI) / 180)));
  const [width, height] = [HALF * (cosine + 2 * sine), HALF * (sine + 2 * cosine)];
  return { pose: { x, y, degrees }, cell: { x: x - width / 2, y: y - height / 2, width, height } };
}

function aim() {
  const foot = scene.svg.querySelector(".foot");
  const { width, height } = scene;
  if (!foot && !visit) return;
  // The player may look elsewhere meanwhile, until the board changes its size.
  if (foot?.dataset.foot === visit?.double && visit.width === width) {
    if (visit.height !== height) keepInView(foot.getBBox());
    visit.height = height;
    return;
  }
  const before = visit ? visit.before : ownView().scale > scene.fit.scale && ownView();
  visit = foot && { double: foot.dataset.foot, before, width, height };
  const view = before || scene.fit;
  const closer = Math.min(CLOSE, Math.min(width, height) / FOOT);
  const scale = view.scale < READABLE ? Math.max(view.scale, closer) : view.scale;
  aimAt(foot ? { ...poseOf(foot.firstElementChild), scale } : view);
}

function buttonFor(token) {
  const item = carried ? carried() : document.querySelector("#hand .pick[open]");
  const buttons = !item ? [] : item.matches("button") ? [item] : [...item.querySelectorAll("button")];
  return buttons.find(({ value }) => String(numberJoined(value)) === token.dataset.number);
}

function lightNumbers() {
  for (const token of tokens()) {
    const button = buttonFor(token);
    token.classList.toggle("takes", Boolean(button));
    token.classList.toggle("advised", Boolean(button?.matches(".advised")));
  }
}

function tap({ target }) {
  if (!target.matches(".open-numbers b") || !target.closest("[data-state=turn]")) return;
  const hasNoTile = !document.querySelector(".open-numbers .takes") && document.querySelector("#hand button");
  if (hasNoTile) document.dispatchEvent(new CustomEvent("board:says", { detail: "tileFirst" }));
  else buttonFor(target)?.click();
}

const targets = {
  ...stage.targets,
  show(findItem) {
    carried = findItem;
    stage.targets.show(findItem);
    lightNumbers();
  },
  at(point) {
    const token = tokens().find((each) => isOver(each, point));
    const button = token && buttonFor(token);
    return button ? nearestGhost(onScreen(placeOf(button.value).pose, shown ?? wanted())) : stage.targets.at(point);
  },
};

register("tree", {
  ...stage,
  targets,
  placeOf,
  aim,
  alwaysZooms: true,
  misfit: (words) => (document.querySelector("#line .foot") ? words.notAToe : words.misfit),
});

document.addEventListener("table:rendered", lightNumbers);
document.addEventListener("toggle", lightNumbers, true);
document.addEventListener("click", tap);
lightNumbers();
