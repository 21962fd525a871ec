// A player's tiles as they arrange them, on the rack and on the board. It knows no rule.
import { SIZE } from "./board.js";
import { longTile, split, startsLongFace, valueOf } from "./tile-set.js";

export class Hand {
  tiles = []; // each is {letter, square, named}, in the rack's order
  squares = ""; // the board as the server has it
  cursor = null; // {square, across}: where the next tile goes
  selected = null;
  begun = null; // {keys, from, to}: typing that may yet spell a tile of several letters

  // Tiles that are still held keep their places.
  deal(rack, squares) {
    const fresh = [...rack];
    const held = (tile) => fresh.includes(tile.letter) && fresh.splice(fresh.indexOf(tile.letter), 1);
    const played = (tile) => tile.square !== null && squares[tile.square] !== ".";
    const kept = new Set(this.tiles.filter((tile) => !played(tile)).filter(held));
    for (const tile of this.tiles.filter(played)) if (held(tile)) kept.add(this.lift(tile));
    this.tiles = [
      ...this.tiles.filter((tile) => kept.has(tile)),
      ...fresh.map((letter) => ({ letter, square: null, named: null })),
    ];
    if (!kept.has(this.selected)) this.selected = null;
    if (squares !== this.squares || !rack) this.cursor = null;
    this.squares = squares;
  }

  get placed() {
    return this.tiles.filter((tile) => tile.square !== null);
  }

  get play() {
    return Object.fromEntries(this.placed.map((tile) => [tile.square, tile.named ?? tile.letter]));
  }

  at(square) {
    return this.tiles.find((tile) => tile.square === square);
  }

  isFree(square) {
    return this.squares[square] === "." && !this.at(square);
  }

  put(tile, square) {
    if (!this.isFree(square)) return false;
    tile.square = square;
    this.selected = null;
    return true;
  }

  lift(tile) {
    return Object.assign(tile, { square: null, named: null });
  }

  recall() {
    this.placed.forEach(this.lift);
    this.cursor = this.selected = this.begun = null;
  }

  shuffle() {
    for (let at = this.tiles.length; at > 1; at--) {
      this.tiles.push(...this.tiles.splice(Math.floor(Math.random() * at), 1));
    }
  }

  reorder(tile, index) {
    this.tiles.splice(this.tiles.indexOf(tile), 1);
    this.tiles.splice(index, 0, this.lift(tile));
    this.selected = null;
  }

  point(square) {
    this.begun = null;
    const again = this.cursor?.square === square;
    this.cursor = again && !this.cursor.across ? null : { square, across: !again };
  }

  // The next square along the cursor's line, or null at the edge.
  step(square, by) {
    const { across } = this.cursor;
    const along = (across ? square % SIZE : Math.floor(square / SIZE)) + by;
    return along < 0 || along >= SIZE ? null : square + by * (across ? 1 : SIZE);
  }

  nextFree(square) {
    while (square !== null && !this.isFree(square)) square = this.step(square, 1);
    return square;
  }

  putAtCursor(tile) {
    const square = this.nextFree(this.cursor.square);
    if (square === null) return false;
    this.put(tile, square);
    this.cursor.square = this.nextFree(square) ?? square;
    return true;
  }

  // C and then H place the CH tile, in place of any C. A full stop serves for the dot of L·L.
  type(key, blank) {
    const capital = key === "." ? "·" : key.toUpperCase();
    const from = this.nextFree(this.cursor.square);
    const begun = this.begun?.to === this.cursor.square ? this.begun : null;
    const keys = (begun?.keys ?? "") + capital;
    if (begun && this.completes(begun, longTile(keys))) {
      this.placed.filter(({ square }) => square === begun.from).forEach(this.lift);
      this.cursor.square = begun.from;
      this.place(longTile(keys), blank);
    } else for (const letter of split(capital)) this.place(letter, blank);
    const going = begun && startsLongFace(keys) ? { ...begun, keys } : startsLongFace(capital) && { keys: capital, from };
    this.begun = going && going.from !== null ? { ...going, to: this.cursor.square } : null;
  }

  // With a tile of the board between two keys, they are two letters unless the long tile is held.
  completes({ from, to }, letter) {
    return letter && ([from, this.step(from, 1)].includes(to) || !this.at(from) || this.held(letter));
  }

  held(letter) {
    return this.tiles.find((tile) => tile.square === null && tile.letter === letter);
  }

  // A blank stands in when the letter is not held, or when it is asked for.
  place(letter, blank) {
    const tile = (blank && this.held("?")) || this.held(letter) || this.held("?");
    if (valueOf(letter) === undefined || !tile || !this.putAtCursor(tile)) return;
    if (tile.letter === "?") tile.named = letter.toLowerCase();
  }

  backspace() {
    this.begun = null;
    let square = this.cursor.square;
    while (square !== null && !this.at(square)) square = this.step(square, -1);
    if (square === null) return;
    this.lift(this.at(square));
    this.cursor.square = square;
  }
}
