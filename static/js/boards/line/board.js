// Lays the line out for the room that it has, and says where a domino would lie on it.

import { GLIDE, calm } from "../../board/camera.js";
import { register } from "../../board/registry.js";
import { SMALLEST_TILE, clamp, poseOf, scene } from "../../board/scene.js";
import { numbersIn, stage } from "../../board/stage.js";
import { HALF, fitted, layoutsIn } from "./fitting.js";

const TIP = 36; // In px: the width that an end's number should have,
const TIP_SCALES = [0.9, 1.4]; // within these limits, in half-tiles.

let fit = null;
let layout = null; // The one that is shown.
let lead = null;
let moving = null; // While tiles glide: the index of the layout that they left, and when.
let glides = [];

const layoutsOf = (svg) => svg?.parentElement.dataset.layouts && layoutsIn(svg.parentElement.dataset.layouts);
const leadOf = (svg) => svg?.querySelector("[data-tile]")?.dataset.tile;

function arrange(svg, room, isHeld) {
  const layouts = layoutsOf(svg);
  const before = leadOf(svg) === lead ? fit : null;
  for (const glide of glides.splice(0)) glide.cancel();
  lead = leadOf(svg);
  if (!before) fit = moving = null;
  if (!layouts) return;
  const largest = parseFloat(getComputedStyle(svg).fontSize);
  const staysPut = isHeld && before?.width === room.width;
  if (!staysPut) fit = fitted(before, layouts, Number(svg.parentElement.dataset.span), { ...room, largest });
  layout = layouts[fit.index];
  place(svg, layout);
  frame(svg, room);
  if (before && before.index !== fit.index && !calm.matches) moving = { from: before.index, since: performance.now() };
  if (moving) glideFrom(svg, layouts[moving.from]);
}

// Each part of the picture, with its pose in a layout.
function parts(svg, { tiles, ends }) {
  return [
    ...[...svg.querySelectorAll("[data-tile]")].map((tile, n) => [tile, tiles[n]]),
    ...[...svg.querySelectorAll(".tip")].map((tip, n) => [tip, ends[n].tip]),
    [svg.querySelector(".led"), tiles[0]],
    [svg.querySelector(".last .ring"), tiles.at(-1)],
  ];
}

// Setting an attribute to what it is would still restyle the element.
function set(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function place(svg, layout) {
  for (const [part, { x, y, degrees }] of parts(svg, layout)) {
    set(part, "transform", `translate(${x} ${y})${degrees ? `rotate(${degrees})` : ""}`);
    if (part.dataset.tile) set(part, "class", `r${degrees}`);
  }
  const size = clamp(TIP / HALF / fit.scale, ...TIP_SCALES);
  for (const number of svg.querySelectorAll(".tip > g")) set(number, "transform", `scale(${size})`);
}

function frame(svg, { width, height }) {
  const { left, top, right, bottom } = layout.box;
  // The zoom controls take a strip of the room, so a line that needs them is fitted to the rest.
  const zooms = fit.scale * HALF < SMALLEST_TILE;
  const view = zooms ? [left, top, right - left, bottom - top] : [fit.left, fit.top, width / fit.scale, height / fit.scale];
  set(svg, "viewBox", view.join(" "));
  for (const side of ["width", "height"]) set(svg, side, "100%");
  svg.dataset.layout = fit.index;
}

// A push may come in the middle of a glide, which then goes on from where it was.
function glideFrom(svg, left) {
  const elapsed = performance.now() - moving.since;
  if (elapsed >= GLIDE.duration) return (moving = null);
  const css = ({ x, y }, degrees) => `translate(${x}px, ${y}px) rotate(${degrees}deg)`;
  for (const [part, from] of parts(svg, left)) {
    const to = poseOf(part);
    if (from.x === to.x && from.y === to.y && from.degrees === to.degrees) continue;
    const turned = from.degrees + 360 * Math.round((to.degrees - from.degrees) / 360);
    glides.push(part.animate({ transform: [css(from, turned), css(to, to.degrees)] }, { ...GLIDE, delay: -elapsed }));
  }
}

function placeOf(action) {
  const end = action.split(" ")[1];
  const [high, low] = numbersIn(action);
  const tips = [...scene.svg.querySelectorAll(".tip")];
  const tip = tips.find(({ dataset }) => dataset.end === end);
  const pose = tip ? beside(tip, layout.ends[tips.indexOf(tip)], high, low) : { x: 0, y: 0, degrees: high === low ? 0 : 270 };
  const [width, height] = pose.degrees % 180 ? [2 * HALF, HALF] : [HALF, 2 * HALF];
  const twins = tips.filter((other) => other !== tip && other.dataset.kind === tip.dataset.kind);
  return { pose, cell: { x: pose.x - width / 2, y: pose.y - height / 2, width, height }, covers: tip, twins, side: clearSide(pose, tip ? layout.tiles : []) };
}

// The long side of a ghost that has the most room for what it would score.
function clearSide(pose, tiles) {
  const { box } = scene;
  const room = (side) => {
    const [x, y] = [pose.x + side.x * HALF, pose.y + side.y * HALF];
    const toEdges = [x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y];
    return Math.min(...toEdges, ...tiles.map((tile) => Math.hypot(tile.x - x, tile.y - y) - HALF));
  };
  const [one, other] = [1, -1].map((way) => (pose.degrees % 180 ? { x: 0, y: way } : { x: way, y: 0 }));
  return room(one) >= room(other) ? one : other;
}

function beside(tip, { plain, double }, high, low) {
  const number = Number(tip.querySelector("text").textContent);
  return high === low ? double : { ...plain, degrees: (plain.degrees + (high === number ? 180 : 0)) % 360 };
}

// Or the morph would put every tile back as the server drew it, and restyle its pips.
document.addEventListener("table:rendering", ({ detail: { next } }) => {
  const svg = next.querySelector(".stage[data-layouts] > svg");
  if (svg && fit && leadOf(svg) === lead) place(svg, layoutsOf(svg)[fit.index]);
});

for (const kind of ["line", "spinner"]) register(kind, { ...stage, arrange, placeOf });
