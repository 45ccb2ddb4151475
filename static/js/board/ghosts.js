// Shows a ghost at each place of the tile that is picked or being dragged, and keeps them in reach.
// A place's own button becomes its ghost. A dragged tile's ghosts are stand-ins.

import { look, ownView, setPicking, shown, wanted, watchers } from "./camera.js";
import { board } from "./registry.js";
import { clamp, including, middleOf, onScreen, poseOf, scene, shows } from "./scene.js";

const TARGET = 44; // In px.
const TRIANGLE = 50; // In px: the height at which a triangle is a large enough target.
const BADGES = 4.4; // How many times its badge's height it must be, to show its numbers too.

let ghosts = [];
let subject = ""; // What the ghosts are of, and in what frame, to tell new ones from those that a push has re-rendered.
let carried = null; // Gives the hand's item for the tile that is being dragged.
let toured = 0; // The ghost that Next place last went to.

export function carry(findItem) {
  carried = findItem;
  readGhosts();
}

export function readGhosts() {
  for (const standIn of document.querySelectorAll(".stage .ghost")) standIn.remove();
  const item = scene && (carried ? carried() : document.querySelector("#hand .pick[open]"));
  ghosts = item ? placesOf(item).map((place) => makeGhost(item, place)) : [];
  markPlaces();
  if (!carried) coverStage(item?.querySelector(".places"));
  const before = subject;
  subject = [Boolean(carried), ...Object.values(scene?.fit ?? {}), ...ghosts.map(({ button }) => button.value)].join();
  if (!ghosts.length) return setPicking(null);
  if (subject !== before) {
    toured = 0;
    setPicking(viewOfGhosts());
  }
  lightFocused();
}

function markPlaces() {
  for (const marked of scene?.svg.querySelectorAll(".covered, .takes") ?? []) marked.classList.remove("covered", "takes");
  for (const { covers, twins = [] } of ghosts) {
    covers?.classList.add("covered");
    for (const twin of twins) twin.classList.add("takes");
  }
}

// The place of each of a tile's plays, with its button. `item` is a child of #hand.
function placesOf(item) {
  const buttons = item.matches("button") ? [item] : [...item.querySelectorAll("button")];
  return buttons.map((button) => ({ button, ...board().placeOf(button.value) }));
}

// A tile at a pose, as markup for the board. `picture` is the tile's <svg> in the hand.
export function posed(picture, { x, y, degrees }) {
  const shape = picture.matches(".triangle") ? "triangle" : "domino";
  return `<g class="r${degrees}" transform="translate(${x} ${y}) rotate(${degrees})">
    ${picture.innerHTML}<use href="#${shape}-base" class="ring"/></g>`;
}

function coverStage(places) {
  if (!places) return;
  Object.assign(places.style, { width: `${scene.width}px`, height: `${scene.height}px`, translate: "" });
  const [stage, now] = [scene.stage.getBoundingClientRect(), places.getBoundingClientRect()];
  places.style.translate = `${stage.x - now.x}px ${stage.y - now.y}px`;
}

function makeGhost(item, place) {
  const picture = item.querySelector(".tile");
  const isTriangle = picture.matches(".triangle");
  const element = !carried && place.button.closest(".places") ? place.button : makeStandIn(place);
  element.classList.add("ghost", isTriangle ? "three-sided" : "two-sided");
  element.classList.toggle("down", Boolean(place.isDown));
  element.querySelector("svg")?.remove();
  element.insertAdjacentHTML("afterbegin", `<svg aria-hidden="true">${posed(picture, place.pose)}</svg>`);
  const worth = element.querySelector(".worth");
  const badge = { worth, width: worth?.offsetWidth ?? 0, height: worth?.offsetHeight ?? 0 };
  return { ...place, element, isTriangle, badge, least: isTriangle ? Math.max(TRIANGLE, badge.height * BADGES) / place.cell.height : 0 };
}

function makeStandIn({ button }) {
  const standIn = document.createElement("span");
  const worth = button.querySelector(".worth");
  if (worth) standIn.append(worth.cloneNode(true));
  standIn.classList.toggle("advised", button.matches(".advised"));
  standIn.setAttribute("aria-hidden", "true");
  return scene.stage.appendChild(standIn);
}

function placeGhost(ghost, view) {
  const { element, cell, isTriangle, least } = ghost;
  const box = isTriangle ? cell : grown(cell, view);
  element.firstElementChild.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
  element.classList.toggle("small", view.scale < least * 0.98);
  Object.assign(element.style, {
    left: `${scene.width / 2 + (box.x - view.x) * view.scale}px`,
    top: `${scene.height / 2 + (box.y - view.y) * view.scale}px`,
    width: `${box.width * view.scale}px`,
    height: `${box.height * view.scale}px`,
  });
  if (ghost.side && ghost.badge.worth) placeBadge(ghost, box, view);
}

// What a ghost would score stands at its `side`, but never past the edge of the stage.
function placeBadge({ badge, cell, pose, side }, box, view) {
  const along = (axis, size) => {
    const toStage = (at) => scene[size] / 2 + (at - view[axis]) * view.scale;
    const beside = toStage(pose[axis]) + (side[axis] * (cell[size] * view.scale + badge[size])) / 2;
    const edge = badge[size] / 2 + 1;
    return `${clamp(beside, edge, scene[size] - edge) - toStage(box[axis])}px`;
  };
  Object.assign(badge.worth.style, { left: along("x", "width"), top: along("y", "height") });
}

// Enlarge a cell to a tap target's size, but not past the edge of the stage.
function grown(cell, { scale }) {
  const { box, fit } = scene;
  const along = (start, size) => {
    const length = Math.max(cell[size], (TARGET + 0.1) / scale);
    const reach = Math.max(box[size], scene[size] / scale) / 2;
    const from = cell[start] + (cell[size] - length) / 2;
    return { [start]: clamp(from, fit[start] - reach, fit[start] + reach - length), [size]: length };
  };
  return { ...along("x", "width"), ...along("y", "height") };
}

// As near to the present view as lets every ghost be seen, and tapped if it is to be; failing
// that, the coach's or the first.
function viewOfGhosts() {
  const view = ownView();
  const all = around(ghosts.map(({ cell }) => cell));
  const roomFor = Math.min(scene.width / all.width, scene.height / all.height);
  const least = carried ? 0 : ghosts[0].least;
  const scale = Math.max(least, Math.min(view.scale, roomFor));
  const centre = scale === view.scale ? view : middleOf(all);
  const foremost = ghosts.find(({ button }) => button.matches(".advised")) ?? ghosts[0];
  return including(including({ ...centre, scale }, all), foremost.cell);
}

function around(cells) {
  const [x, y] = ["x", "y"].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  const width = Math.max(...cells.map((cell) => cell.x + cell.width)) - x;
  return { x, y, width, height: Math.max(...cells.map((cell) => cell.y + cell.height)) - y };
}

// The ghost that is nearest to a point of the window, or whose twin is, if any is `within` so many px.
export function nearestGhost({ x, y }, within = Infinity) {
  const distanceTo = (pose) => {
    const centre = onScreen(pose, shown ?? wanted());
    return Math.hypot(centre.x - x, centre.y - y);
  };
  const distance = ({ pose, twins = [] }) => Math.min(...[pose, ...twins.map(poseOf)].map(distanceTo));
  return ghosts.filter((ghost) => distance(ghost) <= within).sort((one, other) => distance(one) - distance(other))[0];
}

export function light(ghost) {
  for (const each of ghosts) each.element.classList.toggle("lit", each === ghost);
}

function lightFocused() {
  if (!carried) light(ghosts.find(({ button }) => button.matches(":focus-visible")));
}

function visit(ghost) {
  toured = ghosts.indexOf(ghost);
  look({ ...middleOf(ghost.cell), scale: Math.max(wanted().scale, ghost.least) });
}

export function nextPlace() {
  const inTurn = [...ghosts.slice(toured + 1), ...ghosts.slice(0, toured + 1)];
  const ghost = inTurn.find(({ cell }) => !shows(wanted(), cell));
  if (ghost) visit(ghost);
}

function follow({ target }) {
  lightFocused();
  const ghost = ghosts.find(({ button }) => button === target);
  if (ghost && target.matches(":focus-visible") && !shows(wanted(), ghost.cell)) visit(ghost);
}

watchers.shown = (view) => ghosts.forEach((ghost) => placeGhost(ghost, view));

watchers.aimed = (view) => {
  const someHidden = ghosts.some(({ cell }) => !shows(view, cell));
  document.querySelector("#line .next-place")?.classList.toggle("needed", someHidden);
};

document.addEventListener("focusin", follow);
