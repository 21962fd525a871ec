// Everything round the board: scores, clocks, the draw, the bag and the closing sum.
import { byId, drawSides, drawSum, drawTurns, row, tile } from "./board.js";
import { minutes } from "./kept.js";
import { element } from "./say.js";
import { bracket, letters } from "./tile-set.js";

export function drawPanels(state) {
  const { names, you, over, can, started } = state;
  drawSides(names, state.scores, over ? state.winner : state.turn, you);
  byId("status").textContent = state.status;
  // An opponent may move at once, so a verdict stays for as long as it is your turn.
  if (state.verdict || you.length > 1 || !can.includes("play")) byId("verdict").textContent = state.verdict;
  byId("bag").closest("section").hidden = over;
  byId("bag").textContent = `${state.bag} in the bag`;
  const groups = state.unseen.map(([letter, count]) => bracket(letter).repeat(count));
  byId("unseen").replaceChildren(element("span", { className: "hint" }, "Unseen: "), groups.join(" "));
  document.title = `${can.includes("play") && you.length === 1 ? "Your turn" : names.join(", ")} · Tilehall`;

  byId("lobby").hidden = started || over;
  byId("warming-up").hidden = !state.warming_up;
  const drawn = (side) => state.first_draw.map((draw) => draw[side] && tile(draw[side]));
  byId("first-draw").replaceChildren(...names.map((name, side) => row(name, drawn(side))));
  byId("starts").textContent = `${names[state.turn]} starts. Nearest to ${letters[0].face} goes first, and a blank beats them all.`;
  byId("lobby").querySelector("button").textContent =
    you.length > 1 ? `Start, and show ${names[state.turn]}'s tiles` : "I am ready";

  byId("closing").hidden = !over;
  drawSum(names, state.closing, state.status);
  const rematch = document.querySelector("#rematch button");
  Object.assign(byId("follow"), { hidden: you.length > 0 || !state.rematch, href: `/play/${state.rematch}` });
  if (rematch) rematch.textContent = state.rematch ? "Join the rematch" : "Rematch";

  const open = state.challenged.length && state.look_up ? [...can, "look_up"] : can;
  for (const button of document.querySelectorAll("[data-can]")) button.hidden = !open.includes(button.dataset.can);
  drawTurns(names, state.turns); // last, since it scrolls within the room that is left
}

// Clocks are worked out from when the state arrived, and never counted down.
export function drawClocks({ clocks, running, window }, since) {
  const passed = running && !clocks.stopped ? (performance.now() - since) / 1000 : 0;
  document.querySelectorAll("#sides .time").forEach((clock, side) => {
    if (!clocks.left) return;
    const left = clocks.left[side] - (side === clocks.on ? passed : 0);
    clock.textContent = left > -1 ? minutes(Math.ceil(Math.max(0, left))) : `${minutes(Math.floor(-left))} over`;
    clock.classList.toggle("over", left <= -1);
  });
  const limit = Math.max(0, Math.ceil((clocks.limit - passed) / 60));
  byId("limit").textContent = clocks.limit === null ? "" : limit ? `${limit} min left` : "Time is up";
  const closes = window?.closes ?? null;
  const countdown = closes === null ? "" : `(${Math.max(0, Math.ceil(closes - passed - 0.01))})`;
  for (const each of document.querySelectorAll("[data-countdown]")) each.textContent = countdown;
}
