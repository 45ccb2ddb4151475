// Moves the board that the server drew: zoom and pan, ghosts, lit tips, and tiles sliding in.
// A push resets whatever is set here, so all state lives in this module and is put back after it.

const HALF = 20; // A domino's short side, in SVG units.
const COLUMN = 31; // Half the side of a triangle's cell.
const ROW = 54; // The height of a triangle's cell.

const SMALLEST_TILE = 14; // In px. A line with smaller tiles can be zoomed.
const TIP_RADIUS = 26; // In px.
const DRAG_SLOP = 8; // In px. A pointer that moves less is tapping.
const GHOST_SCALE = 50 / ROW; // Scales are in px to an SVG unit.
const CLOSEST_SCALE = 3;
const ZOOM_STEP = 1.5;
const GLIDE_MS = 320;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

// The scene: what is drawn, and the room that it has. A view is {x, y, scale}: the point of the
// board at the middle of the stage, and its size.

let scene = null;

function readScene() {
  const stage = document.querySelector("#line .stage");
  const svg = [...(stage?.children ?? [])].find((board) => board.getClientRects().length);
  if (!svg) return null;
  const box = svg.viewBox.baseVal;
  const isGrid = stage.matches(".grid");
  const tiles = [...svg.querySelectorAll("[data-tile]")].map((tile) => tile.dataset.tile);
  stage.classList.remove("zoomable");
  const isSmall = fitting(svg).scale * HALF < SMALLEST_TILE;
  const zoomable = Boolean(stage.nextElementSibling && tiles.length) && (isGrid || isSmall);
  stage.classList.toggle("zoomable", zoomable);
  const { width, height } = stage.getBoundingClientRect();
  if (!width || !height) return null;
  return { stage, svg, box, tiles, zoomable, width, height, fit: fitting(svg) };
}

function fitting(svg) {
  const box = svg.viewBox.baseVal;
  const { width, height } = svg.getBoundingClientRect();
  const scale = Math.min(width / box.width, height / box.height);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale };
}

function bounded({ x, y, scale }) {
  const { fit, box, width, height } = scene;
  scale = boundedScale(scale);
  const slackX = Math.max(0, box.width - width / scale) / 2;
  const slackY = Math.max(0, box.height - height / scale) / 2;
  return {
    x: clamp(x, fit.x - slackX, fit.x + slackX),
    y: clamp(y, fit.y - slackY, fit.y + slackY),
    scale,
  };
}

function boundedScale(scale) {
  return clamp(scale, scene.fit.scale, CLOSEST_SCALE);
}

// The view nearest to this one that shows all of a rectangle of the board.
function including(view, { x, y, width, height }) {
  const reachX = scene.width / view.scale / 2;
  const reachY = scene.height / view.scale / 2;
  return {
    x: clamp(view.x, x + width - reachX, x + reachX),
    y: clamp(view.y, y + height - reachY, y + reachY),
    scale: view.scale,
  };
}

function shows(view, rectangle) {
  const moved = including(view, rectangle);
  return Math.hypot(moved.x - view.x, moved.y - view.y) < 1;
}

// The camera

let chosen = null; // The player's own view; null fits the board.
let picking = null; // The view while a tile is picked.
let shown = null;
let frame = 0;

const wanted = () => bounded(picking ?? chosen ?? scene.fit);

function look(view, move = glide) {
  if (picking) picking = bounded(view);
  else chosen = view.scale > scene.fit.scale * 1.01 ? bounded(view) : null;
  move();
}

function jump() {
  cancelAnimationFrame(frame);
  markControls();
  show(wanted());
}

function glide() {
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
  for (const ghost of ghosts) placeGhost(ghost, view);
}

function markControls() {
  const view = wanted();
  const isWhole = view.scale <= scene.fit.scale;
  const spent = { in: view.scale >= CLOSEST_SCALE, out: isWhole, fit: isWhole };
  for (const button of document.querySelectorAll("#line [data-zoom]")) {
    button.setAttribute("aria-disabled", spent[button.dataset.zoom]);
  }
  const someHidden = ghosts.some(({ cell }) => !shows(view, cell));
  document.querySelector("#line .next-place")?.classList.toggle("needed", someHidden);
}

// The view that has what was under `from` under `to`, both points of the window.
function dragged(view, from, to, factor) {
  const { left, top, width, height } = scene.stage.getBoundingClientRect();
  const [middleX, middleY] = [left + width / 2, top + height / 2];
  const scale = boundedScale(view.scale * factor);
  return {
    x: view.x + (from.x - middleX) / view.scale - (to.x - middleX) / scale,
    y: view.y + (from.y - middleY) / view.scale - (to.y - middleY) / scale,
    scale,
  };
}

function zoom(how) {
  const view = wanted();
  const factor = how === "in" ? ZOOM_STEP : 1 / ZOOM_STEP;
  look(how === "fit" ? scene.fit : { ...view, scale: view.scale * factor });
}

// Ghosts

let ghosts = [];
let toured = 0; // The ghost that Next place last went to.

function readGhosts() {
  const before = ghosts.map(({ action }) => action).join();
  const places = document.querySelector(".pick[open] .places");
  ghosts = [...(places?.querySelectorAll("button") ?? [])].map(makeGhost);
  if (!places) {
    picking = null;
    return;
  }
  Object.assign(places.style, { width: `${scene.width}px`, height: `${scene.height}px` });
  if (ghosts.map(({ action }) => action).join() !== before) {
    toured = 0;
    picking = viewOfGhosts();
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

// As near to the present view as lets every ghost be seen and tapped; failing that, the first.
function viewOfGhosts() {
  const view = bounded(chosen ?? scene.fit);
  const all = around(ghosts.map(({ cell }) => cell));
  const roomFor = Math.min(scene.width / all.width, scene.height / all.height);
  const scale = Math.max(GHOST_SCALE, Math.min(view.scale, roomFor));
  const centre = scale === view.scale ? view : middleOf(all);
  return including(including({ ...centre, scale }, all), ghosts[0].cell);
}

function around(cells) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 2 * COLUMN - x, height: Math.max(...ys) + ROW - y };
}

function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

function visit(ghost) {
  toured = ghosts.indexOf(ghost);
  look({ ...middleOf(ghost.cell), scale: Math.max(wanted().scale, GHOST_SCALE) });
}

function nextPlace() {
  const inTurn = [...ghosts.slice(toured + 1), ...ghosts.slice(0, toured + 1)];
  const ghost = inTurn.find(({ cell }) => !shows(wanted(), cell));
  if (ghost) visit(ghost);
}

// Tips. The nearest lit one takes a tap, since their targets can overlap.

function tapTip({ clientX, clientY }) {
  const lit = [...scene.svg.querySelectorAll(".tip")].flatMap((tip) => {
    const button = document.querySelector(`.pick[open] button[data-end="${tip.dataset.end}"]`);
    const box = tip.getBoundingClientRect();
    const { x, y } = middleOf(box);
    const distance = Math.max(Math.abs(clientX - x), Math.abs(clientY - y));
    return button && distance <= Math.max(TIP_RADIUS, box.width / 2) ? [{ button, distance }] : [];
  });
  lit.sort((one, other) => one.distance - other.distance)[0]?.button.click();
}

// Pushes

let held = new Set();

function refresh(move) {
  const before = scene;
  scene = readScene();
  if (!scene) {
    cancelAnimationFrame(frame);
    shown = null;
    return;
  }
  const [had, has] = [before?.tiles ?? [], scene.tiles];
  const sameRound = had.every((tile, index) => index >= has.length || tile === has[index]);
  const rearranged = had.length > 0 && before.svg !== scene.svg && before.svg.isConnected;
  if (!sameRound || rearranged || !scene.zoomable) chosen = null;
  if (!sameRound || rearranged || !has.length) shown = null;
  if (before && sameRound && has.length > had.length) welcome(scene.svg.querySelector(".last"));
  held = new Set([...document.querySelectorAll("#hand [data-tile]")].map((t) => t.dataset.tile));
  readGhosts();
  move();
}

// A tile comes from below out of the viewer's hand, and from above out of anyone else's.
function welcome(last) {
  if (chosen) chosen = including(chosen, last.getBBox());
  if (calm.matches) return;
  const distance = (held.has(scene.tiles.at(-1)) ? 90 : -90) / wanted().scale;
  last.animate(
    [{ translate: `0 ${distance}px`, opacity: 0 }, { opacity: 1, offset: 0.4 }, { translate: "0 0" }],
    { duration: GLIDE_MS, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" },
  );
}

const resizes = new ResizeObserver(() => {
  const size = scene?.stage.getBoundingClientRect();
  if (size?.width !== scene?.width || size?.height !== scene?.height || !scene) refresh(glide);
});

function drawn() {
  refresh(glide);
  resizes.disconnect();
  const line = document.getElementById("line");
  if (line) resizes.observe(line);
}

// Input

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

function click(event) {
  if (!scene) return;
  const { target } = event;
  if (isDragging && event.detail && onBoard(event)) {
    // A drag that ends on a ghost must not lay the tile.
    event.preventDefault();
    event.stopPropagation();
  } else if (target.matches("#line [data-zoom]")) zoom(target.dataset.zoom);
  else if (target.matches("#line .next-place")) nextPlace();
  else if (target.closest("#line .stage")) tapTip(event);
}

function follow({ target }) {
  const ghost = ghosts.find(({ button }) => button === target);
  if (ghost && target.matches(":focus-visible") && !shows(wanted(), ghost.cell)) visit(ghost);
}

function pick({ target }) {
  if (!scene || !target.matches(".pick")) return;
  readGhosts();
  glide();
}

document.documentElement.classList.add("board-scripted");
document.addEventListener("table:drawn", drawn);
document.addEventListener("toggle", pick, true);
document.addEventListener("click", click, true);
document.addEventListener("focusin", follow);
document.addEventListener("pointerdown", press);
document.addEventListener("pointermove", drag);
document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
document.addEventListener("wheel", wheel, { passive: false });
drawn();
