// Keeps an organiser's forms from losing what was typed, or from saving what was not meant.

const CARRIED = ["title", "tiles", "rounds_of_games", "minutes", "timer"]; // As in set_up.py.

// Choosing another game loads another page, so carry what was typed over in its link.
function carryOver({ target }) {
  const link = target.closest(".game-links a");
  if (!link) return;
  const [address, { elements }] = [new URL(link.href), document.querySelector(".rules-form")];
  for (const name of CARRIED) address.searchParams.set(name, elements[name].value);
  link.href = address;
}

// A winner is named in advance where the scores were level. New scores should decide anew.
function letScoresDecide({ target: { form, name } }) {
  if (!form?.matches("[data-level]")) return;
  if (name === "winner") delete form.dataset.level;
  else form.querySelector('[name="winner"][value=""]').checked = true;
}

document.addEventListener("click", carryOver);
document.addEventListener("input", letScoresDecide);
