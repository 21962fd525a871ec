// The result form: Enter moves on, and the server says who is at the table and what the sum is.
import { post } from "./forms.js";
import { complain } from "./say.js";

const PLAYERS = ["player0", "player1", "player2", "player3"];
const UNNAMED = ["First player", "Second player", "Third player", "Fourth player"];
const resultForm = (target) => target.closest?.("form#result");
const hasEnding = (form) => form.elements.ending.value !== "counted" || [...form.querySelectorAll("#ending input")].some(({ value }) => value);
const scoreBoxes = (form) => [...form.querySelectorAll("input.score")];
let asked = 0;

function showTable(form, table) {
  const { seats, round, revision, number, outcome } = table ?? {};
  PLAYERS.forEach((name, side) => (form.elements[name].value = seats?.[side]?.id ?? ""));
  form.elements.round.value = round ?? ""; // a night uses each table, and may seat a pair, many times
  form.elements.revision.value = revision ?? "";
  for (const label of form.querySelectorAll("[data-name]")) {
    const side = label.dataset.name;
    label.textContent = (seats?.[side]?.name ?? UNNAMED[side]) + (label.dataset.after ?? "");
    if (side < 2) continue;
    const box = label.closest("option, label");
    box.hidden = (box.querySelector("input") ?? box).disabled = !seats?.[side];
  }
  showRacks(form);
  const names = seats?.map(({ name }) => name);
  form.querySelector("#found").textContent = !seats
    ? "Press Enter after each box."
    : `Table ${number}: ${outcome ? `already entered as ${outcome}` : `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}`}`;
}

export function showRacks(form) {
  const ending = form.elements.ending.value;
  form.querySelectorAll("input[name^=rack]").forEach((rack, side) => {
    const counted = ending === "nobody" || (ending.startsWith("out") && ending !== `out${side}`);
    rack.disabled = !counted || rack.closest("label").hidden;
  });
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
  const { ending } = form.elements;
  const worked = scoreBoxes(form).some(({ value }) => /.[-+]/.test(value)) || ending.value !== "counted" || /[-+] \d/.test(reply.sums);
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

async function openTable(number, round = "") {
  const form = document.getElementById("result");
  const { table, correcting, score0, ending } = form.elements;
  form.reset();
  table.value = number;
  form.elements.round.value = round;
  const { seats, outcome } = await preview(form);
  if (outcome) {
    correcting.value = "true";
    scoreBoxes(form).forEach((box, side) => (box.value = seats[side]?.score ?? ""));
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
  if (button) openTable(button.dataset.table, button.dataset.round);
});

function followLink() {
  const [, number] = location.hash.match(/^#enter-(\d+)$/) ?? [];
  if (number && document.getElementById("result")) openTable(number);
}
addEventListener("hashchange", followLink);
const blank = document.getElementById("result");
if (blank?.elements.score2) showTable(blank, null);
else if (blank) showRacks(blank);
followLink();
