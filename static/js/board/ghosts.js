// Turns the buttons of a picked triangle into ghosts on the board, and keeps them in reach.

import { look, ownView, setPicking, wanted, watchers } from "./camera.js";
import { including, middleOf, scene, shows } from "./scene.js";

const COLUMN = 31; // Half the side of a cell, in SVG units.
const ROW = 54; // The height of a cell.
const GHOST_SCALE = 50 / ROW;

let ghosts = [];
let toured = 0; // The ghost that Next place last went to.

export function readGhosts() {
  const before = ghosts.map(({ action }) => action).join();
  const places = document.querySelector(".pick[open] .places");
  ghosts = [...(places?.querySelectorAll("button") ?? [])].map(makeGhost);
  if (!places) {
    setPicking(null);
    return;
  }
  Object.assign(places.style, { width: `${scene.width}px`, height: `${scene.height}px` });
  if (ghosts.map(({ action }) => action).join() !== before) {
    toured = 0;
    setPicking(viewOfGhosts());
  }
}

function makeGhost(button) {
  const [a, b, c, column, row] = button.value.match(/(?<![0-9])-?[0-9]+|[0-9]+/g).map(Number);
  const isDown = (column + row) % 2 !== 0;
  const turns = [`${a}${b}${c}`, `${c}${a}${b}`, `${b}${c}${a}`];
  const upright = [...turns].sort()[0];
  const degrees = (720 - 120 * turns.indexOf(upright) - (isDown ? 60 : 0)) % 360;
  const top = (isDown ? -ROW : -2 * ROW) / 3;
  button.classList.add("ghost");
  button.classList.toggle("down", isDown);
  if (!button.querySelector("svg")) {
    button.insertAdjacentHTML(
      "beforeend",
      `<svg viewBox="${-COLUMN} ${top} ${2 * COLUMN} ${ROW}" aria-hidden="true">
        <g class="r${degrees}" transform="rotate(${degrees})">
          <use href="#t${upright}"/><use href="#triangle-base" class="ring"/>
        </g>
      </svg>`,
    );
  }
  const cell = { x: (column - 1) * COLUMN, y: row * ROW, width: 2 * COLUMN, height: ROW };
  return { button, action: button.value, cell };
}

function placeGhost({ button, cell }, view) {
  Object.assign(button.style, {
    left: `${scene.width / 2 + (cell.x - view.x) * view.scale}px`,
    top: `${scene.height / 2 + (cell.y - view.y) * view.scale}px`,
    width: `${cell.width * view.scale}px`,
    height: `${cell.height * view.scale}px`,
  });
}

// As near to the present view as lets every ghost be seen and tapped; failing that, the
// coach's or the first.
function viewOfGhosts() {
  const view = ownView();
  const all = around(ghosts.map(({ cell }) => cell));
  const roomFor = Math.min(scene.width / all.width, scene.height / all.height);
  const scale = Math.max(GHOST_SCALE, Math.min(view.scale, roomFor));
  const centre = scale === view.scale ? view : middleOf(all);
  const foremost = ghosts.find(({ button }) => button.matches(".advised")) ?? ghosts[0];
  return including(including({ ...centre, scale }, all), foremost.cell);
}

function around(cells) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 2 * COLUMN - x, height: Math.max(...ys) + ROW - y };
}

function visit(ghost) {
  toured = ghosts.indexOf(ghost);
  look({ ...middleOf(ghost.cell), scale: Math.max(wanted().scale, GHOST_SCALE) });
}

export function nextPlace() {
  const inTurn = [...ghosts.slice(toured + 1), ...ghosts.slice(0, toured + 1)];
  const ghost = inTurn.find(({ cell }) => !shows(wanted(), cell));
  if (ghost) visit(ghost);
}

function follow({ target }) {
  const ghost = ghosts.find(({ button }) => button === target);
  if (ghost && target.matches(":focus-visible") && !shows(wanted(), ghost.cell)) visit(ghost);
}

watchers.shown = (view) => ghosts.forEach((ghost) => placeGhost(ghost, view));

watchers.aimed = (view) => {
  const someHidden = ghosts.some(({ cell }) => !shows(view, cell));
  document.querySelector("#line .next-place")?.classList.toggle("needed", someHidden);
};

document.addEventListener("focusin", follow);
