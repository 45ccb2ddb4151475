// Taps, drags, pinches and the wheel on the board.

import { dragged, jump, look, shown, zoom } from "./camera.js";
import { nearestGhost, nextPlace } from "./ghosts.js";
import { clamp, scene } from "./scene.js";

const REACH = 30; // In px. A tap this near to a lit place is meant for it.
const DRAG_SLOP = 8; // In px. A pointer that moves less is tapping.

const pointers = new Map();
let isDragging = false;

const onBoard = ({ target }) => scene?.zoomable && target.closest?.(".stage, .places");
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

// The middle of the fingers that are down, and how far apart they are.
function grip() {
  const [one, other = one] = pointers.values();
  const spread = Math.hypot(one.x - other.x, one.y - other.y) || 1;
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
}

function press(event) {
  if (event.isPrimary) {
    pointers.clear();
    isDragging = false;
  }
  if (onBoard(event) && event.button === 0) pointers.set(event.pointerId, pointOf(event));
}

function drag(event) {
  const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
  if (!from || !scene) return;
  isDragging ||= pointers.size > 1 || Math.hypot(to.x - from.x, to.y - from.y) > DRAG_SLOP;
  if (!isDragging) return;
  const before = grip();
  pointers.set(event.pointerId, to);
  const after = grip();
  look(dragged(shown, before, after, after.spread / before.spread), jump);
}

function release(event) {
  pointers.delete(event.pointerId);
}

function wheel(event) {
  if (!onBoard(event)) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a trackpad arrives as small steps of the wheel with Ctrl held.
  const factor = Math.exp(-clamp(pixels * (event.ctrlKey ? 5 : 1), -150, 150) / 400);
  look(dragged(shown, pointOf(event), pointOf(event), factor), jump);
}

// The nearest takes the tap, since their targets can overlap.
function tapGhost(event) {
  const { target } = event;
  const isOnGhost = target.closest(".ghost.two-sided, .stage .ghost");
  const ghost = (isOnGhost || target.closest(".stage")) && nearestGhost(pointOf(event), isOnGhost ? Infinity : REACH);
  if (!ghost || ghost.button.contains(target) || (ghost.isTriangle && !isOnGhost)) return;
  event.preventDefault();
  ghost.button.click();
}

function click(event) {
  if (!scene) return;
  const { target } = event;
  if (isDragging && event.detail && onBoard(event)) {
    // A drag that ends on a ghost must not lay the tile.
    event.preventDefault();
    event.stopPropagation();
  } else if (target.matches("#line [data-zoom]")) zoom(target.dataset.zoom);
  else if (target.matches("#line .next-place")) nextPlace();
  else if (event.isTrusted && event.detail) tapGhost(event);
}

document.addEventListener("click", click, true);
document.addEventListener("pointerdown", press);
document.addEventListener("pointermove", drag);
document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
document.addEventListener("wheel", wheel, { passive: false });
