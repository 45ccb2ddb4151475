// Lights the trains that take the tile which is picked or being dragged, and keeps what matters in
// view. A place is {button, row}: a play's button, and the row of its train.

import { register } from "../../board/registry.js";
import { middleOf } from "../../board/scene.js";
import { stage } from "../../board/stage.js";
import { arrange, sum, trains } from "./layout.js";

const TARGET = 44; // In px.
const NEAR_MISS = 20; // In px.
const LEFT_ALONE_MS = 4000; // After a touch, the rows do not scroll to follow the others' moves.

let places = [];
let carried = null; // Gives the hand's item for the tile that is being dragged.
let touchedAt = -Infinity;
let followed = "";

const yard = () => trains().querySelector(".yard");
const rowOf = (action) => document.getElementById(`train-${action.split(" on ")[1]}`);

// How far a tile is turned when it is laid on a train, as in the trains' picture.py.
function degreesOn(action) {
  const [high, low] = action.match(/\d+/g);
  return high === low ? 0 : high === rowOf(action).querySelector(".tail").textContent ? 270 : 90;
}

function readPlaces() {
  for (const { row } of places) {
    row.classList.remove("lit", "aimed");
    row.style.inset = "";
  }
  const item = trains() && (carried ? carried() : document.querySelector("#hand .pick[open]"));
  const buttons = !item ? [] : item.matches("button") ? [item] : [...item.querySelectorAll("button")];
  places = buttons.map((button) => ({ button, row: rowOf(button.value) }));
  for (const { row } of places) row.classList.add("lit");
  if (!places.length) return;
  pin([...yard().querySelectorAll(".overfull .lit")]);
  layButtons();
  aimAtFocus();
}

// However the yard is scrolled, these stay in view, if there is room for them all.
function pin(rows) {
  const heights = rows.map((row) => row.offsetHeight);
  if (sum(heights) > yard().clientHeight) return reveal(rows.at(-1));
  rows.forEach((row, n) => (row.style.inset = `${sum(heights.slice(0, n))}px auto ${sum(heights.slice(n + 1))}px`));
}

function layButtons() {
  for (const { button, row } of carried ? [] : places) {
    const [within, tail] = [button.closest(".places"), row.querySelector(".tail")].map((e) => e.getBoundingClientRect());
    const size = Math.max(TARGET, tail.width);
    const left = Math.min(tail.x + (tail.width - size) / 2 - within.x, within.width - size);
    const top = tail.y + (tail.height - size) / 2 - within.y;
    button.classList.add("ghost");
    Object.assign(button.style, { left: `${left}px`, top: `${top}px`, width: `${size}px`, height: `${size}px` });
  }
}

function aim(place) {
  for (const each of places) each.row.classList.toggle("aimed", each === place);
}

function aimAtFocus() {
  if (carried) return;
  const focused = places.find(({ button }) => button.matches(":focus-visible"));
  aim(focused);
  if (focused) reveal(focused.row);
}

// Only the yard scrolls: scrollIntoView would move a replay's page too.
function reveal(row) {
  if (!yard().contains(row)) return;
  const [all, one] = [yard(), row].map((element) => element.getBoundingClientRect());
  yard().scrollTop += Math.max(one.bottom - all.bottom, Math.min(one.top - all.top, 0));
}

function follow() {
  const { moves, state, deal } = trains().closest(".table").dataset;
  const [was, now] = [followed, (followed = `${deal} ${moves} ${state}`)];
  if (was === now) return;
  if (state === "turn") {
    const playable = new Set([...document.querySelectorAll("#hand button")].map(({ value }) => rowOf(value)));
    const rows = [...trains().querySelectorAll(".train")].filter((row) => playable.has(row));
    for (const row of rows.length ? rows : trains().querySelectorAll(".open")) reveal(row);
  } else if (performance.now() - touchedAt > LEFT_ALONE_MS) {
    const latest = trains().querySelector(moves.endsWith("t") ? ".last" : `#seat${moves.at(-2)}`);
    if (latest) reveal(latest.closest(".train"));
  }
}

// Where a dragged tile can be dropped: see drag.js.
const targets = {
  area: trains,
  show(findItem) {
    carried = findItem;
    readPlaces();
  },
  at({ x, y }) {
    const area = trains().getBoundingClientRect();
    const isBeside = x < area.left || x > area.right || y < area.top || y > area.bottom;
    const away = ({ row }) => Math.max(row.getBoundingClientRect().top - y, y - row.getBoundingClientRect().bottom);
    const [nearest] = isBeside ? [] : places.filter((place) => away(place) <= NEAR_MISS).sort((a, b) => away(a) - away(b));
    return nearest && Object.assign(nearest, { pose: { degrees: degreesOn(nearest.button.value) } });
  },
  light: aim,
  scale: () => 0,
};

const landing = {
  laid: () => [...trains().querySelectorAll("[data-tile]")].sort((one, other) => one.dataset.nth - other.dataset.nth),

  // Where a laid tile is in the window. One that is out of sight counts as in its train's stack.
  spotOf(laid) {
    const [box, frame] = [laid.getBoundingClientRect(), laid.viewBox.baseVal];
    const degrees = Number(/\br(\d+)/.exec(laid.classList.value)[1]);
    const { x, y } = middleOf(box);
    const first = laid.closest(".track").getBoundingClientRect().x + box.width / 2;
    return { x: Math.max(x, first), y, scale: box.width / frame.width, degrees };
  },

  reveal: (action) => reveal(rowOf(action)),

  expect({ action, picture, isFlying }) {
    const degrees = degreesOn(action);
    const frame = degrees ? "-20 -19 40 38" : "-10 -19 20 38";
    const copy = `<svg class="awaited r${degrees}" viewBox="${frame}"${isFlying ? " data-flying" : ""}>${picture.innerHTML}</svg>`;
    rowOf(action).querySelector(".cars").insertAdjacentHTML("beforeend", copy);
    arrange();
  },

  isAsSent: (own, laid) => rowOf(own.action).contains(laid),

  target(own, laid = trains().querySelector(".awaited")) {
    return laid && landing.spotOf(laid);
  },
};

function onRendered() {
  if (trains()) follow();
  readPlaces();
}

// Anywhere on a lit row is as good as its button.
function tap({ target }) {
  const place = !target.closest("summary") && places.find(({ row }) => row.contains(target));
  if (place && !carried) place.button.click();
}

function touch({ target }) {
  if (target.closest?.(".trains")) touchedAt = performance.now();
}

register("trains", {
  ...stage,
  landing,
  targets,
  otherSeats: ".train:not(.mine) .seat",
  racks: ".train .rack",
  misfit: (words) => words.closed,
  missed: (words) => words.wrongTrain,
});

document.addEventListener("table:rendered", onRendered, true);
document.addEventListener("toggle", readPlaces, true);
document.addEventListener("scroll", layButtons, true);
document.addEventListener("focusin", aimAtFocus);
document.addEventListener("click", tap);
for (const event of ["pointerdown", "wheel"]) addEventListener(event, touch, { passive: true });
document.addEventListener("trains:resized", readPlaces);
onRendered();
