// Sends every form by script, so that a refusal leaves what was typed where it was.
import { hangUp, refresh } from "./live.js";
import { ask, clearAnswer, complain, toast } from "./say.js";

const dialog = document.getElementById("dialog");
const busy = new WeakSet();
let queue = Promise.resolve();

export async function post(address, body) {
  let response;
  try {
    response = await fetch(address, { method: "POST", body });
    return await response.json();
  } catch {
    if (response?.status === 413) return { error: "That file is too large." };
    if (response) return { error: "Something went wrong. Check the history before trying again." };
    return { error: "Tilehall is not running. Start it again, then try once more." };
  }
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (submitter?.formMethod === "dialog") return;
  event.preventDefault();
  if (busy.has(form)) return;

  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new FormData(form, submitter);
  const focused = document.activeElement;
  // A quick form is ready for the next entry at once, so that no keystroke is lost.
  const quick = "quick" in form.dataset;
  if (quick && ![...form.querySelectorAll("input")].some((input) => input.value)) {
    if (event.timeStamp - form.dataset.sent < 1000) return; // a doubled Enter
  }
  clearAnswer(form);
  if (quick) {
    form.dataset.sent = event.timeStamp;
    form.reset();
    form.querySelector("[autofocus]").focus();
  } else if (!submitter?.hasAttribute("formaction")) busy.add(form);

  const reply = await (queue = queue.then(() => post(address, body)));
  if (reply.error || reply.question) {
    if (quick) refill(form, body);
    if (reply.error) complain(form, reply);
    else ask(form, reply, focused);
  } else await succeed(form, reply, quick);
  for (const input of form.querySelectorAll("[type=file]")) input.value = "";
  busy.delete(form);
});

function refill(form, body) {
  for (const input of form.querySelectorAll("input, select")) input.value = body.get(input.name) ?? "";
  form.dispatchEvent(new Event("refill", { bubbles: true }));
}

async function succeed(form, reply, quick) {
  if (reply.farewell) {
    hangUp();
    document.body.innerHTML = reply.farewell;
  } else if (reply.dialog) {
    dialog.innerHTML = reply.dialog;
    dialog.showModal();
  } else if (reply.goto && reply.goto !== location.pathname) {
    sessionStorage.toast = JSON.stringify(reply);
    hangUp();
    location.assign(reply.goto);
  } else {
    if (dialog.contains(form)) dialog.close();
    toast(reply);
    await refresh();
    if (!quick) form.reset();
    if (document.activeElement === document.body) {
      document.querySelector("main [autofocus]")?.focus({ preventScroll: true });
    }
  }
}

document.addEventListener("input", ({ target }) => target.form && clearAnswer(target.form));

const carried = JSON.parse(sessionStorage.toast ?? "{}");
sessionStorage.removeItem("toast");
if (carried.message) toast(carried);
