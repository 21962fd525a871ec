// Drawing a game: the board, the sides and the list of turns. For play and for stepping through.
import { element } from "./say.js";
import { spell, valueOf } from "./tile-set.js";

export const SIZE = 15;
export const board = document.getElementById("board");
export const byId = (id) => document.getElementById(id);

export const squareName = (square) =>
  String.fromCharCode(65 + (square % SIZE)) + (Math.floor(square / SIZE) + 1);

// A small letter is a blank that has been named.
export function tile(letter, className = "", tag = "span") {
  const value = valueOf(letter);
  const blank = value === undefined;
  const face = letter === "?" ? "" : spell(letter);
  const made = element(tag, { className: `tile ${className} ${blank ? "blank" : ""}` }, face.length > 1 ? element("span", {}, face) : face);
  if (!blank) made.append(element("sub", {}, value));
  made.classList.toggle("two-digits", value > 9);
  if (face.length > 1) made.classList.add("long");
  return made;
}

export function drawBoard(squares, last, extra = new Map()) {
  [...board.children].forEach((cell, square) => {
    const letter = squares[square];
    const drawn = `${letter} ${last.includes(square)}`;
    if (extra.has(square)) {
      cell.replaceChildren(extra.get(square));
      cell.drawn = null;
    } else if (cell.drawn !== drawn) {
      cell.replaceChildren(...(letter === "." ? [] : [tile(letter, last.includes(square) ? "last" : "")]));
      cell.drawn = drawn;
    }
  });
}

export function drawSides(names, scores, current, you = []) {
  const side = (name, at) =>
    element(
      "li",
      { className: at === current ? "current" : "", ariaCurrent: at === current ? "true" : null },
      element("span", { className: "who" }, name, you.length === 1 && you[0] === at ? " (you)" : ""),
      element("b", { className: "points" }, scores[at]),
      element("span", { className: "time" }),
    );
  byId("sides").replaceChildren(...names.map(side));
}

export const inWords = (names, { side, text, score }) =>
  `${names[side]}: ${text}${score > 0 ? `, for ${score}` : score ? `, losing ${-score}` : ""}.`;

export function drawTurns(names, turns, current = turns.length - 1) {
  const line = ({ side, text, score, total, should_be: right, marks = [] }, at) =>
    element(
      "li",
      { className: at === current ? "current" : "" },
      element("span", { className: "who" }, names[side]),
      element("span", {}, text, right == null ? "" : element("span", { className: "tag wrong" }, `should be ${right}`), ...marks.flatMap((mark) => [" ", element("span", { className: "tag" }, mark)])),
      element("span", { className: "hint" }, score > 0 ? `+${score}` : score ? `−${-score}` : ""),
      element("b", {}, total),
    );
  const list = byId("turns");
  list.replaceChildren(...turns.map(line));
  const shown = list.children[current];
  if (shown) list.scrollTop = shown.offsetTop - list.clientHeight / 2;
}

const cells = (tag, items) => items.map((item) => element(tag, {}, item));
export const row = (heading, items) =>
  element("tr", {}, element("th", { scope: "row" }, heading), ...cells("td", items));

export function drawSum(names, closing, outcome) {
  const head = element("thead", {}, element("tr", {}, element("td"), ...cells("th", names)));
  const sums = closing.map(({ label, cells }) => row(label, cells));
  byId("sum").replaceChildren(element("caption", {}, outcome), head, element("tbody", {}, ...sums));
}
