// Brings the board that the server rendered to life. A push resets whatever scripts set on it, so
// they hold their own state, and this puts it back after each one.

import { cut, fitBoard, glide, halt, keepInView, shift } from "./board/camera.js";
import "./board/gestures.js";
import { readGhosts } from "./board/ghosts.js";
import { board } from "./board/registry.js";
import { rereadScene, scene } from "./board/scene.js";
import "./board/stage.js";

const CLICK_MS = 120; // A tap's click comes within this long of the finger's lifting.

let isHeld = false;
let isOwed = false; // Whether the board was kept still for a finger, and may now have to move.
let lifting = 0;

function refresh() {
  const before = scene;
  halt(); // Or the board would be measured in the middle of a glide.
  rereadScene(isHeld);
  isOwed = isHeld;
  if (!scene) return cut();
  const [had, has] = [before?.tiles ?? [], scene.tiles];
  const sameRound = had.every((tile, index) => index >= has.length || tile === has[index]);
  if (!sameRound || !scene.zoomable) fitBoard();
  if (!sameRound || !has.length) cut();
  if (before) shift(scene.middle.x - before.middle.x, scene.middle.y - before.middle.y);
  if (before && sameRound && has.length > had.length) keepInView(scene.svg.querySelector(".last").getBBox());
  if (!isHeld) board().aim();
  readGhosts();
  glide();
}

const resizes = new ResizeObserver(() => {
  const size = scene?.stage.getBoundingClientRect();
  if (size?.width !== scene?.width || size?.height !== scene?.height || !scene) refresh();
});

function onRendered() {
  refresh();
  resizes.disconnect();
  const line = document.getElementById("line");
  if (line) resizes.observe(line);
}

function press({ button }) {
  clearTimeout(lifting);
  isHeld = button === 0;
}

function lift() {
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    isHeld = false;
    if (isOwed) refresh();
  }, CLICK_MS);
}

function pick({ target }) {
  if (!scene || !target.matches(".pick")) return;
  readGhosts();
  glide();
}

// Taking the class off and putting it back would restyle every pip on the board, twice.
function keepZoomable({ detail: { next } }) {
  if (scene?.zoomable) next.querySelector("#line .stage")?.classList.add("zoomable");
}

document.documentElement.classList.add("board-scripted");
document.addEventListener("table:rendering", keepZoomable);
document.addEventListener("table:rendered", onRendered);
document.addEventListener("toggle", pick, true);
addEventListener("pointerdown", press, true);
for (const event of ["pointerup", "pointercancel"]) addEventListener(event, lift, true);
onRendered();
