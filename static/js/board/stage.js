// The stage: a board rendered as one SVG, with a camera and ghosts. A pose is {x, y, degrees}: a
// tile's centre in SVG units, and how far it is turned clockwise from upright.

import { glide, keepInView, shown, wanted } from "./camera.js";
import { carry, light, nearestGhost, posed, readGhosts } from "./ghosts.js";
import { board, register } from "./registry.js";
import { isOver, onScreen, poseOf, scene } from "./scene.js";

export const numbersIn = (text) => text.match(/(?<![0-9])-?[0-9]+|[0-9]+/g).map(Number);

const spotAt = (pose, view) => ({ ...onScreen(pose, view), scale: view.scale, degrees: pose.degrees });

// Where tiles land. A spot is {x, y, scale, degrees}: a point of the window, and px to an SVG unit.
// `own` is own-tile.js's tile.
const landing = {
  laid: () => [...(scene?.svg.querySelectorAll("[data-tile]") ?? [])],
  spotOf: (laid) => spotAt(poseOf(laid), wanted()),

  reveal(action) {
    if (!scene) return;
    readGhosts();
    keepInView(board().placeOf(action).cell);
    glide();
  },

  // Note the tile's place, and once it has landed put a copy there.
  expect(own) {
    if (!scene) return;
    Object.assign(own, { place: board().placeOf(own.action), layout: scene.svg.dataset.layout });
    own.place.covers?.classList.add("covered");
    if (own.isFlying) return;
    const copy = `<g class="awaited">${posed(own.picture, own.place.pose)}</g>`;
    scene.svg.firstElementChild.insertAdjacentHTML("beforeend", copy);
  },

  isAsSent(own, laid) {
    if (!own.place) return true;
    const [at, meant] = [poseOf(laid), own.place.pose];
    return own.layout !== scene.svg.dataset.layout || (at.x === meant.x && at.y === meant.y);
  },

  target(own, laid) {
    const pose = laid ? poseOf(laid) : own.isAwaited && scene && own.place?.pose;
    return pose && spotAt(pose, shown ?? wanted());
  },
};

// The places that a tile can be dropped on. Each has its play's `button`, and the tile's `pose` there.
const targets = {
  area: () => scene?.stage,
  show(findItem) {
    carry(findItem);
    if (scene) glide();
  },
  at: (point) => (isOver(scene?.stage, point) ? nearestGhost(point) : null),
  light,
  scale: () => (shown ?? wanted()).scale,
};

// What a board registers. One that uses the stage adds `placeOf(action)`, which gives the tile's
// `pose` and the `cell` that it then fills. It may add the element that its ghost `covers`, and
// `twins`, the elements that mark other places with the same result, and the `side` for its score.
export const stage = {
  landing,
  targets,
  arrange() {}, // Given the SVG and its room, in px, before either is measured.
  aim() {}, // Once the board has been measured, it may choose the view.
  alwaysZooms: false, // Or only once its tiles are small.
  shape: "domino", // Of its tiles.
  dealScale: 1, // Of those tiles in the deal, beside a domino's.
  otherSeats: ".others .seat",
  racks: ".others .rack", // Those that the deal fills.
  // What to say of a tile that fits nowhere, and of one that is dropped beside its places.
  misfit: (words, laid) => (laid === "0" ? words.notOpening : words.misfit),
  missed: () => "",
};

register(undefined, stage); // A table with no board, such as a lobby, is an empty stage.
