// The result slip on a phone, filled in from the table's clock and scoresheet if they were used.
import { post } from "./forms.js";
import { keep, minutes, overtime, recall } from "./kept.js";
import { showRacks } from "./result.js";

const form = document.getElementById("slip");
const { key } = form.dataset;
let asked = 0;

async function preview() {
  showRacks(form);
  const mine = ++asked;
  const { sums } = await post(`${form.action}/preview`, new FormData(form));
  if (mine === asked) form.querySelector("#sums").textContent = sums?.join("\n") ?? "";
}

const over = Object.fromEntries(overtime(key).map((seconds, side) => [`over${side}`, seconds ? minutes(seconds) : ""]));
const typed = recall(`${key} slip`, {});
for (const [name, value] of Object.entries({ ...over, ...typed })) {
  if (form.elements[name]) form.elements[name].value = value;
}
preview();

form.addEventListener("input", ({ target }) => {
  typed[target.name] = target.value;
  keep(`${key} slip`, typed);
  preview();
});
