// Stepping through a finished game, while its review deepens.
import { button, choicesOf, drawAdvice, drawLine, drawTotals, drawTried, fill } from "./advice.js";
import { drawChart } from "./analysis.js";
import { SIZE, board, byId, drawBoard, drawSides, drawTurns, inWords, tile } from "./board.js";
import { chanceGraph } from "./chance-graph.js";
import { deepen } from "./deepen.js";
import { spell } from "./tile-set.js";
import { hand, listenForPlays, pieces, takeUp } from "./try-play.js";

const steps = JSON.parse(byId("game").dataset.steps);
const names = JSON.parse(byId("game").dataset.names);
const start = { board: ".".repeat(SIZE * SIZE), last: [], scores: names.map(() => 0), rack: "", notes: [] };
let at = steps.length - 1;
let review;
let chosen; // a move that the board shows in place of the one made
let depth = 0; // how far along that move's line
let tried = {};

const turn = () => review?.turns.find(({ step }) => step === at);
const before = () => (steps[at - 1] ?? start).board;
const trying = () => byId("trying").open;

function go(wanted) {
  at = Math.max(-1, Math.min(wanted, steps.length - 1));
  byId("trying").open = false;
  startAfresh();
  drawTurns(names, steps, at);
}

function startAfresh() {
  [chosen, tried] = [undefined, {}];
  if (review) review = { ...review, tried: null, refused: null };
  takeUp(trying() ? (turn()?.rack ?? "") : "", before());
  draw();
  askAgain();
}

function choose(choice, far = 0) {
  [chosen, depth] = [choice, far];
  hand.recall();
  draw();
}

function draw() {
  const step = steps[at] ?? start;
  const said = steps[at] ? inWords(names, step) : "The start of the game.";
  drawPosition(step);
  drawReview();
  drawSides(names, step.scores, step.side);
  fill("status", said);
  board.ariaLabel = `The board. ${said}`;
  byId("notes").textContent = step.notes.join("\n");
}

function drawPosition(step) {
  const { onRack, laid } = pieces();
  const rack = [...(turn()?.rack || step.rack)];
  if (chosen) {
    const moves = chosen.line.slice(0, depth + 1);
    const tiles = moves.flatMap(({ tiles }, move) => Object.entries(tiles).map(([square, letter]) => [Number(square), tile(letter, move === depth ? "new" : "last")]));
    drawBoard(before(), [], new Map(tiles));
  } else if (trying()) drawBoard(before(), [], laid);
  else drawBoard(step.board, step.last);
  board.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
  if (hand.cursor) board.children[hand.cursor.square].dataset.cursor = hand.cursor.across ? "→" : "↓";
  byId("rack").setAttribute("role", onRack.length ? "group" : "img");
  fill("rack", ...(onRack.length ? onRack : rack.slice(0, 7).map((letter) => tile(letter))));
  byId("rack").ariaLabel = `Rack: ${rack.map(spell).join(" ") || "not known"}`;
}

function drawReview() {
  const point = review?.turning_point;
  drawAdvice(turn(), chosen);
  drawLine(chosen, depth);
  drawTried(review, chosen);
  if (review?.chances.length) fill("chart", chanceGraph(review, at));
  else drawChart(names, steps, at);
  fill("turning-point", ...(point ? [`${point.sentence} `, button({ go: point.step }, { className: "link small" }, "Show it")] : []));
  byId("trying").hidden = !turn();
  byId("try-rack").hidden = Boolean(turn()?.rack);
  byId("totals").hidden = !review;
  byId("other-list").hidden = !review?.list_stands_in;
  fill("other-list", review?.list_note ?? "");
  if (review) drawTotals(review, JSON.parse(byId("totals").dataset.columns));
}

function markTurns() {
  const old = JSON.stringify(steps.map(({ marks }) => marks));
  for (const step of steps) step.marks = [];
  for (const { step, mistake, missed_bingo: bingo, false_words: words } of review?.turns ?? []) {
    steps[step].marks = [mistake && `${mistake} mistake`, bingo && "missed bingo", words.length && "not in the list"].filter(Boolean);
  }
  if (old === JSON.stringify(steps.map(({ marks }) => marks))) return;
  const list = byId("turns");
  const below = () => list.children[at]?.offsetTop ?? 0;
  const scrolled = list.scrollTop - below(); // so that the turn on screen stays where it is
  drawTurns(names, steps, at);
  list.scrollTop = below() + scrolled;
}

function receive(answer, current) {
  if (answer.wait) return fill("progress", answer.wait);
  const had = Boolean(review);
  review = answer.turns && (current ? answer : { ...answer, tried: null, refused: null });
  const thinking = answer.done && current ? "" : "Looking deeper…";
  fill("progress", answer.closed ?? answer.error ?? (turn() ? thinking : "Choose a turn, on the graph or in the list."));
  if (had && !review) go(at);
  markTurns();
  if (had && review) drawReview();
  else draw();
}

document.addEventListener("click", ({ target }) => {
  const { step, go: wanted, option, depth: far } = target.closest("[data-step], [data-go], [data-option], [data-depth]")?.dataset ?? {};
  const line = target.closest("#turns li");
  if (step) stepBy(Number(step));
  else if (wanted) go(Number(wanted));
  else if (far) choose(chosen, Number(far));
  else if (line) go([...line.parentNode.children].indexOf(line));
  else if (option) {
    const choices = choicesOf(target.closest("#tried") ? review.tried : turn());
    choose(option === chosen?.text ? undefined : choices.find(({ text }) => text === option));
  }
  if (line || wanted || option) board.scrollIntoView({ block: "nearest" });
});

// Within a chosen line, Next and Previous step along it.
function stepBy(by) {
  if (chosen?.line[depth + by]) choose(chosen, depth + by);
  else go(at + by);
}

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!by || event.altKey || event.metaKey || (hand.tiles.length && !chosen)) return;
  event.preventDefault();
  stepBy(by);
});

byId("trying").addEventListener("toggle", startAfresh);
listenForPlays(
  () => {
    if (hand.placed.length || hand.cursor) chosen = undefined;
    draw();
  },
  (asked) => {
    tried = asked;
    askAgain();
  },
);

// The first question names no step, so that the quick answer comes at once.
const question = () => new URLSearchParams(review ? { step: at, ...tried } : {});
const askAgain = deepen(() => `${byId("analysis").dataset.address}&${question()}`, receive);
go(at);
