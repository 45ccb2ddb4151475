// Choosing another game loads another page, so what was typed goes along in its link.

const chooser = document.querySelector(".game-chooser");

chooser.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  const [address, { elements }] = [new URL(link.href), document.querySelector(".rules-form")];
  for (const name of chooser.dataset.carried.split(" ")) {
    if (elements[name]) address.searchParams.set(name, elements[name].value);
  }
  link.href = address;
});
