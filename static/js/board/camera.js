// Which part of the board is in view, and gliding from one view to the next.

import { CLOSEST_SCALE, bounded, boundedScale, including, scene } from "./scene.js";

const ZOOM_STEP = 1.5;
export const GLIDE = { duration: 320, easing: "cubic-bezier(0.33, 1, 0.67, 1)" };

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let chosen = null; // The player's own view; null fits the board.
let picking = null; // The view while a tile is picked.
export let shown = null;
let frame = 0;
let gliding = null;

export const wanted = () => bounded(picking ?? chosen ?? scene.fit);

export const watchers = { shown() {}, aimed() {} };
export const ownView = () => bounded(chosen ?? scene.fit);

export function setPicking(view) {
  picking = view;
}

export function fitBoard() {
  chosen = null;
}

// Take this view in place of the player's own, at the next glide.
export function aimAt(view) {
  chosen = view.scale > scene.fit.scale * 1.01 ? bounded(view) : null;
}

export function keepInView(rectangle) {
  if (chosen) chosen = including(chosen, rectangle);
}

// The stage's middle has moved by so many px. The board glides from where it was on the screen.
export function shift(x, y) {
  if (shown) shown = { ...shown, x: shown.x + x / shown.scale, y: shown.y + y / shown.scale };
}

export function halt() {
  cancelAnimationFrame(frame);
  gliding?.cancel();
}

// Make the camera jump to the next view, without gliding.
export function cut() {
  halt();
  shown = null;
}

export function look(view, move = glide) {
  if (picking) picking = bounded(view);
  else aimAt(view);
  move();
}

export function jump() {
  halt();
  markControls();
  render(wanted());
  follow(wanted());
}

// The board is rendered once, where it will end, and slid there as one picture.
export function glide() {
  const [from, to] = [shown, wanted()];
  jump();
  if (calm.matches || !from || isSame(from, to)) return;
  const [x, y] = [(to.x - from.x) * from.scale, (to.y - from.y) * from.scale];
  const transform = [`translate(${x}px, ${y}px) scale(${from.scale / to.scale})`, "none"];
  gliding = scene.svg.animate({ transform }, GLIDE);
  const step = () => {
    const left = 1 - (gliding.effect.getComputedTiming().progress ?? 1);
    const scale = to.scale + (from.scale - to.scale) * left;
    follow({ x: to.x - (x * left) / scale, y: to.y - (y * left) / scale, scale });
    if (left) frame = requestAnimationFrame(step);
  };
  step();
}

const isSame = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < 0.3 && Math.abs(one.scale - other.scale) < 0.002;

function follow(view) {
  shown = view;
  watchers.shown(view);
}

// The viewBox stays as the server sent it, and the tiles move within it.
function render(view) {
  const { fit, svg } = scene;
  const zoom = view.scale / fit.scale;
  const [x, y] = [fit.x - view.x * zoom, fit.y - view.y * zoom];
  svg.firstElementChild.setAttribute("transform", `translate(${x} ${y}) scale(${zoom})`);
}

function markControls() {
  const view = wanted();
  const isWhole = view.scale <= scene.fit.scale;
  const spent = { in: view.scale >= CLOSEST_SCALE, out: isWhole, fit: isWhole };
  for (const button of document.querySelectorAll("#line [data-zoom]")) {
    button.setAttribute("aria-disabled", spent[button.dataset.zoom]);
  }
  watchers.aimed(view);
}

// The view after a drag or a pinch from one point of the window to another.
export function dragged(view, from, to, factor) {
  const { left, top, width, height } = scene.stage.getBoundingClientRect();
  const [middleX, middleY] = [left + width / 2, top + height / 2];
  const scale = boundedScale(view.scale * factor);
  return {
    x: view.x + (from.x - middleX) / view.scale - (to.x - middleX) / scale,
    y: view.y + (from.y - middleY) / view.scale - (to.y - middleY) / scale,
    scale,
  };
}

export function zoom(how) {
  const view = wanted();
  const factor = how === "in" ? ZOOM_STEP : 1 / ZOOM_STEP;
  look(how === "fit" ? scene.fit : { ...view, scale: view.scale * factor });
}
