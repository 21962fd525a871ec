// Stepping through a finished game.
import { drawAdvice, drawChart, fetchAnalysis } from "./analysis.js";
import { SIZE, board, byId, drawBoard, drawSides, drawTurns, inWords, tile } from "./board.js";
import { spell } from "./tile-set.js";

const steps = JSON.parse(byId("game").dataset.steps);
const names = JSON.parse(byId("game").dataset.names);
const start = { board: ".".repeat(SIZE * SIZE), last: [], scores: names.map(() => 0), rack: "", notes: [] };
let at;
let reviewed = new Map();

// With `chosen`, the board shows that better play in place of the one made.
function show(wanted, chosen = null) {
  at = Math.max(-1, Math.min(wanted, steps.length - 1));
  const step = steps[at] ?? start;
  const said = steps[at] ? inWords(names, step) : "The start of the game.";
  const better = Object.entries(reviewed.get(at)?.best[chosen]?.tiles ?? {});
  const laid = new Map(better.map(([square, letter]) => [Number(square), tile(letter, "new")]));
  if (chosen === null) drawBoard(step.board, step.last);
  else drawBoard((steps[at - 1] ?? start).board, [], laid);
  drawAdvice(reviewed.get(at), chosen, (option) => show(at, option));
  drawChart(names, steps, at);
  drawSides(names, step.scores, step.side);
  drawTurns(names, steps, at);
  byId("status").textContent = said;
  board.ariaLabel = `The board. ${said}`;
  byId("rack").replaceChildren(...[...step.rack].slice(0, 7).map((letter) => tile(letter)));
  byId("rack").ariaLabel = `Rack: ${[...step.rack].map(spell).join(" ") || "not known"}`;
  byId("notes").textContent = step.notes.join("\n");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  const line = target.closest("#turns li");
  if (button) show(at + Number(button.dataset.step));
  else if (line) show([...line.parentNode.children].indexOf(line));
  if (line || target.closest(".option")) board.scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!by || event.altKey || event.metaKey) return;
  event.preventDefault();
  show(at + by);
});

show(Infinity);
reviewed = await fetchAnalysis();
for (const [step, { given_up: lost, missed_bingo: bingo, false_words: phonies }] of reviewed) {
  steps[step].marks = [...phonies.map((word) => `${word} is false`), bingo && "missed bingo", lost >= 10 && `−${Math.round(lost)}`].filter(Boolean);
}
show(at);
