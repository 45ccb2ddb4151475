// A level result's form names its winner in advance. New scores should decide anew.

document.addEventListener("input", ({ target: { form, name } }) => {
  if (!form?.matches("[data-level]")) return;
  if (name === "winner") delete form.dataset.level;
  else form.querySelector('[name="winner"][value=""]').checked = true;
});
