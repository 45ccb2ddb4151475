// Keeps a form's options sensible as they are changed.

// For each variant, the target to suggest for two players and for more.
const usualTargets = JSON.parse(document.querySelector("[data-usual-targets]").dataset.usualTargets);
const usual = new Set(Object.values(usualTargets).flat().map(String));

// Forms in which someone has chosen a target themselves.
const decided = new WeakSet();

function adjust({ target: { form, name } }) {
  const { variant, players, target, teams } = form?.elements ?? {};
  if (!variant) return;
  if (name === "target") decided.add(form);
  if (teams && players.value !== "4") teams.checked = false;
  const [forTwo, forMore] = usualTargets[variant.value];
  const follows = name === "variant" || (name === "players" && forTwo !== forMore);
  if (follows && !decided.has(form) && usual.has(target.value)) {
    target.value = players.value === "2" ? forTwo : forMore;
  }
}

// Captured, so that it runs before htmx sends a lobby's form.
document.addEventListener("change", adjust, { capture: true });
