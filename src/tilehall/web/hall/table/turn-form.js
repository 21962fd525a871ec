// One turn of the scoresheet: a score, or a word laid on the board.
import { SIZE, board, byId, drawBoard, tile } from "./board.js";
import { clearAnswer, complain } from "./say.js";
import { bracket, isBlank, spell, split } from "./tile-set.js";

const column = (square) => String.fromCharCode(65 + (square % SIZE));
const row = (square) => Math.floor(square / SIZE) + 1;

export class TurnForm {
  #squares = ".".repeat(SIZE * SIZE);
  #blanks = new Set();
  #asked = 0;
  #scored; // the line being corrected, if the referee gave it its score
  #sideChosen = false;

  // `referee` says what the sheet would come to with these lines next.
  constructor(form, referee, save) {
    Object.assign(this, { form, fields: form.elements, referee, save });
    form.addEventListener("submit", ({ submitter }) => this.#submit(submitter?.value ?? "play"));
    form.addEventListener("input", ({ target }) => {
      this.#sideChosen ||= target.name === "side";
      if (["square", "word", "score"].includes(target.name)) this.#preview();
    });
    byId("lay").addEventListener("toggle", () => this.#preview());
    board.addEventListener("click", ({ target }) => this.#startAt(target.closest(".square")?.dataset.square));
  }

  fill({ side, score, play = "", tiles, kind, challenge = "", challenged = [], scored }) {
    this.#scored = scored ? { play, score, scored } : null;
    const [square = "", written = ""] = play.split(" ");
    const word = split(written).map(spell).join("");
    this.#blanks = new Set(split(written).flatMap((letter, at) => (isBlank(letter) ? [at] : [])));
    const values = { side, score: scored ? "" : (score ?? ""), square, word, tiles: tiles || 1, challenge, challenged: challenged.join(" ") };
    for (const [name, value] of Object.entries(values)) this.fields[name].value = value;
    this.#sideChosen = false;
    byId("lay").open ||= Boolean(play);
    byId("other").open = Boolean(challenge) || ["pass", "exchange"].includes(kind);
    clearAnswer(this.form);
    this.#preview();
  }

  suggest(side) {
    if (!this.#sideChosen) this.fields.side.value = side;
  }

  askAboutChallenge() {
    byId("other").open = true;
    this.fields.challenge.focus();
  }

  #word() {
    const letters = split(this.fields.word.value.toUpperCase().replace(/\s/g, ""));
    return letters.map((letter, at) => (this.#blanks.has(at) ? letter.toLowerCase() : letter));
  }

  #line(kind) {
    const { side, score, square, tiles, challenge, challenged } = this.fields;
    if (kind !== "play") return { side: Number(side.value), kind, tiles: Number(tiles.value) };
    const sum = score.value.replace(/\s/g, "");
    return {
      side: Number(side.value),
      kind,
      score: /^\d{1,3}(\+\d{1,2})*$/.test(sum) ? sum.split("+").reduce((total, part) => total + Number(part), 0) : null,
      play: this.#word().length ? `${square.value.trim().toUpperCase()} ${this.#word().map(bracket).join("")}` : "",
      challenge: challenge.value,
      challenged: challenged.value.split(/[\s,]+/).filter(Boolean),
    };
  }

  async #submit(kind) {
    const line = this.#line(kind);
    if (line.play === this.#scored?.play && !this.fields.score.value.trim()) Object.assign(line, this.#scored);
    if (kind === "play" && line.score === null) {
      if (this.fields.score.value.trim() || !line.play) return complain(this.form, { error: "Type the score, from 0 to 999, or a sum like 20+14.", field: "score" });
      if (this.waiting) return; // a double tap
      this.waiting = true;
      const problem = (await this.referee([line]))?.rows?.at(-1).problem;
      this.waiting = false;
      if (problem) return complain(this.form, { error: problem, field: "word" });
    }
    this.save(line);
    if (!byId("lay").open) this.fields.score.focus();
  }

  // 8H runs across and H8 down, so a second tap turns the word.
  #startAt(square) {
    if (!square) return;
    const across = `${row(square)}${column(square)}`;
    this.fields.square.value = this.fields.square.value === across ? `${column(square)}${row(square)}` : across;
    this.#preview();
  }

  async #preview() {
    if (!byId("lay").open) return;
    this.#draw();
    const line = { ...this.#line("play"), challenge: "" };
    const mine = ++this.#asked;
    const reply = await this.referee(line.play ? [line] : []);
    if (mine !== this.#asked || !reply?.rows) return;
    this.#squares = line.play ? reply.before : reply.board;
    this.#draw();
    const problem = line.play && line.play.split(" ")[0] && reply.rows.at(-1).problem;
    const scored = line.play && !problem && line.score === null ? reply.lines.at(-1).score : null;
    const advice = reply.gap === null ? "Tap where the word starts, and again to turn it." : `Turn ${reply.gap + 1} is not on the board, so words cannot be scored until it is.`;
    byId("preview").textContent = problem || (scored !== null ? `It scores ${scored}.` : line.play.split(" ")[0] ? "" : advice);
    byId("preview").classList.toggle("illegal", Boolean(problem));
  }

  #draw() {
    const [, row1, column1, column2, row2] = this.fields.square.value.trim().toUpperCase().match(/^(?:(\d+)([A-O])|([A-O])(\d+))$/) ?? [];
    const [y, x] = [(row1 ?? row2) - 1, (column1 ?? column2)?.charCodeAt(0) - 65];
    const squareAt = (at) => (row1 ? (x + at < SIZE ? y * SIZE + x + at : NaN) : (y + at) * SIZE + x);
    const word = this.#word();
    const fresh = (at) => (this.#squares[squareAt(at)] ?? ".") === ".";
    drawBoard(this.#squares, [], new Map(word.flatMap((letter, at) => (fresh(at) ? [[squareAt(at), tile(letter, "new")]] : []))));
    for (const cell of board.querySelectorAll("[data-cursor]")) delete cell.dataset.cursor;
    const next = board.children[squareAt(word.length)];
    if (next) next.dataset.cursor = row1 ? "→" : "↓";

    const toggle = (letter, at) => {
      const button = Object.assign(tile(letter, "", "button"), { type: "button", disabled: !fresh(at) });
      Object.assign(button, { ariaLabel: `${spell(letter)} is a blank`, ariaPressed: String(this.#blanks.has(at)) });
      button.onclick = () => {
        if (!this.#blanks.delete(at)) this.#blanks.add(at);
        this.#preview();
      };
      return button;
    };
    const focused = [...byId("blanks").children].indexOf(document.activeElement);
    byId("blanks").replaceChildren(...word.map(toggle), word.length ? "Tap a blank." : "");
    byId("blanks").children[focused]?.focus();
  }
}
