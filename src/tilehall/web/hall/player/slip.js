// The result slip on a phone, filled in from the table's clock and scoresheet if they were used.
// A link to a slip opens the copy that the page holds, which needs no connection.
import { post } from "./forms.js";
import { keep, minutes, overtime, recall } from "./kept.js";
import { showHighlights, showRacks } from "./result.js";

let form;
let source;
let secondsOver; // as the laptop last had it, from either phone's clock
let asked = 0;

export function fillSlip() {
  if (!form?.isConnected) return;
  const { key } = source.dataset;
  const own = overtime(key);
  const [over0, over1] = (own.some(Boolean) ? own : secondsOver).map((seconds) => (seconds ? minutes(seconds) : ""));
  const empty = { score0: "", score1: "", ending: "counted", rack0: "", rack1: "", record: "" };
  for (const [name, value] of Object.entries({ ...empty, over0, over1, ...recall(`${key} slip`, {}) })) {
    const field = form.elements[name];
    if (field && field.value !== String(value)) field.value = value;
  }
  showRacks(form);
  showHighlights(form);
}

async function preview() {
  fillSlip();
  const mine = ++asked;
  const reply = await post(`${form.action}/preview`, new FormData(form));
  if (mine !== asked) return;
  form.querySelector("#sums").textContent = reply.sums?.join("\n") ?? "";
  if (!reply.seconds_over || String(reply.seconds_over) === String(secondsOver)) return;
  secondsOver = reply.seconds_over;
  preview();
}

function open(template) {
  form?.remove();
  [source, form] = [template, document.importNode(template.content.firstElementChild, true)];
  secondsOver = JSON.parse(source.dataset.secondsOver);
  source.after(form);
  form.addEventListener("input", ({ target }) => {
    const key = `${source.dataset.key} slip`;
    keep(key, { ...recall(key, {}), [target.name]: target.value });
    preview();
  });
  form.addEventListener("sent", ({ target }) => target.closest("#my_round") && target.remove());
  preview();
}

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-close-slip]")) return form.remove();
  const address = event.target.closest("a")?.getAttribute("href");
  const template = [...document.querySelectorAll("template[data-slip]")].find(({ dataset }) => dataset.slip === address);
  if (!template) return;
  event.preventDefault();
  event.target.closest("dialog")?.close();
  open(template);
  form.scrollIntoView({ block: "nearest" });
  form.elements.score0.focus();
});

document.addEventListener("fed", () => {
  if (!form?.isConnected || String(JSON.parse(source.dataset.secondsOver)) === String(secondsOver)) return;
  secondsOver = JSON.parse(source.dataset.secondsOver);
  preview();
});

const only = document.querySelector("template[data-open]");
if (only) open(only);
