// The questions that a game asks. Each resolves to the answer, or to null if it is cancelled.
import { byId, tile } from "./board.js";
import { complain, element } from "./say.js";
import { letters as alphabet, spell, split } from "./tile-set.js";

const dialog = byId("dialog");

// `unticked` is what to say if the first answer is given with no box ticked.
function prompt(title, content, answers, unticked = "") {
  const buttons = Object.entries(answers).map(([value, label], at, all) =>
    element("button", { value, className: all.length === 1 || value === "challenge" ? "primary" : "" }, label),
  );
  const form = element(
    "form",
    { method: "dialog", className: "stack" },
    element("h2", { id: "dialog-title" }, title),
    ...content,
    element("p", { className: "row" }, ...buttons, element("button", { value: "" }, "Cancel")),
  );
  form.addEventListener("submit", (event) => {
    if (!unticked || event.submitter !== buttons[0] || form.querySelector("[type=checkbox]:checked")) return;
    event.preventDefault();
    complain(form, { error: unticked });
  });
  dialog.replaceChildren(form);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const closed = () => resolve(dialog.returnValue ? { answer: dialog.returnValue, form: new FormData(form) } : null);
    dialog.addEventListener("close", closed, { once: true });
  });
}

const hint = (text) => element("p", { className: "hint" }, text);

function choice(type, name, value, label, checked) {
  return element("label", { className: "choice" }, element("input", { type, name, value, checked }), label);
}

const whoAmong = (sides, names, first) =>
  sides.length > 1 ? sides.map((side) => choice("radio", "side", side, names[side], side === first)) : [];

export const confirm = (title, about, yes) => prompt(title, [hint(about)], { yes });

export async function nameBlank() {
  const keys = alphabet.map(({ symbol, face }) =>
    element("button", { className: "tile", value: symbol.toLowerCase() }, face),
  );
  const letters = element("div", { className: "letters" }, ...keys);
  letters.addEventListener("keydown", (event) => {
    const key = keys.find(({ value }) => value === split(event.key.toUpperCase()).join("").toLowerCase());
    if (key) event.preventDefault();
    key?.click();
  });
  return (await prompt("Which letter is the blank?", [letters], {}))?.answer ?? null;
}

export async function chooseExchange(tiles) {
  const pick = ({ letter, square }) =>
    element(
      "label",
      {},
      element("input", {
        type: "checkbox",
        name: "tile",
        value: letter,
        checked: square !== null,
        className: "unseen",
        ariaLabel: letter === "?" ? "Blank" : spell(letter),
      }),
      tile(letter),
    );
  const rack = element("div", { className: "rack picking" }, ...tiles.map(pick));
  const content = [hint("Choose the tiles to put back. This takes your turn."), rack];
  const reply = await prompt("Exchange tiles", content, { yes: "Exchange" }, "Choose at least one tile.");
  return reply && reply.form.getAll("tile").join("");
}

export async function chooseChallenge({ window, you, names, turn, can }) {
  const sides = you.filter((side) => side !== window.side);
  const pick = window.choose && window.words.length > 1;
  const words = pick
    ? window.words.map((word) => choice("checkbox", "word", word, word, true))
    : [element("p", { className: "code" }, window.words.join(", "))];
  const who = whoAmong(sides, names, turn);
  const risk = window.risks_turn ? [hint("If the play stands, you lose your turn.")] : [];
  const content = [...words, ...risk, ...(who.length ? [hint("Who challenges?"), ...who] : [])];
  const title = element("span", {}, "Challenge this play? ", element("span", {}));
  title.lastChild.dataset.countdown = "";
  const answers = { challenge: "Challenge", ...(can.includes("hold") && { hold: "Hold" }) };
  const { answer, form } = (await prompt(title, content, answers, pick ? "Choose at least one word." : "")) ?? {};
  if (answer === "hold") return { kind: "hold" };
  return form && { words: pick ? form.getAll("word") : null, side: Number(form.get("side") ?? sides[0]) };
}

export async function chooseResigner({ you, names, turn }) {
  const content = [hint("Whoever resigns loses, whatever the scores."), ...whoAmong(you, names, turn)];
  const form = (await prompt("Resign the game?", content, { yes: "Resign" }))?.form;
  return form && { side: Number(form.get("side") ?? you[0]) };
}

export async function chooseVerdict(words) {
  const lines = Object.entries(words).map(([word, note]) => element("li", {}, element("b", {}, word), ` ${note}`));
  const list = element("ul", { className: "look-up" }, ...lines);
  const reply = await prompt("Look these up", [list], { good: "Every word is good", bad: "At least one is not" });
  return reply && { good: reply.answer === "good" };
}
