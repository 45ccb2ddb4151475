// The air above the table, in which copies fly, and the list of all that is in motion. The table
// itself is always rendered as it is: motion only fades or turns its parts, and can be ended at once.

import { board } from "../board/registry.js";

export const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";

const TILE = 40; // A domino's length, in SVG units.
const DRAWN_AT = 2; // The px to an SVG unit of a copy, before it is scaled. See motion.css.

const air = document.body.appendChild(document.createElement("div"));
air.id = "air";
air.setAttribute("aria-hidden", "true");

const running = new Set();
const waiting = new Set();

export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

// Start motion once the new table has been painted, so that setting it up does not hold that back.
export function startSoon(start) {
  waiting.add(start);
  afterPaint(() => waiting.delete(start) && start());
}

export function animate(element, keyframes, timing) {
  const animation = element.animate(keyframes, { fill: "backwards", ...timing });
  running.add(animation);
  animation.onfinish = () => end(animation);
  return animation;
}

function end(animation) {
  const { target } = animation.effect;
  running.delete(animation);
  animation.cancel();
  if (target.parentElement === air) target.remove();
}

// End every running animation, or only those with this id.
export function settle(id) {
  if (!id) waiting.clear();
  for (const animation of running) if (!id || animation.id === id) end(animation);
}

// Add an element above the table and animate it. It is removed when the animation ends.
export function release(className, html, keyframes, timing) {
  const copy = Object.assign(document.createElement("div"), { className, innerHTML: html });
  return animate(air.appendChild(copy), keyframes, { fill: "forwards", ...timing });
}

export function releaseTile(use, keyframes, timing) {
  return release("flying-tile", `<svg viewBox="-32 -32 64 64">${use}</svg>`, keyframes, timing);
}

export const tileBack = () => `<use href="#${board().shape}-back"/>`;

export function hideUntil(element, delay, id = "") {
  animate(element, { opacity: [0, 1] }, { delay, duration: 1, id });
}

export function turnUp(picture, delay) {
  animate(picture, [{ scale: "0.1 1.1", opacity: 0 }, { opacity: 1, offset: 0.1 }, { scale: "1 1" }], { delay, duration: 160, easing: "ease-out" });
  if (picture.nextElementSibling?.matches(".worth")) hideUntil(picture.nextElementSibling, delay + 160);
}

export function swell(element, delay, scale) {
  animate(element, { scale: [1, scale, 1] }, { delay, duration: 320, easing: "ease-out", fill: "none" });
}

// A spot is {x, y, scale, degrees}: a point of the window, and px to an SVG unit. A keyframe at one:
export function at({ x, y, scale = DRAWN_AT, degrees = 0 }, more) {
  const transform = `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale / DRAWN_AT})`;
  return { transform, opacity: 1, ...more };
}

// An element's spot in the window, or null if it is not on the screen.
export function spotOf(element) {
  const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
  if (!width || !height) return null;
  const length = element.matches(".triangle") ? width * 0.7 : Math.max(width, height);
  return { x: x + width / 2, y: y + height / 2, scale: length / TILE, degrees: width > height * 1.5 ? 90 : 0 };
}

export const handOf = (seat) => document.querySelector(`:is(.own, .mine) #seat${seat}`) && document.getElementById("hand");

// Where a seat keeps its tiles. One that is out of sight, as at a game's end, is off the top.
export function rackSpot(seat) {
  const card = document.querySelector(`#ending [data-seat="${seat}"]`) ?? document.getElementById(`seat${seat}`);
  const tiles = [handOf(seat), card].flatMap((holder) => [...(holder?.querySelectorAll(".tile, .rack i") ?? [])]);
  const avatar = spotOf(card?.querySelector(".avatar")) ?? { x: innerWidth / 2, y: -TILE };
  return spotOf(tiles[tiles.length >> 1]) ?? spotOf(tiles[0]) ?? { ...avatar, scale: 0.5, degrees: 0 };
}

export function boneyardSpot() {
  const spot = spotOf(document.querySelector("#boneyard .pile"));
  return spot && { ...spot, scale: spot.scale / 2, degrees: 60 };
}
