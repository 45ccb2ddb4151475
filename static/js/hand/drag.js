// Dragging a tile: onto the board to play it, or along the hand to put it in order.

import { board } from "../board/registry.js";
import { isOver, middleOf } from "../board/scene.js";
import { isSending, send } from "../table/moves.js";
import { room } from "../table/table.js";
import { closePicks, findItem, itemAround, itemsIn, tileOf } from "./items.js";
import { LooseTile } from "./loose.js";
import { sayMissed } from "./misfit.js";
import { keepOrder, moveItem } from "./order.js";

const SLOP = 9; // In px. A pointer that moves less is tapping.
const HOLD_MS = 220; // A finger that rests this long lifts the tile, whichever way it then goes.

let press = null; // A pointer that is down on a tile. Once the tile is lifted, it has `loose`.
let hasDragged = false;

const targets = () => board().targets;
const hand = () => document.getElementById("hand");
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

// The way that the hand scrolls, if it has to.
function scrollAxis() {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = hand() ?? {};
  return scrollWidth > clientWidth + 8 ? "x" : scrollHeight > clientHeight + 8 ? "y" : "";
}

function down(event) {
  if (!event.isPrimary) return;
  hasDragged = false;
  putBack();
  const held = event.button === 0 && event.target.closest("#hand .held");
  if (!held) return;
  press = { id: event.pointerId, tile: tileOf(itemAround(held)), start: pointOf(event), time: event.timeStamp };
  // A finger's events go to what it first touched, even once a push has taken that off the page.
  event.target.addEventListener("touchmove", stopScrolling, { passive: false });
}

function stopScrolling(event) {
  if (press?.loose && event.cancelable) event.preventDefault();
}

function isScrolling(event) {
  const [across, down] = [event.clientX - press.start.x, event.clientY - press.start.y];
  const axis = Math.abs(across) > Math.abs(down) ? "x" : "y";
  return event.pointerType !== "mouse" && axis === scrollAxis() && event.timeStamp - press.time < HOLD_MS;
}

function move(event) {
  if (event.pointerId !== press?.id) return;
  const point = (press.point = pointOf(event));
  if (!press.loose) {
    if (Math.hypot(point.x - press.start.x, point.y - press.start.y) < SLOP) return;
    if (isScrolling(event) || !findItem(press.tile)) return putBack();
    lift();
  }
  follow();
}

function lift() {
  const { tile, start } = press;
  const loose = new LooseTile(findItem(tile));
  const offset = { x: loose.at.x - start.x, y: loose.at.y - start.y };
  Object.assign(press, { loose, offset, scale: loose.at.scale, degrees: loose.at.degrees, index: itemsIn().indexOf(findItem(tile)) });
  hasDragged = true;
  room.setPointerCapture(press.id);
  room.toggleAttribute("data-dragging", true);
  closePicks();
  targets().show(() => !isSending() && findItem(tile));
}

function nearestSlot({ x, y }) {
  const middles = itemsIn().map((item) => middleOf(item.getBoundingClientRect()));
  const distances = middles.map((middle) => Math.hypot(middle.x - x, (middle.y - y) * 2));
  return distances.indexOf(Math.min(...distances));
}

function follow() {
  const { point, loose, offset, tile } = press;
  const ghost = targets().at(point);
  targets().light(ghost);
  moveItem(findItem(tile), isOver(hand(), point) ? nearestSlot(point) : press.index);
  // It drifts to the middle of the finger, and over the board takes the size and turn of its ghost.
  press.offset = { x: offset.x * 0.85, y: offset.y * 0.85 };
  const scale = ghost ? Math.max(targets().scale(), press.scale * 0.7) : press.scale * 1.08;
  loose.put({ x: point.x + offset.x, y: point.y + offset.y, scale, degrees: (ghost?.pose.degrees ?? press.degrees) - 6 });
  loose.label(ghost?.button.querySelector(".worth"));
}

function up(event) {
  if (event.pointerId !== press?.id) return;
  if (!press.loose) return putBack();
  press.point = pointOf(event);
  follow();
  const { point, loose, tile } = press;
  const [ghost, item] = [targets().at(point), findItem(tile)];
  letGo();
  if (ghost && document.documentElement.dataset.confirm !== "on") return send(ghost.button, { loose });
  if (ghost) item.open = true;
  else if (isOver(hand(), point)) keepOrder();
  else if (isOver(targets().area(), point)) sayMissed(item);
  loose.flyHome();
}

function letGo() {
  press.loose.label(null);
  press = null;
  room.toggleAttribute("data-dragging", false);
  targets().show(null);
}

function putBack() {
  const { loose, tile, index } = press ?? {};
  if (!loose) return (press = null);
  letGo();
  if (findItem(tile)) moveItem(findItem(tile), index);
  loose.flyHome();
}

function onRendered() {
  room.dataset.handScrolls = scrollAxis();
  if (!press?.loose) return;
  const item = findItem(press.tile);
  if (!item) return putBack();
  press.index = itemsIn().indexOf(item);
  follow();
}

// The click that ends a drag is no tap.
function ignoreClick(event) {
  if (!hasDragged || !event.detail) return;
  hasDragged = false;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", down);
addEventListener("pointermove", move);
addEventListener("pointerup", up);
addEventListener("pointercancel", ({ pointerId }) => pointerId === press?.id && putBack());
addEventListener("keydown", ({ key }) => key === "Escape" && putBack());
addEventListener("contextmenu", (event) => press && event.preventDefault());
addEventListener("click", ignoreClick, { capture: true });
addEventListener("resize", onRendered);
// Safari lets a touch be kept from scrolling only if a listener was there before it began.
room.addEventListener("touchmove", stopScrolling, { passive: false });
document.addEventListener("visibilitychange", putBack);
document.addEventListener("table:rendered", onRendered);
