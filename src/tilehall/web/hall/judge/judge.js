// The challenger types, the opponent confirms, and the verdict clears itself.
import { call, newToken } from "./connection.js";
import { complain } from "./say.js";
import { steadily } from "./steady.js";

const SHOWN_FOR = 15_000;
const FOLLOWED_FOR = 5 * 60_000; // in case an official corrects it
const byId = (id) => document.getElementById(id);
const form = byId("ask");
let current; // the only challenge whose verdict may be shown
let clearing;

function show(step, focus) {
  steadily(() => {
    for (const id of ["ask", "confirm", "judged"]) byId(id).hidden = id !== step;
  });
  byId("yes").disabled = false;
  focus.focus();
}

const wordsIn = (text) => text.toUpperCase().split(/[\s,]+/).filter(Boolean);

function clear() {
  clearTimeout(clearing);
  for (const each of document.querySelectorAll(".challenged, #ruling, #source")) each.textContent = "";
  show("ask", form.elements[0]);
}

form.addEventListener("submit", () => {
  const words = wordsIn(form.elements.words.value);
  if (!words.length) return complain(form, { error: "Type the words first.", field: "words" });
  current = null;
  document.querySelector("#confirm .challenged").textContent = words.join("\n");
  if (form.elements.division) byId("division").textContent = form.elements.division.selectedOptions[0].text;
  show("confirm", byId("yes"));
});

// The words come from the challenge that was judged, never from the form.
function announce({ words }, { good, source }, corrected) {
  document.querySelector("#judged .challenged").textContent = wordsIn(words).join("\n");
  byId("judged").dataset.good = good;
  byId("ruling").textContent = good === null ? "An official is coming" : good ? "✓ The play is acceptable" : "✗ The play is not acceptable";
  byId("source").textContent = good === null ? "Leave the board as it is." : `${corrected ? "Corrected by" : "By"} ${source}.`;
  if (byId("judged").hidden) show("judged", byId("clear"));
  clearTimeout(clearing);
  if (good !== null) clearing = setTimeout(clear, SHOWN_FOR);
}

// Asking again with the same token only fetches the verdict as it now stands.
async function judge(challenge) {
  let shown;
  for (let until = Infinity; challenge === current && Date.now() < until; ) {
    const reply = await call(location.pathname, challenge);
    if (challenge !== current) return;
    byId("offline").hidden = Boolean(reply);
    if (reply?.error && (!shown || reply.declined)) {
      clear();
      return complain(form, reply);
    }
    if (reply && !reply.error && reply.good !== shown?.good) {
      if (!shown) form.reset();
      announce(challenge, reply, typeof shown?.good === "boolean");
      if (!reply.on_record) return;
      [shown, until] = [reply, reply.good === null ? Infinity : Date.now() + FOLLOWED_FOR];
    }
    await new Promise((resume) => setTimeout(resume, 1500));
  }
}

byId("yes").addEventListener("click", () => {
  byId("yes").disabled = true;
  judge((current = { ...Object.fromEntries(new FormData(form)), token: newToken() }));
});

byId("no").addEventListener("click", () => {
  current = null;
  show("ask", form.elements.words);
});
byId("clear").addEventListener("click", clear);
// A key that is held down must not answer for the opponent.
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
