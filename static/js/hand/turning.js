// Turning a tile over in the hand, so that a train can be laid out in advance. A tap does it while
// the button is pressed, or while it is someone else's turn; so do a right click and the T key.

import { room, table } from "../table/table.js";
import { mention } from "../table/toast.js";
import { closePicks, itemAround, itemsIn } from "./items.js";
import { storedKeys } from "./stored.js";

const turned = storedKeys("dominoes:turned");
const news = document.getElementById("hand-news");

const LATE_MS = 500; // A tap this soon after the turn came was on its way before it.
const BUSY_MS = 4000; // For this long after turning a tile, a player is taken to be still at it.

let isPressed = false;
let turnedAt = -Infinity;
let turnCameAt = -Infinity;

const isLate = () => performance.now() - turnCameAt < LATE_MS && turnCameAt - turnedAt < BUSY_MS;

const buttonIn = (root) => root.querySelector("#turn-tiles");

function mark(root) {
  const button = buttonIn(root);
  isPressed &&= Boolean(button);
  if (!button) return;
  button.setAttribute("aria-pressed", isPressed);
  const keys = turned.read();
  for (const item of itemsIn(root)) item.classList.toggle("turned", keys.includes(item.dataset.key));
}

// Turn a tile over. Returns false at a table whose tiles do not turn.
export function turnOver(held) {
  if (!buttonIn(document)) return false;
  const [{ key }, keys] = [itemAround(held).dataset, turned.read()];
  turned.write(keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]);
  mark(document);
  turnedAt = performance.now();
  news.textContent = news.dataset.turned;
  return true;
}

function tap(event) {
  if (event.target.closest("#turn-tiles")) {
    isPressed = !isPressed;
    closePicks();
    mention(isPressed ? news.dataset.turning : "");
    return mark(document);
  }
  const held = event.target.closest("#hand .held");
  if (!held || !(isPressed || table().dataset.state === "waiting" || isLate()) || !turnOver(held)) return;
  event.preventDefault();
  event.stopPropagation();
}

function rightClick(event) {
  const held = event.button === 2 && event.target.closest("#hand .held");
  if (held && turnOver(held)) event.preventDefault();
}

room.addEventListener("click", tap, { capture: true });
room.addEventListener("contextmenu", rightClick);
document.addEventListener("table:rendering", ({ detail: { next } }) => mark(next));
document.addEventListener("table:rendered", ({ detail: { before } }) => {
  if (before?.state === "waiting") turnCameAt = performance.now();
});
mark(document);
