// The review in words: a turn's best moves, a line of play, and the totals.
import { row } from "./board.js";
import { percent } from "./chance-graph.js";
import { morph } from "./morph.js";
import { element } from "./say.js";
import { bracket } from "./tile-set.js";

/** @typedef {import("./review-types.js").Choice} Choice */
/** @typedef {import("./review-types.js").Review} Review */
/** @typedef {import("./review-types.js").Turn} Turn */

/**
 * Patch an element's content in place, so that a deeper answer takes no focus and loses no click.
 * @param {string} id
 * @param {...(Node | string)} content
 */
export function fill(id, ...content) {
  const live = /** @type {HTMLElement} */ (document.getElementById(id));
  const fresh = /** @type {HTMLElement} */ (live.cloneNode());
  fresh.append(...content);
  morph(live, fresh);
}

/**
 * @param {Record<string, string>} data
 * @param {object} properties
 * @param {...(Node | string | number)} content
 */
export function button(data, properties, ...content) {
  const made = element("button", properties, ...content);
  Object.assign(made.dataset, data);
  return made;
}

/** @param {number} points */
const signed = (points) => `${Math.round(points) < 0 ? "−" : "+"}${Math.abs(Math.round(points))}`;

/** Return the best moves, and the one that was made if it is not among them. @param {Turn} turn */
export const choicesOf = ({ best, made }) => (!made || best.some(({ text }) => text === made.text) ? best : [...best, made]);

/**
 * @param {Turn} turn
 * @param {Choice} choice
 * @param {string} tag
 * @param {Choice | undefined} chosen
 */
function option({ method }, { text, score, leave, equity, win, spread, exact }, tag, chosen) {
  const keeps = leave ? `keeps ${[...leave].map(bracket).join("")}` : "";
  return button(
    { option: text },
    { className: "option", ariaPressed: String(text === chosen?.text) },
    element("span", {}, text, ...(tag ? [" ", element("span", { className: "tag" }, tag)] : [])),
    element("span", { className: "hint" }, method === "endgame" ? `${exact ? "exactly" : "about"} ${signed(spread ?? 0)}` : keeps),
    element("b", {}, score),
    element("span", { className: "chance" }, win === null ? equity.toFixed(1) : percent(win)),
  );
}

/**
 * @param {Turn | undefined} turn
 * @param {Choice | undefined} chosen
 */
export function drawAdvice(turn, chosen) {
  fill("advice", turn ? [turn.verdict, ...turn.remarks].join(" ") : "");
  if (!turn?.best.length) return fill("options");
  const headings = ["Score", turn.method === "equity" ? "Equity" : "Wins"].map((text) => element("span", {}, text));
  const own = turn.came_off ? "in effect" : "played";
  const options = choicesOf(turn).map((each) => option(turn, each, each.text === turn.made?.text ? own : "", chosen));
  fill("options", element("p", { className: "hint option-headings" }, ...headings), ...options);
}

/**
 * @param {Review | undefined} review
 * @param {Choice | undefined} chosen
 */
export function drawTried(review, chosen) {
  const turn = review?.tried;
  if (!turn?.made) return fill("tried", ...(review?.refused ? [element("p", { className: "refused" }, review.refused)] : []));
  const better = turn.mistake ? [option(turn, turn.best[0], "best", chosen)] : [];
  fill("tried", option(turn, turn.made, "yours", chosen), ...better, element("p", {}, [turn.verdict, ...turn.remarks].join(" ")));
}

/**
 * Offer each move of an ending's line, of which the board shows as far as `depth`.
 * @param {Choice | undefined} chosen
 * @param {number} depth
 */
export function drawLine(chosen, depth) {
  if (!chosen?.line[1]) return fill("line");
  const moves = chosen.line.map(({ text, score }, at) =>
    button({ depth: String(at) }, { className: "small", ariaPressed: String(at === depth) }, `${at + 1}. ${text}${score ? ` ${score}` : ""}`),
  );
  fill("line", element("p", { className: "row", role: "group", ariaLabel: "The best line" }, ...moves));
}

/**
 * @param {Review} review
 * @param {[string, string][]} columns
 */
export function drawTotals({ players, summary, given_up: givenUp, list_note: note }, columns) {
  const head = element("tr", {}, element("td"), ...players.map((name) => element("th", {}, name)));
  const rows = columns.filter(([key]) => key !== "games").map(([key, label]) => row(label, summary.map((each) => each[key])));
  rows.push(row("Points given up", givenUp.map((points) => (points === null ? "" : Math.round(points)))));
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
  fill("totals", table, element("p", { className: "hint" }, note));
}
