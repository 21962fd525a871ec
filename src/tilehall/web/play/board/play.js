// A game on screen. The server says what is so and what may be done; this shows it and asks.
import { board, byId, drawBoard, inWords, tile } from "./board.js";
import { call, connect, deliver } from "./connection.js";
import { listen } from "./gestures.js";
import { Hand } from "./hand.js";
import { drawClocks, drawPanels } from "./panels.js";
import * as prompts from "./prompts.js";
import { element, toast } from "./say.js";
import { spell } from "./tile-set.js";

const { address } = byId("game").dataset;
const hand = new Hand();
hand.tiles = JSON.parse(sessionStorage.getItem(address) ?? "[]"); // as arranged before a reload
let state;
let arrived;
let revealed = null; // on a shared screen, the state that came with the rack
let previewed;
let sending = false;

const shared = () => state.you.length > 1;
const summary = ({ clocks, window, ...rest }) => JSON.stringify([rest, window?.side, window?.closes === null]);

function receive(fresh, when = performance.now()) {
  const before = state && summary(state);
  if (state?.seen !== fresh.seen && byId("dialog").open) byId("dialog").close();
  if (revealed?.seen !== fresh.seen || fresh.over) revealed = null;
  if (fresh.challenged.length && !state?.challenged.length) revealed = null;
  if (fresh.you.length > 1 && fresh.rack !== null) revealed = fresh;
  state = revealed ? { ...fresh, rack: revealed.rack, unseen: revealed.unseen } : fresh;
  arrived = when;
  if (summary(state) !== before) {
    hand.deal(state.over ? "" : (state.rack ?? ""), state.board);
    drawPanels(state);
    drawHand();
    const last = state.turns.at(-1);
    if (last) byId("spoken").textContent = inWords(state.names, last);
  }
  drawClocks(state, arrived);
}

// A reply can be overtaken by the stream, which is always in order.
function receiveReply(reply) {
  if (reply?.error) checkCode().then(() => byId("revoked").hidden && toast({ message: reply.error }, "warning"));
  else if (reply?.version >= state.version) receive(reply);
}

function showRevoked(revoked) {
  byId("revoked").hidden = !revoked;
  byId("game").hidden = revoked;
  if (revoked) byId("dialog").close();
}

// A stream that is refused looks the same as one that cannot get through.
async function checkCode() {
  const response = await fetch(address).catch(() => null);
  if (response?.status === 404) showRevoked(true);
}

function drawHand() {
  const focused = document.activeElement.closest("#rack [data-tile]")?.dataset.tile;
  const piece = (each, className, tag) => {
    const made = tile(each.named ?? each.letter, className, tag);
    made.dataset.tile = hand.tiles.indexOf(each);
    return made;
  };
  const slot = (each) => {
    if (each.square !== null) return element("span", { className: "slot" });
    const ariaLabel = each.letter === "?" ? "Blank" : spell(each.letter);
    return Object.assign(piece(each, "", "button"), { ariaLabel, ariaPressed: String(each === hand.selected) });
  };
  const hidden = Array.from({ length: state.face_down }, () => element("span", { className: "tile face-down" }));
  byId("rack").replaceChildren(...hand.tiles.map(slot), ...hidden);
  if (focused) (document.querySelector(`#rack [data-tile="${focused}"]`) ?? board).focus({ preventScroll: true });
  drawBoard(state.board, state.last, new Map(hand.placed.map((each) => [each.square, piece(each, "new")])));
  board.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
  if (hand.cursor) board.children[hand.cursor.square].dataset.cursor = hand.cursor.across ? "→" : "↓";

  const covered = shared() && !revealed;
  byId("tray").hidden = !state.you.length || !state.started || state.over;
  byId("tray").classList.toggle("covered", covered);
  byId("reveal").hidden = !covered;
  byId("cover").hidden = covered || !shared() || state.over;
  if (!shared()) sessionStorage.setItem(address, JSON.stringify(hand.tiles));
  byId("reveal").textContent = `Show ${state.names[state.turn]}'s tiles`;
  preview();
}

async function preview() {
  const asked = JSON.stringify([hand.play, state.board]);
  if (asked === previewed) return;
  previewed = asked;
  const reply = hand.placed.length ? await call(`${address}/preview`, { tiles: hand.play }) : {};
  if (asked !== previewed) return;
  const { score, words, illegal } = reply ?? {};
  const help = hand.tiles.length ? "Drag tiles, or pick a square and tap or type." : "";
  byId("preview").textContent = words ? `${words.join(", ")}: ${score}` : (illegal ?? (hand.placed.length ? "" : help));
  byId("preview").classList.toggle("illegal", Boolean(illegal));
  byId("submit").textContent = words ? `Play for ${score}` : "Play";
}

async function move(kind, ask = async () => ({})) {
  const { seen } = state;
  const details = !sending && (await ask());
  if (!details) return;
  sending = true;
  receiveReply(await deliver(`${address}/move`, { kind, seen, ...details }));
  sending = false;
}

const actions = {
  async ready() {
    await move("ready");
    if (shared()) await actions.reveal();
  },
  async reveal() {
    receiveReply(await call(`${address}/rack`));
    board.focus({ preventScroll: true });
  },
  cover() {
    revealed = null;
    receive({ ...state, rack: null, unseen: [] }, arrived);
  },
  shuffle: () => (hand.shuffle(), drawHand()),
  recall: () => (hand.recall(), drawHand()),
  play: () => state.can.includes("play") && move("play", async () => ({ tiles: hand.play })),
  pass: () => move("pass", async () => (await prompts.confirm("Pass?", "This takes your turn.", "Pass")) && {}),
  exchange: () =>
    move("exchange", async () => {
      const exchange = await prompts.chooseExchange(hand.tiles);
      if (exchange) actions.recall();
      return exchange && { exchange };
    }),
  challenge: () =>
    move("challenge", async () => {
      byId("game").classList.toggle("screened", shared()); // others may be about to use the screen
      const answer = await prompts.chooseChallenge(state);
      if (answer && !answer.kind && shared()) actions.cover();
      byId("game").classList.remove("screened");
      return answer;
    }),
  hold: () => move("hold"),
  accept: () => move("accept"),
  resign: () => move("resign", () => prompts.chooseResigner(state)),
  agree: () =>
    move("agree", async () => {
      const about = "The game ends when every side agrees, and each loses the value of its own rack.";
      return (await prompts.confirm("Is no play left?", about, shared() ? "We all agree" : "I agree")) && {};
    }),
  async lookUp() {
    const { seen } = state;
    const verdict = await prompts.chooseVerdict(state.look_up);
    if (verdict) receiveReply(await call(`${address}/verdict`, { ...verdict, seen }));
  },
};

document.addEventListener("click", ({ target }) => actions[target.closest("[data-do]")?.dataset.do]?.());

listen(hand, {
  changed: drawHand,
  play: actions.play,
  async placed(each) {
    drawHand();
    if (each.letter !== "?" || each.named) return;
    each.named = await prompts.nameBlank();
    if (!each.named) hand.lift(each);
    drawHand();
  },
});

receive(JSON.parse(byId("game").dataset.state));
connect(`${address}/stream`, (fresh) => {
  showRevoked(Boolean(fresh.revoked));
  if (fresh.revoked) return;
  // Only a restore sends a game backwards; anything else is the stream lagging behind a reply.
  if (fresh.version >= state.version || performance.now() - arrived > 1000) receive(fresh);
});
setInterval(() => drawClocks(state, arrived), 200);
setInterval(() => !byId("offline").hidden && byId("revoked").hidden && checkCode(), 2000);
