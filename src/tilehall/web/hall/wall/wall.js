// Turns through the wall's slides, each in as many pages as this screen needs.

const TURN_AFTER = 10_000;
const DRAWING = 3500;
const SMALLEST = 0.7;
const byId = (id) => document.getElementById(id);
let at = { id: "", page: 0 };
let award = document.querySelector(".award")?.id;
let turning;

function slides() {
  const found = [...document.querySelectorAll("[data-only]")];
  if (!found.length) found.push(...document.querySelectorAll("[data-slide]"));
  return found.length ? found : [byId("welcome")];
}

// The width of a column in which half the rows fit as they are, and the longest at a smaller size.
function columnWidth(list, em) {
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${em}px ${getComputedStyle(list).fontFamily}`;
  const measure = (part) => ruler.measureText(part.textContent).width * (part.matches("small") ? 0.55 : 1) + em / 2;
  const widths = [...list.children].map((item) => [...item.children].reduce((sum, part) => sum + measure(part), 0)).sort((a, b) => a - b);
  return Math.max(10 * em, widths[Math.floor(widths.length / 2)], SMALLEST * widths.at(-1));
}

// No name is ever cut: one that is too long for its row is made smaller.
function fit(name) {
  name.style.removeProperty("font-size");
  for (let size = 0.95; size > 0.1 && name.scrollWidth > name.clientWidth; size -= 0.05) name.style.fontSize = `${size}em`;
}

// A bracket is never split: it is as large as fits the screen.
function fitBracket(bracket) {
  for (let size = bracket.matches(".top-2") ? 1.5 : 1; size > 0.2; size -= 0.05) {
    bracket.style.fontSize = `${size}em`;
    const broken = [...bracket.querySelectorAll(".who")].some((name) => name.clientHeight > 2 * parseFloat(getComputedStyle(name).fontSize) && size > 0.62);
    if (bracket.scrollHeight <= bracket.clientHeight && !broken) break;
  }
}

// Returns how many pages the slide has.
function show() {
  const slide = slides().find(({ id }) => id === at.id) ?? slides()[0];
  if (slide.id !== at.id) at = { id: slide.id, page: 0 };
  for (const each of byId("slides").querySelectorAll("section")) each.hidden = each !== slide;
  slide.querySelectorAll(".bracket").forEach(fitBracket);
  const list = slide.querySelector("ol");
  if (!list) return 1;

  const items = [...list.children];
  const em = parseFloat(getComputedStyle(list).fontSize);
  const rows = Math.max(1, Math.floor(list.clientHeight / (1.5 * em)));
  const gap = parseFloat(getComputedStyle(list).columnGap);
  const width = columnWidth(list, em);
  const columns = Math.max(1, Math.min(Math.floor((list.clientWidth + gap) / (width + gap)), Math.ceil(items.length / rows)));
  const size = rows * columns;
  const pages = Math.ceil(items.length / size);
  at.page = Math.min(at.page, pages - 1);
  items.forEach((item, index) => (item.hidden = Math.floor(index / size) !== at.page));
  list.style.setProperty("--rows", pages > 1 ? rows : Math.ceil(items.length / columns));
  list.style.setProperty("--columns", columns);
  list.style.setProperty("--width", `${Math.max(22 * em, width / SMALLEST)}px`);
  list.querySelectorAll("li:not([hidden]) > span").forEach(fit);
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

let round = byId("wall_pairings").dataset.draw;
document.addEventListener("fed", () => {
  const card = document.querySelector(".award");
  if (card && card.id !== award) drawName(card);
  award = card?.id;
  // New pairings are what the room is waiting for.
  const now = byId("wall_pairings").dataset.draw;
  if (now !== round) {
    [at, round] = [{ id: "wall_pairings", page: 0 }, now];
    wait();
  }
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
