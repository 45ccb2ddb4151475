// Which part of the board is in view, and gliding from one view to the next.

import { CLOSEST_SCALE, bounded, boundedScale, including, scene } from "./scene.js";

const ZOOM_STEP = 1.5;
export const GLIDE_MS = 320;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let chosen = null; // The player's own view; null fits the board.
let picking = null; // The view while a tile is picked.
export let shown = null;
let frame = 0;

export const wanted = () => bounded(picking ?? chosen ?? scene.fit);

export const watchers = { shown() {}, aimed() {} };
export const ownView = () => bounded(chosen ?? scene.fit);

export function setPicking(view) {
  picking = view;
}

export function fitBoard() {
  chosen = null;
}

export function keepInView(rectangle) {
  if (chosen) chosen = including(chosen, rectangle);
}

// The next view is not glided to from this one.
export function cut() {
  cancelAnimationFrame(frame);
  shown = null;
}

export function look(view, move = glide) {
  if (picking) picking = bounded(view);
  else chosen = view.scale > scene.fit.scale * 1.01 ? bounded(view) : null;
  move();
}

export function jump() {
  cancelAnimationFrame(frame);
  markControls();
  show(wanted());
}

export function glide() {
  if (calm.matches || !shown) return jump();
  cancelAnimationFrame(frame);
  markControls();
  const [from, to, start] = [shown, wanted(), performance.now()];
  const step = () => {
    const left = Math.max(0, 1 - (performance.now() - start) / GLIDE_MS) ** 3;
    const mix = (key) => to[key] + (from[key] - to[key]) * left;
    show({ x: mix("x"), y: mix("y"), scale: mix("scale") });
    if (left) frame = requestAnimationFrame(step);
  };
  if (from.x === to.x && from.y === to.y && from.scale === to.scale) show(to);
  else step();
}

// The viewBox stays as the server sent it, and the tiles move within it.
function show(view) {
  shown = view;
  const { fit, svg } = scene;
  const zoom = view.scale / fit.scale;
  const [x, y] = [fit.x - view.x * zoom, fit.y - view.y * zoom];
  svg.firstElementChild.setAttribute("transform", `translate(${x} ${y}) scale(${zoom})`);
  watchers.shown(view);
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

// The view that has what was under `from` under `to`, both points of the window.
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
