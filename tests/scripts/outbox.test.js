import assert from "node:assert/strict";
import { test } from "node:test";
import { crashed, declined, notFound, silent, stored, tooBusy, unreachable } from "./laptop.js";
import { Phone } from "./phone.js";

const SLIP = ["/me/ann/slip", { score: "400" }];
const CALL = ["/me/ann/call", {}];
const NO_FORMS = { path: "/standings", html: "", script: "outbox.js" };

function playersPage(player = "ann", code = player) {
  const html = `
    <div data-player="${player}" data-home="/me/${code}"></div>
    <form id="slip" method="post" action="/me/${code}/slip" data-kept="Your slip"><input name="score" value="400"><button></button></form>
    <form id="call" method="post" action="/me/${code}/call" data-kept="Your call"><button></button></form>`;
  return { path: `/me/${code}`, html, script: "outbox.js" };
}

/** A phone on which Ann has just sent her slip, to a laptop that replies as given. */
async function sendSlip(t, reply) {
  const phone = new Phone(t);
  await phone.open(playersPage());
  phone.laptop.reply = reply;
  await phone.tap("#slip button");
  return phone;
}

/** Lets the laptop store messages again, and waits for longer than any retry takes. */
async function reconnect(phone, reply = stored()) {
  phone.laptop.reply = reply;
  await phone.wait(10);
}

const notices = (phone) => phone.texts("#outbox:not([hidden]) span");
const tokens = (phone) => new Set(phone.laptop.requests.map(({ token }) => token));

test("a stored message goes once, is confirmed, and is not sent again after a reload", async (t) => {
  const phone = await sendSlip(t, stored({ message: "Your slip is in." }));
  assert.deepEqual([phone.texts("#toast span"), notices(phone)], [["Your slip is in."], []]);
  await phone.open(playersPage(), "reload");
  await phone.wait(10);
  assert.deepEqual([phone.laptop.taken, phone.laptop.requests.length], [[SLIP], 1]);
});

for (const [name, failure] of Object.entries({ unreachable, silent, crashed, tooBusy, notFound })) {
  test(`a message is kept in view until the laptop stores it (${name})`, async (t) => {
    const phone = await sendSlip(t, failure);
    await phone.wait(30);
    assert.match(notices(phone).join(), /^Your slip is kept on this phone/);
    await reconnect(phone);
    assert.deepEqual([phone.laptop.taken, notices(phone)], [[SLIP], []]);
  });
}

test("a message outlasts a reload and a restart of the laptop, under one token", async (t) => {
  const phone = await sendSlip(t, silent); // it may have been stored, with the answer lost
  phone.laptop.reply = unreachable;
  await phone.open(playersPage(), "reload");
  await reconnect(phone, notFound); // the laptop is back, but has not opened the event yet
  assert.match(notices(phone).join(), /cannot take it yet\. There is no such page\.$/);
  await reconnect(phone);
  assert.deepEqual([phone.laptop.taken, tokens(phone).size], [[SLIP], 1]);
  assert.ok(phone.laptop.requests[0].token);
});

test("a waiting message is shown as soon as a page loads", async (t) => {
  const phone = await sendSlip(t, unreachable);
  phone.laptop.reply = silent;
  await phone.open(NO_FORMS);
  assert.match(notices(phone).join(), /^Your slip is kept/);
});

test("a dead connection is tried once a second", async (t) => {
  const phone = await sendSlip(t, unreachable);
  await phone.tap("#call button");
  await phone.wait(10);
  assert.equal(phone.laptop.requests.length, 11);
});

test("a player's later message waits for the earlier one, and has its own token", async (t) => {
  const phone = await sendSlip(t, ({ address }) => (address === SLIP[0] ? notFound() : stored()()));
  await phone.tap("#call button");
  await phone.wait(10);
  assert.deepEqual([phone.laptop.taken, notices(phone).length], [[], 2]);
  await reconnect(phone);
  assert.deepEqual([phone.laptop.taken, tokens(phone).size], [[SLIP, CALL], 2]);
});

test("one player's stuck message does not hold up another's on a lent phone", async (t) => {
  const phone = await sendSlip(t, ({ address }) => (address === SLIP[0] ? notFound() : stored()()));
  await phone.open(playersPage("bo"));
  await phone.tap("#call button");
  await phone.wait(2);
  assert.deepEqual(phone.laptop.taken, [["/me/bo/call", {}]]);
  await reconnect(phone);
  assert.deepEqual(phone.laptop.taken.slice(1), [SLIP]);
  const owners = phone.laptop.requests.map(({ address, keptFor }) => `${address} for ${keptFor}`);
  assert.deepEqual(new Set(owners), new Set(["/me/ann/slip for ann", "/me/bo/call for bo"]));
});

test("a double tap makes one message", async (t) => {
  const phone = await sendSlip(t, silent);
  await phone.tap("#slip button");
  await reconnect(phone);
  assert.deepEqual([phone.laptop.taken, tokens(phone).size], [[SLIP], 1]);
});

test("a corrected slip replaces the one that has not gone, under a new token", async (t) => {
  const phone = await sendSlip(t, unreachable);
  phone.find("[name=score]").value = "410";
  await phone.tap("#slip button");
  await reconnect(phone);
  assert.deepEqual([phone.laptop.taken, tokens(phone).size], [[[SLIP[0], { score: "410" }]], 2]);
});

test("a correction made while the first slip is on its way goes after it", async (t) => {
  let answer;
  const phone = await sendSlip(t, () => new Promise((resolve) => (answer = resolve)));
  phone.find("[name=score]").value = "410";
  await phone.tap("#slip button");
  answer(stored()());
  await reconnect(phone);
  assert.deepEqual(phone.laptop.taken, [SLIP, [SLIP[0], { score: "410" }]]);
});

test("a message kept under a player's old code goes by the new one", async (t) => {
  const phone = await sendSlip(t, notFound);
  await phone.open(playersPage("ann", "new"));
  await reconnect(phone);
  assert.deepEqual(phone.laptop.taken, [["/me/new/slip", SLIP[1]]]);
});

test("a new code counts too when it arrives with no reload", async (t) => {
  const phone = await sendSlip(t, notFound);
  phone.find("[data-home]").dataset.home = "/me/new";
  phone.announce("fed");
  await reconnect(phone);
  assert.deepEqual(phone.laptop.taken, [["/me/new/slip", SLIP[1]]]);
});

test("a form hears that it was sent only once its message is stored", async (t) => {
  const phone = await sendSlip(t, notFound);
  let heard = 0;
  phone.find("#slip").addEventListener("sent", () => heard++);
  await phone.wait(10);
  assert.equal(heard, 0);
  await reconnect(phone);
  assert.equal(heard, 1);
});

test("a message that goes from another page is confirmed there, and the player stays", async (t) => {
  const phone = await sendSlip(t, unreachable);
  phone.laptop.reply = stored({ message: "Your slip is in.", goto: "/me/ann" });
  await phone.open(NO_FORMS);
  assert.deepEqual([phone.laptop.taken, phone.texts("#toast span")], [[SLIP], ["Your slip is in."]]);
});

test("a declined message is not sent again, and its reason stays until the player presses OK", async (t) => {
  const phone = await sendSlip(t, declined("That game has a result."));
  await reconnect(phone);
  await phone.open(playersPage(), "reload");
  await phone.tap("#call button");
  assert.deepEqual([phone.laptop.taken, notices(phone)], [[CALL], ["Your slip was not taken. That game has a result."]]);
  await phone.tap("#outbox button");
  assert.deepEqual(notices(phone), []);
  await phone.open(playersPage(), "reload");
  assert.deepEqual(notices(phone), []);
});

test("a declined message can be sent again by hand", async (t) => {
  const phone = await sendSlip(t, declined("The round has not started."));
  phone.laptop.reply = stored();
  await phone.tap("#slip button");
  assert.deepEqual([phone.laptop.taken, notices(phone)], [[SLIP], []]);
});

test("a reason that names a field is shown beside it, with what was typed", async (t) => {
  const phone = await sendSlip(t, declined("Type a whole number.", "score"));
  await reconnect(phone);
  assert.deepEqual(phone.texts("#slip .answer"), ["Type a whole number."]);
  assert.equal(phone.find("[aria-invalid]").value, "400");
  assert.deepEqual([phone.laptop.taken, notices(phone)], [[], []]);
});

test("a reason is still shown, as plain text, when its field is no longer on the page", async (t) => {
  const phone = await sendSlip(t, unreachable);
  phone.laptop.reply = declined("<b>Bo</b> needs a score.", "score");
  await phone.open(NO_FORMS);
  assert.deepEqual(notices(phone), ["Your slip was not taken. <b>Bo</b> needs a score."]);
});

test("a message can be discarded only once the laptop has refused it, and the next then goes", async (t) => {
  const phone = await sendSlip(t, unreachable);
  await phone.tap("#call button");
  assert.ok(phone.find("#outbox button").hidden);
  await reconnect(phone, notFound);
  await phone.tap("#outbox button");
  await reconnect(phone);
  assert.deepEqual(phone.laptop.taken, [CALL]);
});
