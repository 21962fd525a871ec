// How the page answers: beside a field, or in a passing line at the foot.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function toast({ message, undo }, kind = "") {
  const line = element("div", { className: `toast ${kind}` }, element("span", {}, message));
  if (undo) {
    const button = element("button", { className: "small" }, "Undo");
    line.append(element("form", { method: "post", action: undo, className: "inline" }, button));
  }
  document.getElementById("toast").replaceChildren(line);
  const leave = () => (line.matches(":hover, :focus-within") ? setTimeout(leave, 2000) : line.remove());
  setTimeout(leave, 6000 + 40 * message.length);
}

export function clearAnswer(form) {
  form.querySelector(".answer")?.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

function answer(form, field, ...content) {
  clearAnswer(form);
  const box = element("div", { className: "answer", role: "alert" }, ...content);
  box.dataset.added = "";
  const row = field?.closest(".pair, form:not(.row) label");
  if (row) row.after(box);
  else form.append(box);
  box.scrollIntoView({ block: "nearest" });
  return box;
}

export function complain(form, { error, field: name }) {
  const field = form.querySelector(`[name="${name}"]:not([hidden], [type=hidden])`);
  // A lone button, or a long table of them, has no field to stand beside.
  if (!field && form.matches(".inline, :has(table)")) return toast({ message: error }, "warning");
  answer(form, field, error).id = `answer-${name}`;
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", `answer-${name}`);
  field.focus();
  field.select?.();
}

export function ask(form, { question }, before) {
  const yes = element("button", { name: "sure", value: "true", className: "small" }, "Yes, go ahead");
  const no = element("button", { type: "button", className: "small" }, "No, change it");
  const box = answer(form, null, element("p", {}, question), element("p", { className: "row" }, yes, no));
  box.classList.add("question");
  no.onclick = () => {
    clearAnswer(form);
    before?.focus();
    before?.select?.();
  };
  box.onkeydown = ({ key }) => key === "Escape" && no.click();
  yes.focus();
}
