// Steps, plays and scrubs a replay without leaving the page. The server renders every frame, and
// each control is a link or a form that also works without this script.

import { letterOf } from "./letters.js";

const PAUSE_MS = 900;
const ADDRESS_DELAY_MS = 150; // Safari refuses more than 100 changes of address in ten seconds.
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

const [replay, scrub, play, unreachable] = ["replay", "scrub", "play", "unreachable"].map((id) =>
  document.getElementById(id),
);
const last = Number(scrub.max);
const frames = new Map();

let wanted = { move: Number(replay.dataset.move) };
let shown = wanted;
let isFetching = false;
let playTimer = 0;
let addressTimer = 0;

const isPlaying = () => play.getAttribute("aria-pressed") === "true";

// Frames

async function fetchFrame({ move, coach }) {
  const address = new URL(replay.dataset.address, location.href);
  address.searchParams.set("move", move);
  address.searchParams.set("frame", 1);
  if (coach) address.searchParams.set("coach", 1);
  const response = await fetch(address);
  if (response.status === 404) location.reload(); // The page says why.
  const html = await response.text();
  // A busy coach still answers with a frame, which says so; an error page is not one.
  if (!html.trimStart().startsWith("<section")) throw new Error(response.statusText);
  return html;
}

function frameAt(move) {
  if (!frames.has(move)) {
    const frame = fetchFrame({ move });
    frame.catch(() => frames.delete(move));
    frames.set(move, frame);
  }
  return frames.get(move);
}

function render(html) {
  const beforeNodeMorphed = (node) => node !== scrub && node !== play;
  Idiomorph.morph(replay, html.trim(), { callbacks: { beforeNodeMorphed } });
  document.dispatchEvent(new Event("table:rendered"));
  for (const link of document.querySelectorAll(".story a")) {
    link.ariaCurrent = link.dataset.step === replay.dataset.move ? "step" : null;
  }
  showMarkedTiles();
  clearTimeout(addressTimer);
  const setAddress = () => history.replaceState(null, "", replay.dataset.address);
  addressTimer = setTimeout(setAddress, ADDRESS_DELAY_MS);
}

// Only the rack scrolls: scrollIntoView would pull the page away from the notes as it plays.
function showMarkedTiles() {
  for (const tile of replay.querySelectorAll(".rack :is(.drawn, .advised)")) {
    const rack = tile.parentElement;
    rack.scrollTo(
      tile.offsetLeft + (tile.offsetWidth - rack.clientWidth) / 2,
      tile.offsetTop + (tile.offsetHeight - rack.clientHeight) / 2,
    );
  }
}

// One request at a time, and always for the latest wish, so that a fast scrub skips frames.
async function catchUp() {
  if (isFetching) return;
  isFetching = true;
  try {
    while (shown !== wanted) {
      const target = wanted;
      render(await (target.coach ? fetchFrame(target) : frameAt(target.move)));
      shown = target;
    }
    unreachable.hidden = true;
    carryOn();
  } catch {
    unreachable.hidden = false;
    wanted = shown;
    scrub.value = shown.move;
    setPlaying(false);
  } finally {
    isFetching = false;
    replay.ariaBusy = null;
  }
}

function go(move, coach = false) {
  wanted = { move: Math.max(0, Math.min(last, move)), coach };
  scrub.value = wanted.move;
  if (coach) replay.ariaBusy = "true";
  catchUp();
}

// Playing

function carryOn() {
  if (shown.move === last) return setPlaying(false);
  frameAt(shown.move + 1);
  clearTimeout(playTimer);
  if (isPlaying()) playTimer = setTimeout(() => go(shown.move + 1), PAUSE_MS);
}

function setPlaying(playing) {
  clearTimeout(playTimer);
  play.setAttribute("aria-pressed", playing);
}

function togglePlaying() {
  setPlaying(!isPlaying());
  if (isPlaying()) go(wanted.move === last ? 0 : wanted.move + 1);
}

// Input

function step(where) {
  const moves = { first: 0, previous: wanted.move - 1, next: wanted.move + 1, last };
  setPlaying(false);
  go(moves[where] ?? Number(where));
}

function askCoach() {
  setPlaying(false);
  go(wanted.move, true);
}

function closeMenus(spared) {
  for (const menu of replay.querySelectorAll("details[open]")) menu.open = menu.contains(spared);
}

const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

function click(event) {
  closeMenus(event.target);
  const link = event.target.closest("[data-step], [data-coach]");
  if (!link || isModified(event)) return;
  event.preventDefault();
  if (link.dataset.step) step(link.dataset.step);
  else askCoach();
  if (!replay.contains(link)) replay.scrollIntoView({ block: "nearest" });
}

function press(event) {
  const { key, target } = event;
  const scrollsItself = target.matches(".rack > div") && target.scrollWidth > target.clientWidth;
  const isReading = target.closest(".replay-notes") && !target.closest(".story");
  if (key === "Escape") closeMenus(null);
  if (isModified(event) || (isReading && !key.startsWith("Arrow"))) return;
  if (key in KEYS && !scrollsItself) step(KEYS[key]);
  else if (key === " " && !target.matches("button, summary")) event.repeat || togglePlaying();
  else if (letterOf(event) === "h") event.repeat || askCoach();
  else return;
  event.preventDefault();
}

play.hidden = false;
play.addEventListener("click", togglePlaying);
scrub.addEventListener("input", () => step(scrub.value));
document.addEventListener("click", click);
document.addEventListener("keydown", press);
showMarkedTiles();
carryOn();
