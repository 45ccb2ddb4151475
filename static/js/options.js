// Keeps a form's options sensible as they are changed.

// For each variant, the target to suggest for two players and for more.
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

// A target that the server rendered, and that is not its game's usual one, was chosen some time before.
function noteEarlierChoice(form) {
  const rendered = (name) => form.querySelector(`[name=${name}]:is([checked], [type=hidden]), [name=${name}] [selected]`)?.value;
  const [variant, players, target] = ["variant", "players", "target"].map(rendered);
  if (variant && target === form.elements.target.value && target !== usualTarget(variant, players)) choose(target);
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
  if (name === "target") choose(target.value);
  if (!target || (name !== "variant" && name !== "players")) return;
  noteEarlierChoice(form);
  if (target.value === chosen) return;
  choose(""); // A style has replaced it since.
  const usual = usualTarget(variant.value, players.value);
  // A lobby's menu holds the targets of the game that is being left.
  if (target.options && ![...target.options].some(({ value }) => value === usual)) target.add(new Option(usual, usual));
  target.value = usual;
}

// Captured, so that it runs before htmx sends a lobby's form.
document.addEventListener("change", adjust, { capture: true });

// A lobby's form has no target while its game has none, so the next game is sent the chosen one.
document.addEventListener("htmx:configRequest", ({ detail: { formData, triggeringEvent } }) => {
  if (chosen && triggeringEvent?.target.name === "variant" && !formData.has("target")) formData.set("target", chosen);
});
