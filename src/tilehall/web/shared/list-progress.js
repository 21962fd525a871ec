// A progress bar for a word list that takes a while to read.
import { element } from "./say.js";

const ASK_EVERY = 500; // milliseconds

const pause = () => new Promise((resume) => setTimeout(resume, ASK_EVERY));

document.addEventListener("submit", async ({ target: form }) => {
  const input = form instanceof HTMLFormElement && form.querySelector("[data-word-list]");
  if (!(input instanceof HTMLInputElement) || !input.value) return;
  const bar = document.createElement("progress");
  const note = element("label", { className: "hint" }, "Reading the word list… ", bar);
  note.dataset.added = "";
  await pause();
  if (!input.value || input.form?.querySelector("progress")) return;
  input.form?.append(note);
  // A form's files are cleared once it has its reply.
  while (input.value && input.isConnected) {
    const progress = await fetch("/word-list/progress").then((reply) => reply.json()).catch(() => ({}));
    if (progress.done) bar.value = progress.done;
    await pause();
  }
  note.remove();
});
