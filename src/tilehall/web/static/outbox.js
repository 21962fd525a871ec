// A form marked `data-kept` stays on the phone until the server has answered it, through reloads.
import { newToken, request } from "./connection.js";
import { succeed } from "./forms.js";
import { keep, recall } from "./kept.js";
import { clearAnswer, complain, element, toast } from "./say.js";

const notice = element("p", { className: "toast", id: "outbox", role: "status", hidden: true });
document.querySelector(".notices").prepend(notice);
const waiting = () => recall("outbox", []);
let sending = false;

async function flush() {
  if (sending) return;
  sending = true;
  for (let item; (item = waiting()[0]); ) {
    const reply = await request(item.address, { body: `${item.fields}&token=${item.token}`, type: "x-www-form-urlencoded" });
    notice.hidden = Boolean(reply);
    if (!reply) {
      notice.textContent = `${item.what} is kept on this phone, and will go once the connection is back.`;
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    keep("outbox", waiting().filter(({ token }) => token !== item.token));
    const form = [...document.forms].find((each) => each.getAttribute("action") === item.address);
    if (reply.error && form) complain(form, reply);
    else if (reply.error) toast({ message: `${item.what} was not taken. ${reply.error}` }, "warning");
    else await succeed(form, form ? reply : { message: reply.message });
  }
  sending = false;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.kept) return;
  event.preventDefault();
  clearAnswer(form);
  const address = form.getAttribute("action");
  const fields = String(new URLSearchParams(new FormData(form, submitter)));
  const last = waiting().at(-1);
  if (last?.address !== address || last.fields !== fields) {
    keep("outbox", [...waiting(), { address, fields, token: newToken(), what: form.dataset.kept }]);
  }
  flush();
});

flush();
