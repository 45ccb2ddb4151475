// Playing by keyboard, and keeping the tiles that can be played in reach.

import { shift } from "../hand/order.js";
import { turnOver } from "../hand/turning.js";
import { letterOf } from "../letters.js";
import { table } from "./table.js";

const SHORTCUTS = { d: "#draw", p: "#pass", f: "#done", h: "#hint-form button", u: "#undo-form button" };
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const HELD = "#hand .held";
// Someone who would rather find the playable tiles themselves is not led to them.
const PLAYABLE = document.documentElement.dataset.playable === "off" ? HELD : `${HELD}:is(button, summary)`;
const BUTTONS = "#draw, #draw-all, #pass, #reveal-form button, #next-form button, .prompt .primary";

let byKeyboard = false;

const openPick = () => table().querySelector(".pick[open]");
const find = (selector) => [...table().querySelectorAll(selector)];
const firstChoice = () => controls().find((control) => control.matches(".advised")) ?? controls()[0];

function controls() {
  if (openPick()) return [...openPick().querySelectorAll("button")];
  return [...find(BUTTONS), ...(table().dataset.state === "turn" ? find(PLAYABLE) : []), ...find("#done")];
}

function step(by) {
  const all = controls().length ? controls() : find(HELD);
  const at = all.indexOf(document.activeElement);
  all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length)?.focus();
}

function cancelPick() {
  const pick = openPick();
  if (!pick) return;
  pick.open = false;
  pick.querySelector("summary").focus();
}

function press(event) {
  const { key, target } = event;
  const letter = letterOf(event);
  byKeyboard = true;
  if (event.ctrlKey || event.metaKey || event.altKey || table().dataset.state === "lobby") return;
  if (target.matches("input, select") || document.querySelector("dialog[open], .opener[open]")) return;
  if (key in STEPS && event.shiftKey && target.matches(HELD)) shift(target, STEPS[key]);
  else if (key in STEPS) step(STEPS[key]);
  else if (letter === "t" && target.matches(HELD)) event.repeat || turnOver(target);
  else if (key === "Escape") cancelPick();
  else if (["Enter", " "].includes(key) && target.matches("span.held")) target.click();
  else if (key === "Enter" && target.matches("body, #hand")) step(1);
  else if (letter in SHORTCUTS) table().querySelector(SHORTCUTS[letter])?.click();
  else return;
  event.preventDefault();
}

function showPlayable() {
  const wanted = [".held.advised", ".held.fresh:last-child", PLAYABLE];
  const tile = wanted.map((selector) => table().querySelector(selector)).find(Boolean);
  tile?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

addEventListener("keydown", press);
addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });

document.addEventListener(
  "toggle",
  ({ target }) => byKeyboard && target.matches(".pick[open]") && firstChoice().focus(),
  { capture: true },
);

document.addEventListener("table:rendered", ({ detail: { before } }) => {
  const now = table().dataset;
  const moved = ["state", "laid", "boneyard"].some((key) => before?.[key] !== now[key]);
  if (moved && before?.state === "turn") openPick()?.removeAttribute("open");
  if (moved || table().querySelector(".advised")) showPlayable();
  // Never onto Show my tiles, where a second Enter would uncover the next person's hand.
  const lost = document.activeElement.matches("body, #hand, :disabled");
  if (byKeyboard && lost && now.state !== "covered") firstChoice()?.focus();
});
