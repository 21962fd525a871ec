// Takes over from a form that was posted before the scripts had loaded. See plain_forms.py.

/**
 * Puts what was typed back into the form that was refused.
 * @param {string} action
 * @param {[string, string][]} fields
 */
function refill(action, fields) {
  const sent = new URLSearchParams(fields);
  const forms = [...document.forms].filter((form) => form.getAttribute("action") === action && !form.closest("#plain-reply"));
  if (forms.length !== 1) return;
  for (const field of /** @type {Iterable<HTMLInputElement>} */ (forms[0].querySelectorAll("input, select, textarea"))) {
    if (["checkbox", "radio"].includes(field.type)) field.checked = sent.getAll(field.name).includes(field.value);
    else if (!["hidden", "file"].includes(field.type) && sent.getAll(field.name).length === 1) field.value = sent.get(field.name) ?? "";
  }
}

// What the server put back must not be what a form is reset to.
for (const field of document.querySelectorAll("[data-typed]")) field.removeAttribute(field.matches("option") ? "selected" : "value");

const reply = document.getElementById("plain-reply");
if (reply?.dataset.action && !reply.querySelector("form")) refill(reply.dataset.action, JSON.parse(reply.dataset.fields ?? "[]"));
// Once another form is sent, this reply is out of date.
document.addEventListener("submit", ({ target }) => target instanceof Node && !reply?.contains(target) && reply?.remove());

/** @type {HTMLDialogElement | null} */
const dialog = document.querySelector("#dialog[open]");
if (dialog) {
  dialog.removeAttribute("open");
  dialog.classList.remove("supplied");
  dialog.showModal();
}
