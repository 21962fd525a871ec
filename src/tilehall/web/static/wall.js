// Turns through the wall's slides, each in as many pages as this screen needs.

const TURN_AFTER = 10_000;
const DRAWING = 3500;
const byId = (id) => document.getElementById(id);
let at = { id: "", page: 0 };
let award = document.querySelector(".award")?.id;
let turning;

function slides() {
  const found = [...document.querySelectorAll("[data-only]")];
  if (!found.length) found.push(...document.querySelectorAll("[data-slide]"));
  return found.length ? found : [byId("welcome")];
}

// Returns how many pages the slide has.
function show() {
  const slide = slides().find(({ id }) => id === at.id) ?? slides()[0];
  if (slide.id !== at.id) at = { id: slide.id, page: 0 };
  for (const each of byId("slides").querySelectorAll("section")) each.hidden = each !== slide;
  const list = slide.querySelector("ol");
  if (!list) return 1;

  const items = [...list.children];
  const em = parseFloat(getComputedStyle(list).fontSize);
  const rows = Math.max(1, Math.floor(list.clientHeight / (1.5 * em)));
  const columns = Math.max(1, Math.min(Math.floor(list.clientWidth / (("wide" in slide.dataset ? 19 : 12.5) * em)), Math.ceil(items.length / rows)));
  const size = rows * columns;
  const pages = Math.ceil(items.length / size);
  at.page = Math.min(at.page, pages - 1);
  items.forEach((item, index) => (item.hidden = Math.floor(index / size) !== at.page));
  list.style.setProperty("--rows", pages > 1 ? rows : Math.ceil(items.length / columns));
  list.style.setProperty("--columns", columns);
  slide.querySelector("h2 small").textContent = pages > 1 ? `page ${at.page + 1} of ${pages}` : "";
  return pages;
}

function turn() {
  if (at.page + 1 < show()) at.page++;
  else {
    const ids = slides().map(({ id }) => id);
    at = { id: ids[(ids.indexOf(at.id) + 1) % ids.length], page: 0 };
  }
  show();
  wait();
}

function wait() {
  clearTimeout(turning);
  if (byId("stay").ariaPressed !== "true") turning = setTimeout(turn, TURN_AFTER);
}

// The name has been drawn and stored already. This is only the hand in the hat.
function drawName(card) {
  const hat = JSON.parse(card.dataset.hat);
  if (!hat.length || matchMedia("(prefers-reduced-motion)").matches) return;
  const start = Date.now();
  const step = (count) => {
    const gone = (Date.now() - start) / DRAWING;
    if (gone >= 1) return document.body.style.removeProperty("--drawn"), delete document.body.dataset.drawing;
    document.body.dataset.drawing = "";
    document.body.style.setProperty("--drawn", JSON.stringify(hat[count % hat.length]));
    setTimeout(step, 350 + 250 * gone, count + 1);
  };
  step(0);
}

let round = byId("wall_pairings").querySelector("h2").firstChild.data;
document.addEventListener("fed", () => {
  const card = document.querySelector(".award");
  if (card && card.id !== award) drawName(card);
  award = card?.id;
  // New pairings are what the room is waiting for.
  const now = byId("wall_pairings").querySelector("h2").firstChild.data;
  if (now !== round) [at, round] = [{ id: "wall_pairings", page: 0 }, now];
  show();
});

byId("turn").addEventListener("click", turn);
byId("stay").addEventListener("click", ({ target }) => {
  target.ariaPressed = String(target.ariaPressed !== "true");
  wait();
});
// A presenter's clicker sends these.
document.addEventListener("keydown", ({ key, repeat }) => {
  if (repeat || !["ArrowRight", "PageDown"].includes(key) || "drawing" in document.body.dataset) return;
  const next = document.querySelector("[data-only]") && document.querySelector("#present button");
  if (next) next.click();
  else turn();
});
addEventListener("resize", show);
show();
wait();
