// Asks for more thought until every game on the page is reviewed, and shows each as it comes.
import { post } from "./forms.js";
import { refresh } from "./live.js";

const IDLE = 1000; // milliseconds

async function keepAsking() {
  for (;;) {
    const { done, total } = document.getElementById("reviews")?.dataset ?? {};
    const answer = done === total || document.hidden ? null : await post(location.pathname);
    if (answer && String(answer.done) !== done && !answer.error) await refresh();
    if (!answer || answer.error) await new Promise((resolve) => setTimeout(resolve, IDLE));
  }
}

keepAsking();
