// Choosing another game loads another page, so the names that were typed go along in its link.

document.querySelector(".pad-games").addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  const address = new URL(link.href);
  for (const { name, value } of document.querySelectorAll(".sitter input")) address.searchParams.set(name, value);
  link.href = address;
});
