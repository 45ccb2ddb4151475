// What is rendered in #line, and the room that it has. A view is {x, y, scale}: the point of the
// board at the middle of the stage, and its size in px to an SVG unit.

import { board } from "./registry.js";

const HALF = 20; // A domino's short side, in SVG units.
export const SMALLEST_TILE = 14; // In px. A line with smaller tiles can be zoomed.
export const CLOSEST_SCALE = 3;

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export let scene = null;

// `isHeld` says that a finger is down, so that nothing may move.
export function rereadScene(isHeld) {
  scene = readScene(isHeld);
}

function readScene(isHeld) {
  const stage = document.querySelector("#line .stage");
  const svg = stage?.querySelector("svg");
  // Of #line, since the stage is smaller while the zoom controls are beside it.
  const room = stage?.parentElement.getBoundingClientRect();
  if (!svg || !room.width || !room.height) return null;
  board().arrange(svg, { width: room.width, height: room.height }, isHeld);
  const box = svg.viewBox.baseVal;
  const tiles = [...svg.querySelectorAll("[data-tile]")].map((tile) => tile.dataset.tile);
  const isSmall = Math.min(room.width / box.width, room.height / box.height) * HALF < SMALLEST_TILE;
  const zoomable = Boolean(stage.nextElementSibling && tiles.length) && (board().alwaysZooms || isSmall);
  stage.classList.toggle("zoomable", zoomable);
  const { x, y, width, height } = stage.getBoundingClientRect();
  if (!width || !height) return null;
  const middle = middleOf({ x: x + scrollX, y: y + scrollY, width, height });
  return { stage, svg, box, tiles, zoomable, width, height, middle, fit: fitting(svg) };
}

function fitting(svg) {
  const box = svg.viewBox.baseVal;
  const { width, height } = svg.getBoundingClientRect();
  const scale = Math.min(width / box.width, height / box.height);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale };
}

export function bounded({ x, y, scale }) {
  const { fit, box, width, height } = scene;
  scale = boundedScale(scale);
  const slackX = Math.max(0, box.width - width / scale) / 2;
  const slackY = Math.max(0, box.height - height / scale) / 2;
  return {
    x: clamp(x, fit.x - slackX, fit.x + slackX),
    y: clamp(y, fit.y - slackY, fit.y + slackY),
    scale,
  };
}

export function boundedScale(scale) {
  return clamp(scale, scene.fit.scale, CLOSEST_SCALE);
}

// The view nearest to this one that shows all of a rectangle of the board.
export function including(view, { x, y, width, height }) {
  const reachX = scene.width / view.scale / 2;
  const reachY = scene.height / view.scale / 2;
  return {
    x: clamp(view.x, x + width - reachX, x + reachX),
    y: clamp(view.y, y + height - reachY, y + reachY),
    scale: view.scale,
  };
}

export function shows(view, rectangle) {
  const moved = including(view, rectangle);
  return Math.hypot(moved.x - view.x, moved.y - view.y) < 1;
}

export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

export function isOver(element, { x, y }) {
  const box = element?.getBoundingClientRect();
  return box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

// Where a point of the board is in the window.
export function onScreen({ x, y }, view) {
  const middle = middleOf(scene.stage.getBoundingClientRect());
  return { x: middle.x + (x - view.x) * view.scale, y: middle.y + (y - view.y) * view.scale };
}

// The pose of a tile on the board, read from its transform.
export function poseOf(laid) {
  const [x, y, degrees = 0] = laid.getAttribute("transform").match(/-?\d+/g).map(Number);
  return { x, y, degrees };
}
