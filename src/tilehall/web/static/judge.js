// The challenger types, the opponent confirms, and the verdict clears itself.
import { insist, newToken } from "./connection.js";
import { complain } from "./say.js";

const SHOWN_FOR = 15_000;
const byId = (id) => document.getElementById(id);
const form = byId("ask");
let waiting;
let next;

function show(step, focus) {
  for (const id of ["ask", "confirm", "judged"]) byId(id).hidden = id !== step;
  focus.focus();
}

function clear() {
  clearTimeout(next);
  waiting = null;
  form.reset();
  for (const each of document.querySelectorAll(".challenged, #ruling, #source")) each.textContent = "";
  show("ask", form.elements[0]);
}

form.addEventListener("submit", () => {
  const words = form.elements.words.value.toUpperCase().split(/[\s,]+/).filter(Boolean);
  if (!words.length) return complain(form, { error: "Type the words first.", field: "words" });
  for (const each of document.querySelectorAll(".challenged")) each.textContent = words.join("\n");
  show("confirm", byId("yes"));
});

function announce({ good, source }) {
  byId("judged").dataset.good = good;
  byId("ruling").textContent = good === null ? "An official is coming" : good ? "✓ The play is acceptable" : "✗ The play is not acceptable";
  byId("source").textContent = good === null ? "Leave the board as it is." : `By ${source}.`;
}

// Asking again with the same token only fetches the official's verdict.
async function judge(challenge) {
  const reply = await insist(location.pathname, challenge);
  if (challenge !== waiting) return;
  byId("yes").disabled = false;
  if (reply.error) {
    show("ask", form.elements.words);
    return complain(form, reply);
  }
  if (byId("judged").hidden) show("judged", byId("clear"));
  announce(reply);
  next = reply.good === null ? setTimeout(judge, 1500, challenge) : setTimeout(clear, SHOWN_FOR);
}

byId("yes").addEventListener("click", () => {
  byId("yes").disabled = true;
  judge((waiting = { ...Object.fromEntries(new FormData(form)), token: newToken() }));
});

byId("no").addEventListener("click", () => show("ask", form.elements.words));
byId("clear").addEventListener("click", clear);
// A key that is held down must not answer for the opponent.
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
