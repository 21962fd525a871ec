// A form marked `data-kept` stays on the phone, through reloads, until the laptop has stored it
// or has declined it and the player has seen why.
import { newToken, request } from "./connection.js";
import { fieldsOf, succeed } from "./forms.js";
import { keep, recall } from "./kept.js";
import { morph } from "./morph.js";
import { clearAnswer, complain, element, toast } from "./say.js";

const list = (...lines) => element("div", { id: "outbox", role: "status", hidden: !lines.length }, ...lines);
const notice = list();
document.querySelector(".notices").prepend(notice);
const waiting = () => recall("outbox", []);
const forget = (token) => keep("outbox", waiting().filter((item) => item.token !== token));
const note = (token, changes) => keep("outbox", waiting().map((item) => (item.token === token ? { ...item, ...changes } : item)));
const formFor = ({ address }) => [...document.forms].find((each) => each.getAttribute("action") === address);
let sending = false;

function line({ token, what, error, declined }) {
  const kept = error ? `is kept on this phone, as the laptop cannot take it yet. ${error}` : "is kept on this phone, and will go once the connection is back.";
  const text = element("span", {}, `${what} ${declined ? `was not taken. ${error}` : kept}`);
  const button = element("button", { className: "small", value: token, hidden: !error }, declined ? "OK" : "Discard");
  return element("p", { className: `toast ${declined ? "warning" : ""}` }, text, button);
}

const draw = () => morph(notice, list(...waiting().filter(({ tried }) => tried).map(line)));

// What was kept under a player's old code goes by their new one.
function addressOf({ address, player }) {
  const home = recall(`${player} home`);
  return home ? address.replace(/^\/me\/[^/]+/, home) : address;
}

// Returns whether the laptop has dealt with it.
async function send(item) {
  const body = `${item.fields}&token=${item.token}&kept_for=${encodeURIComponent(item.player ?? "")}`;
  const reply = await request(addressOf(item), { body, type: "x-www-form-urlencoded" });
  const form = formFor(item);
  if (reply && !reply.error) {
    forget(item.token);
    form?.dispatchEvent(new Event("sent"));
    // With no form, the player has moved on, and their page must not be redrawn or left.
    if (form) await succeed(form, reply);
    else if (reply.message) toast(reply);
  } else if (reply?.declined && reply.field && form) {
    forget(item.token);
    complain(form, reply);
  } else note(item.token, { tried: true, error: reply?.error, declined: reply?.declined });
  return Boolean(reply && (!reply.error || reply.declined));
}

async function flush() {
  if (sending) return;
  sending = true;
  const stuck = new Set(); // each player's messages go in their order
  for (;;) {
    const item = waiting().find(({ declined, player }) => !declined && !stuck.has(player));
    if (item) {
      if (!(await send(item))) stuck.add(item.player);
    } else if (stuck.size) {
      await new Promise((resume) => setTimeout(resume, 1000));
      stuck.clear();
    } else break;
    draw();
  }
  sending = false;
}

// It takes the place of any earlier one for the same address that has not gone.
export function enqueue(item) {
  const others = waiting().filter(({ address }) => address !== item.address);
  const same = waiting().find(({ address, fields, declined }) => address === item.address && fields === item.fields && !declined);
  keep("outbox", [...others, same ?? { ...item, token: newToken(), tried: others.some(({ tried, declined }) => tried && !declined) }]);
  draw();
  flush();
}

// A phone may be lent to another player, so each page says whose it is.
export const player = () => document.querySelector("[data-player]")?.dataset.player;

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.kept) return;
  event.preventDefault();
  clearAnswer(form);
  const fields = String(new URLSearchParams(fieldsOf(form, submitter)));
  enqueue({ address: form.getAttribute("action"), fields, player: player(), what: form.dataset.kept });
});

notice.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  forget(target.value);
  draw();
});

function noteHome() {
  const home = document.querySelector("[data-home]")?.dataset.home;
  if (home) keep(`${player()} home`, home);
}
document.addEventListener("fed", noteHome);
noteHome();
draw();
flush();
