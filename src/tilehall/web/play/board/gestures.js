// Moving tiles by dragging, tapping and typing.
import { SIZE, board, byId, squareName, tile as drawTile } from "./board.js";
import { letters, spell } from "./tile-set.js";

const SLOP = 6; // pixels that a finger may move and still be tapping
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export function listen(hand, { changed, placed, play }) {
  const tileOf = (target) => hand.tiles[target.closest("[data-tile]")?.dataset.tile];
  const squareOf = (target) => Number(target?.closest("[data-square]")?.dataset.square ?? NaN);
  let drag;

  document.addEventListener("pointerdown", (event) => {
    const tile = event.button === 0 && event.isPrimary && tileOf(event.target);
    drag = tile && { tile, x: event.clientX, y: event.clientY };
  });

  document.addEventListener("pointermove", ({ clientX: x, clientY: y, buttons }) => {
    if (!drag || !buttons || (!drag.ghost && Math.hypot(x - drag.x, y - drag.y) < SLOP)) return;
    drag.ghost ??= document.body.appendChild(drawTile(drag.tile.named ?? drag.tile.letter, "ghost"));
    drag.ghost.style.transform = `translate(${x}px, ${y}px)`;
    document.querySelector(`[data-tile="${hand.tiles.indexOf(drag.tile)}"]`)?.classList.add("lifted");
    board.querySelector(".target")?.classList.remove("target");
    document.elementFromPoint(x, y)?.closest(".square")?.classList.add("target");
  });

  function drop({ clientX: x, clientY: y, type }) {
    if (!drag?.ghost) return (drag = null);
    const { tile, ghost } = drag;
    ghost.remove();
    board.querySelector(".target")?.classList.remove("target");
    setTimeout(() => (drag = null)); // after the click that ends a drag
    if (type === "pointercancel" || !hand.tiles.includes(tile)) return changed();
    const square = squareOf(document.elementFromPoint(x, y));
    if (Number.isNaN(square)) {
      const slots = [...byId("rack").children].map((slot) => slot.getBoundingClientRect().right);
      hand.reorder(tile, Math.min(slots.filter((right) => right < x).length, hand.tiles.length - 1));
    } else if (hand.put(tile, square)) {
      hand.cursor = null;
      return placed(tile);
    }
    changed();
  }
  document.addEventListener("pointerup", drop);
  document.addEventListener("pointercancel", drop);

  document.addEventListener("click", ({ target }) => {
    const [tile, square, { selected }] = [tileOf(target), squareOf(target), hand];
    if (drag?.ghost || !hand.tiles.length || (!tile && Number.isNaN(square))) return;
    if (!tile) {
      if (selected && hand.put(selected, square)) return placed(selected);
      if (hand.isFree(square)) hand.point(square);
    } else if (tile.square !== null) hand.lift(tile);
    else if (hand.cursor && hand.putAtCursor(tile)) return placed(tile);
    else if (selected && selected !== tile) hand.reorder(selected, hand.tiles.indexOf(tile));
    else hand.selected = selected ? null : tile;
    changed();
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    // A Mac types Ż with Option, which it reports as Alt.
    const composed = event.getModifierState("AltGraph") || (event.altKey && letters.some(({ face }) => face > "Z" && face === key.toUpperCase()));
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !composed;
    if (shortcut || target.closest("dialog")) return;
    const letter = /^[\p{L}·.]$/u.test(key);
    if (!hand.tiles.length || !(letter || key === "Escape" || target.matches("body, #board"))) return;
    if (key === "Enter") play();
    else if (key === "Escape") hand.recall();
    else if (letter || key in ARROWS || key === " " || key === "Backspace") steer(event, letter);
    else return;
    event.preventDefault();
    changed();
  });

  function steer({ key, shiftKey }, letter) {
    board.focus({ preventScroll: true });
    const cursor = (hand.cursor ??= { square: (SIZE * SIZE - 1) / 2, across: true });
    if (letter) return hand.type(key, shiftKey);
    if (key === "Backspace") return hand.backspace();
    if (key === " ") cursor.across = !cursor.across;
    else {
      const [row, column] = [Math.floor(cursor.square / SIZE), cursor.square % SIZE].map((at, axis) =>
        Math.max(0, Math.min(SIZE - 1, at + ARROWS[key][axis])),
      );
      cursor.square = row * SIZE + column;
    }
    const there = spell(hand.at(cursor.square)?.letter ?? hand.squares[cursor.square]).replace(".", "");
    const premium = board.children[cursor.square].dataset.mark;
    const way = cursor.across ? "across" : "down";
    byId("spoken").textContent = `${squareName(cursor.square)}, ${there || premium || "empty"}, ${way}`;
  }
}
