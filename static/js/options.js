// Keeps a form's options sensible as they are changed.

// For each game, the target to suggest for two players and for more.
const usualTargets = JSON.parse(document.querySelector("[data-usual-targets]").dataset.usualTargets);
const STORED = `dominoes:target:${location.pathname}`;

// The target that someone last chose on this page. It is stored so as to outlive a reload.
let chosen = null;
try {
  chosen = sessionStorage.getItem(STORED);
} catch {} // Storage is refused if cookies are.

function choose(target) {
  chosen = target;
  try {
    sessionStorage.setItem(STORED, target);
  } catch {}
}

const usualTarget = (variant, players) => String(usualTargets[variant][players === "2" ? 0 : 1]);

// A form's target is that of a chip, or else what is in the box that Other brings out.
const targetIn = ({ elements: { target, other_target } }) => (target.value === "other" ? other_target.value : target.value);

function setTarget({ elements: { target, other_target } }, value) {
  const hasChip = [...target].some((chip) => chip.value === value);
  target.value = hasChip ? value : "other";
  if (!hasChip) other_target.value = value;
}

// A target that the server rendered, and that is not its game's usual one, was chosen some time before.
function noteEarlierChoice(form) {
  const rendered = (name) => form.querySelector(`[name=${name}]:is([checked], [type=hidden]), [name=${name}] [selected]`)?.value;
  const [variant, players, chip] = ["variant", "players", "target"].map(rendered);
  const target = chip === "other" ? form.elements.other_target.defaultValue : chip;
  if (variant && target === targetIn(form) && target !== usualTarget(variant, players)) choose(target);
}

// The rules for partners that were taken out of the form, by name, to go back in with the partners.
const setAside = new Map();

function followPartners(form, changed) {
  if (changed === "variant" || changed === "style") setAside.clear();
  setAside.delete(changed);
  if (form.querySelector("[name=teams]:checked, .in-pairs:checked")) {
    for (const input of setAside.values()) input.checked = true;
    setAside.clear();
    return;
  }
  for (const input of form.querySelectorAll("label.for-pairs :checked")) {
    setAside.set(input.name, input);
    form.elements[input.name][0].checked = true;
  }
}

function adjust({ target: { form, name } }) {
  const { variant, players, target, teams } = form?.elements ?? {};
  if (!variant) return;
  if (teams && players.value !== "4") teams.checked = false;
  followPartners(form, name);
  if (name === "target" || name === "other_target") choose(targetIn(form));
  if (!target || (name !== "variant" && name !== "players")) return;
  noteEarlierChoice(form);
  if (targetIn(form) === chosen) return;
  choose(""); // A style has replaced it since.
  setTarget(form, usualTarget(variant.value, variant.value === "partners" ? "4" : players.value));
}

// Captured, so that it runs before htmx sends a lobby's form.
document.addEventListener("change", adjust, { capture: true });

// What Other brings out could lie under a sticky button.
document.addEventListener("change", ({ target }) => {
  if (target.value === "other") target.closest(".length")?.scrollIntoView({ block: "nearest" });
});

// A number that is half typed outlives a push, as when someone sits down.
let typing = null;
document.addEventListener("input", ({ target }) => (typing = target.matches(".typed input") ? target : null));
document.addEventListener("change", () => (typing = null));
document.addEventListener("table:rendering", ({ detail: { next } }) => {
  if (typing) next.querySelector(`#${typing.id}`)?.setAttribute("value", typing.value);
});

// In a lobby, leaving the box saves it. Enter would save it a second time.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#options-form .typed input")) return;
  event.preventDefault();
  event.target.blur();
});

// A lobby's form has no target while its game has none, so the next game is sent the chosen one.
document.addEventListener("htmx:configRequest", ({ detail: { formData, triggeringEvent } }) => {
  if (chosen && triggeringEvent?.target.name === "variant" && !formData.has("target")) formData.set("target", chosen);
});
