// Trying a play of one's own in the position on screen: typed, or laid on the board.
import { tile } from "./board.js";
import { listen } from "./gestures.js";
import { Hand } from "./hand.js";
import { nameBlank } from "./prompts.js";
import { element } from "./say.js";
import { spell } from "./tile-set.js";

/** @typedef {{letter: string, square: number | null, named: string | null}} Held */

const form = /** @type {HTMLFormElement} */ (document.getElementById("try"));
const [rack, play] = form.querySelectorAll("input");

export const hand = new Hand();

/**
 * @param {() => void} changed is told when the tiles have moved
 * @param {(asked: Record<string, string>) => void} ask is given the play, as the server takes it
 */
export function listenForPlays(changed, ask) {
  const submit = () => ask(hand.placed.length ? { tiles: JSON.stringify(hand.play) } : { play: play.value.trim(), rack: rack.value });
  listen(hand, {
    changed,
    play: submit,
    /** @param {Held} held */
    async placed(held) {
      changed();
      if (held.letter !== "?" || held.named) return;
      if (!(held.named = await nameBlank())) hand.lift(held);
      changed();
    },
  });
  form.addEventListener("submit", (event) => (event.preventDefault(), submit()));
  form.addEventListener("keydown", (event) => event.stopPropagation()); // or the board would take the letters
  form.addEventListener("input", () => (hand.recall(), changed()));
}

/** Take up a rack, or put it down. @param {string} tiles @param {string} squares */
export function takeUp(tiles, squares) {
  hand.recall();
  hand.deal(tiles, squares);
  form.reset();
}

/** Return the tiles in hand for the rack, and those that are laid by their squares. */
export function pieces() {
  /** @type {Held[]} */
  const held = hand.tiles;
  const made = held.map(({ letter, square, named }, at) => {
    const piece = square === null ? tile(letter, "", "button") : tile(named ?? letter, "new");
    piece.dataset.tile = at;
    const state = { ariaLabel: letter === "?" ? "Blank" : spell(letter), ariaPressed: String(held[at] === hand.selected) };
    return Object.assign(piece, square === null ? state : {});
  });
  return {
    onRack: held.map(({ square }, at) => (square === null ? made[at] : element("span", { className: "slot" }))),
    laid: new Map(held.flatMap(({ square }, at) => (square === null ? [] : [[square, made[at]]]))),
  };
}
