// Passes on the text of a field. `say` is called with "copied" or "uncopied", whichever is true.

export async function copy(field, say) {
  field.select(); // If both ways fail, the player can copy it.
  // Plain http has no clipboard API.
  const isWritten = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  say(isWritten || document.execCommand("copy") ? "copied" : "uncopied");
}

// Share through the device's own sheet, or failing that by copying. `kind` is "url" or "text".
export async function share(field, kind, say) {
  try {
    await navigator.share({ [kind]: field.value });
  } catch ({ name }) {
    // The player closed the sheet, or still has it open.
    if (name !== "AbortError" && name !== "InvalidStateError") copy(field, say);
  }
}
