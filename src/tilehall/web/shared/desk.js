// Every module listens on the document, so a page that is redrawn needs no wiring up again.
import "./old-browsers.js";
import "./clock.js";
import "./forms.js";
import "./intake.js";
import "./list-progress.js";
import "./live.js";
import "./plain-reply.js";
import "./result.js";
import "./tile-keys.js";

// On a slow load, somebody may be typing in another field already.
if (!document.querySelector(":focus:not([autofocus])")) document.querySelector("input[autofocus]")?.select();

document.addEventListener("click", (event) => {
  const back = event.target.closest("[data-back]");
  if (!back) return;
  event.preventDefault();
  const cameFromHere = document.referrer.split("?")[0] === location.origin + location.pathname;
  location.assign((!cameFromHere && document.referrer) || back.href || "/");
});

document.addEventListener("keydown", ({ key, target, repeat, ctrlKey, metaKey, altKey }) => {
  if (key?.toLowerCase() !== "a" || repeat || ctrlKey || metaKey || altKey) return;
  if (!target.matches("input, select, textarea")) document.querySelector("[data-agreed] button")?.click();
});

for (const field of document.querySelectorAll("[data-remember]")) {
  field.value = localStorage[field.name] ?? field.value;
  field.addEventListener("change", () => (localStorage[field.name] = field.value));
}

// A preset fills in the options below it, but leaves a name that has been typed and the choice of one's own list.
document.addEventListener("input", ({ target }) => target.name === "title" && (target.dataset.typed = "yes"));
document.addEventListener("change", ({ target }) => {
  if (!target.dataset.presets) return;
  for (const [name, value] of Object.entries(JSON.parse(target.dataset.presets)[target.value])) {
    const field = target.form.elements[name];
    if (name === "title" && field.dataset.typed) continue;
    if (name === "source" && field.value === "own") continue;
    if (field.type === "checkbox") field.checked = value;
    else field.value = value ?? "";
  }
});

// Choosing a second name is the whole gesture for a swap.
document.addEventListener("change", ({ target }) => {
  const form = target.closest("[data-pick-two]");
  if (form?.querySelectorAll(":checked").length !== 2) return;
  form.requestSubmit();
  form.reset();
});
