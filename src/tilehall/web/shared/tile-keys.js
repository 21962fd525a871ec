// Keys for the tiles that a keyboard may lack, such as Ñ and L·L.

/** @type {EventTarget | null} */
let lastField = null;

/** @param {Event} event */
const keyOf = ({ target }) => (target instanceof HTMLButtonElement && target.matches(".tile-keys *") ? target : null);

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement) lastField = target;
});

// The field keeps the focus, so that a phone's keyboard stays open.
document.addEventListener("mousedown", (event) => keyOf(event) && event.preventDefault());

document.addEventListener("click", (event) => {
  const key = keyOf(event);
  if (!key?.form) return;
  const into = key.parentElement?.dataset.into ?? "";
  const fields = [...key.form.querySelectorAll("input")].filter(({ name, disabled }) => name.startsWith(into) && !disabled);
  const field = fields.find((each) => each === lastField) ?? fields[0];
  if (!field) return;
  field.setRangeText(key.value, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
