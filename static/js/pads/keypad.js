// The keypad of an entry form. It types into one box at a time, and adds up what a box holds.

let box = null; // The one that it types into.
let replacing = false; // Whether the next digit starts that box afresh.

const boxesOf = (form) => [...form.querySelectorAll(".boxes input:enabled")];
const isSum = (text) => /^[-+]?\d{1,4}([-+]\d{1,4})*[-+]?$/.test(text);
const sumOf = (text) => text.match(/[-+]?\d+/g).reduce((sum, term) => sum + Number(term), 0);
const hasTerms = (text) => isSum(text) && /\d[-+]/.test(text);

// In a game where everyone scores, the next box that is still empty.
function nextEmpty(form) {
  const boxes = "goesRound" in form.dataset ? boxesOf(form) : [];
  const after = boxes.indexOf(box) + 1;
  return [...boxes.slice(after), ...boxes.slice(0, after)].find((each) => each !== box && !each.value);
}

function show(form) {
  const output = form.querySelector("output");
  if (!output) return;
  const typed = box?.value ?? "";
  output.textContent = hasTerms(typed) ? `${typed.replace(/(?<=\d)[-+]/g, " $& ")} = ${sumOf(typed)}`.replaceAll("-", "−") : "";
  for (const each of form.querySelectorAll(".boxes input")) each.classList.toggle("current", each === box);
  const goesOn = Boolean(nextEmpty(form));
  form.querySelector("#next-name")?.classList.toggle("primary", goesOn);
  form.querySelector("#done").classList.toggle("primary", !goesOn);
}

function moveTo(next) {
  if (next !== box && box && hasTerms(box.value)) box.value = sumOf(box.value);
  [box, replacing] = [next, true];
  box.select();
  show(box.form);
}

function goOn(form) {
  const boxes = boxesOf(form);
  if (box && !box.value) press(form, "0");
  (nextEmpty(form) ?? boxes[(boxes.indexOf(box) + 1) % boxes.length])?.focus();
}

function press(form, key) {
  if (!box) boxesOf(form)[0]?.focus();
  if (!box) return;
  const before = replacing && /^[\d-]$/.test(key) ? "" : box.value;
  if (key === "back") box.value = before.slice(0, -1);
  else if (/\d/.test(key)) box.value = before + key;
  else if (before || key === "-") box.value = before.replace(/[-+]$/, "") + key;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Only the hands that count for the chosen ending are asked for.
function followEnding(form) {
  if (!form.dataset.counted) return;
  const { end, seat } = form.elements;
  const isKnown = seat.value || end.value === "blocked";
  const counted = JSON.parse(form.dataset.counted)[`${end.value} ${seat.value || 0}`];
  for (const each of form.querySelectorAll(".boxes input")) each.disabled = Boolean(isKnown) && !counted.includes(each.name);
  if (!box || box.disabled || !box.value) [box, replacing] = [boxesOf(form)[0] ?? null, true];
}

// Take over a form that has just been shown, starting at the side with this number if one is given.
export function attachKeypad(form, side) {
  box = null;
  for (const each of form.querySelectorAll(".boxes input")) each.inputMode = "none"; // No second keyboard.
  if (side && form.elements.seat && !("teams" in form.dataset)) form.elements.seat.value = side;
  followEnding(form);
  const named = form.elements[`points_${side}`];
  const filled = boxesOf(form).find((each) => each.value);
  const first = named ?? ("goesRound" in form.dataset ? boxesOf(form)[0] : filled);
  const isUndecided = form.elements.seat && !form.querySelector("[name=seat]:checked, [value=blocked]:checked");
  ((!isUndecided && first) || form.querySelector("#entry-title")).focus();
  show(form);
}

const within = (selector, act) => (event) => event.target.closest?.(selector) && act(event.target.closest(selector), event);

document.documentElement.classList.add("scripted");
addEventListener("focusin", within(".entry .boxes input", (each) => (each === box && !replacing) || moveTo(each)));
// A key leaves the focus in the box.
addEventListener("mousedown", within(".keys button, #next-name", (_, event) => event.preventDefault()));
addEventListener("click", within(".keys button", (key) => press(key.form, key.dataset.key)));
addEventListener("click", within("#next-name", ({ form }) => goOn(form)));

addEventListener("input", within(".entry", (form, { target }) => {
  if (target === box) replacing = false;
  else if (target.type === "radio") followEnding(form);
  show(form);
}));

addEventListener("keydown", within(".entry .boxes input", ({ form }, event) => {
  if (event.key !== "Enter" || !nextEmpty(form)) return;
  event.preventDefault();
  goOn(form);
}));
