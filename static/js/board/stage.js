// Where tiles land, on either kind of table: a stage with a camera, or rows of trains. A spot is
// {x, y, scale, degrees}: a point of the window, and px to an SVG unit. `own` is own-tile.js's tile.

import { glide, keepInView, shown, wanted } from "./camera.js";
import { readGhosts } from "./ghosts.js";
import { placeOf, posed } from "./places.js";
import { middleOf, onScreen, poseOf, scene } from "./scene.js";
import { degreesOn, reveal, rowOf, trains } from "../boards/trains/board.js";

const TILE = 40; // A domino's length, in SVG units.

const spotAt = (pose, view) => ({ ...onScreen(pose, view), scale: view.scale, degrees: pose.degrees });

const onStage = {
  laid: () => [...(scene?.svg.querySelectorAll("[data-tile]") ?? [])],
  spotOf: (laid) => spotAt(poseOf(laid), wanted()),

  reveal(action) {
    if (!scene) return;
    readGhosts();
    keepInView(placeOf(action).cell);
    glide();
  },

  // Note the tile's place, and once it has landed put a copy there.
  expect(own) {
    if (!scene) return;
    Object.assign(own, { place: placeOf(own.action), kind: scene.svg.classList.value });
    if (own.isFlying) return;
    const copy = `<g class="awaited">${posed(own.picture, own.place.pose)}</g>`;
    scene.svg.firstElementChild.insertAdjacentHTML("beforeend", copy);
  },

  isAsSent(own, laid) {
    if (!own.place) return true;
    const [at, meant] = [poseOf(laid), own.place.pose];
    // A ghost in a full frame is up to a half-tile from its place, and any other place is further.
    return own.kind !== scene.svg.classList.value || Math.hypot(at.x - meant.x, at.y - meant.y) <= 20;
  },

  target(own, laid) {
    const pose = laid ? poseOf(laid) : own.isAwaited && scene && own.place?.pose;
    return pose && spotAt(pose, shown ?? wanted());
  },
};

const onTrains = {
  laid: () => [...trains().querySelectorAll("[data-tile]")].sort((one, other) => one.dataset.nth - other.dataset.nth),

  // Where a laid tile is in the window. One that is out of sight counts as under its train's count.
  spotOf(laid) {
    const [box, frame] = [laid.getBoundingClientRect(), laid.viewBox.baseVal];
    const degrees = Number(/\br(\d+)/.exec(laid.classList.value)[1]);
    return { ...middleOf(box), scale: box.width / frame.width || box.height / TILE / 2, degrees };
  },

  reveal: (action) => reveal(rowOf(action)),

  expect({ action, picture, isFlying }) {
    const degrees = degreesOn(action);
    const frame = degrees ? "-21 -10 42 20" : "-11 -20 22 40";
    const copy = `<svg class="awaited r${degrees}" viewBox="${frame}"${isFlying ? " data-flying" : ""}>${picture.innerHTML}</svg>`;
    rowOf(action).querySelector(".track > :not(svg)").insertAdjacentHTML("beforebegin", copy);
  },

  isAsSent: (own, laid) => rowOf(own.action).contains(laid),

  target(own, laid = trains().querySelector(".awaited")) {
    return laid && onTrains.spotOf(laid);
  },
};

export const landing = () => (trains() ? onTrains : onStage);
