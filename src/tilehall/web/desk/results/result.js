// The result form: Enter moves on, and the server says who is at the table and what the sum is.
import { post } from "./forms.js";
import { complain } from "./say.js";

const SHOWN = ["player0", "player1", "revision"];
const resultForm = (target) => target.closest?.("form#result");
const hasEnding = (form) => form.elements.ending.value !== "counted" || [...form.querySelectorAll("#ending input")].some(({ value }) => value);
let asked = 0;

function showTable(form, table) {
  const { seats, revision, number, outcome } = table ?? {};
  const values = seats ? [seats[0].id, seats[1].id, revision] : [];
  SHOWN.forEach((name, at) => (form.elements[name].value = values[at] ?? ""));
  for (const label of form.querySelectorAll("[data-name]")) {
    const side = label.dataset.name;
    const name = seats?.[side].name ?? ["First player", "Second player"][side];
    label.textContent = name + (label.dataset.after ?? "");
  }
  form.querySelector("#found").textContent = !seats
    ? "Press Enter after each box."
    : `Table ${number}: ${outcome ? `already entered as ${outcome}` : `${seats[0].name} and ${seats[1].name}`}`;
}

export function showRacks(form) {
  const ending = form.elements.ending.value;
  for (const side of [0, 1]) {
    form.elements[`rack${side}`].disabled = ending !== "nobody" && ending !== `out${1 - side}`;
  }
}

// Bingos and best words that have been typed stay in sight.
export function showHighlights(form) {
  const details = form.querySelector("[data-highlights]");
  if ([...details.querySelectorAll("input")].some(({ value }) => value)) details.open = true;
}

async function preview(form) {
  const mine = ++asked;
  const reply = await post(form.dataset.preview, new FormData(form));
  if (mine !== asked) return {};
  // The table is pinned as first seen, so that a change made elsewhere is noticed on saving.
  const pinned = form.elements.revision.value;
  showTable(form, reply.seats && reply);
  if (pinned && reply.seats) form.elements.revision.value = pinned;
  const { score0, score1, ending } = form.elements;
  const worked = /.[-+]/.test(score0.value) || /.[-+]/.test(score1.value) || ending.value !== "counted" || /[-+] \d/.test(reply.sums);
  form.querySelector("#sums").textContent = worked ? (reply.sums?.join("\n") ?? "") : "";
  return reply;
}

// Scores belong to the players that they were typed under, and go when those do.
function forgetTable(form) {
  const { player0, ending } = form.elements;
  if (!player0.value) return;
  for (const input of form.querySelectorAll("input:not([name=table])")) input.value = "";
  ending.value = "counted";
}

document.addEventListener("input", ({ target }) => {
  const form = resultForm(target);
  if (!form) return;
  if (target.name === "table") forgetTable(form);
  showRacks(form);
  preview(form);
});

document.addEventListener("keydown", async (event) => {
  const { target, key } = event;
  const form = resultForm(target);
  if (!form || !target.matches("input, select") || event.isComposing) return;
  if (key === "Escape") {
    form.reset();
    form.elements.table.focus();
  }
  if (key !== "Enter") return;
  event.preventDefault();
  if (target.name === "table" && !target.value.trim()) return;
  const fields = [...form.querySelectorAll("input:enabled:not([hidden]), select")].filter(
    (field) => !field.closest("details:not([open])"),
  );
  const next = fields[fields.indexOf(target) + 1];
  if (!next) return form.requestSubmit();
  next.focus();
  next.select?.();
  if (target.name === "table") {
    const reply = await preview(form);
    if (reply.field === "table") complain(form, reply);
  }
});

document.addEventListener("reset", ({ target: form }) => {
  if (form.id !== "result") return;
  asked++;
  showTable(form, null);
  form.querySelector("#sums").textContent = "";
  form.elements.ending.value = "counted";
  form.querySelector("details").open = false; // or Enter would stop in it at the next slip
  showRacks(form);
});

document.addEventListener("refill", ({ target: form }) => {
  if (form.id !== "result") return;
  form.elements.revision.value = ""; // the table is about to be shown as it now stands
  form.querySelector("details").open = hasEnding(form);
  showHighlights(form);
  showRacks(form);
  preview(form);
});

// A tucked-away ending must not count unseen.
document.addEventListener(
  "toggle",
  ({ target }) => {
    const form = resultForm(target);
    if (!form || target.id !== "ending" || target.open || !hasEnding(form)) return;
    form.elements.ending.value = "counted";
    for (const input of target.querySelectorAll("input")) input.value = "";
    showRacks(form);
    preview(form);
  },
  true,
);

async function openTable(number) {
  const form = document.getElementById("result");
  const { table, correcting, score0, score1, ending } = form.elements;
  form.reset();
  table.value = number;
  const { seats, outcome } = await preview(form);
  if (outcome) {
    correcting.value = "true";
    [score0.value, score1.value] = seats.map((seat) => seat.score ?? "");
    const resigned = seats.findIndex((seat) => seat.remark === "resigned");
    if (resigned >= 0) {
      ending.value = `resigned${resigned}`;
      ending.closest("details").open = true;
    }
  }
  score0.focus();
  score0.select();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-table]");
  if (button) openTable(button.dataset.table);
});

function followLink() {
  const [, number] = location.hash.match(/^#enter-(\d+)$/) ?? [];
  if (number && document.getElementById("result")) openTable(number);
}
addEventListener("hashchange", followLink);
followLink();
