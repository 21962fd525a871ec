// The first player's chance of winning through the game, with the mistakes marked.
import { svg } from "./analysis.js";

/** @typedef {import("./review-types.js").Review} Review */

const [WIDTH, HEIGHT, EDGE] = [400, 104, 8];
const RADIUS = { small: 2, medium: 3, large: 4.2 };

/** Write a chance. Only a certainty is 0% or 100%. @param {number} chance */
export const percent = (chance) => `${chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

/**
 * @param {Review} review
 * @param {number} at the step on screen
 */
export function chanceGraph({ chances, players, turns, turning_point: turning }, at) {
  const last = chances[chances.length - 1].step;
  /** @param {number} step */
  const x = (step) => EDGE + ((Math.min(step, last) + 1) * (WIDTH - 2 * EDGE)) / (last + 1);
  /** @param {number} win */
  const y = (win) => HEIGHT - EDGE - win * (HEIGHT - 2 * EDGE);
  /** @param {number} step */
  const winAt = (step) => chances.filter((each) => each.step <= step).pop()?.win ?? 0.5;
  const points = chances.map(({ step, win }) => `${x(step)},${y(win)}`).join(" ");

  /** The area between the line and an even game, on one side of that. @param {string} className @param {number} top */
  const shade = (className, top) =>
    svg(
      "svg",
      { y: top, height: HEIGHT / 2, viewBox: `0 ${top} ${WIDTH} ${HEIGHT / 2}` },
      svg("polygon", { class: className, points: `${x(-1)},${y(0.5)} ${points} ${x(last)},${y(0.5)}` }),
    );
  /** @param {string} className @param {number} step @param {number} r */
  const dot = (className, step, r) => svg("circle", { class: className, cx: x(step), cy: y(winAt(step)), r });
  const [first, second] = [winAt(at), 1 - winAt(at)].map((win, side) => `${players[side].slice(0, 20)} ${percent(win)}`);
  const width = x(0) - x(-1);

  return svg(
    "svg",
    { class: "chances", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `The chance of winning through the game. Here: ${first}, ${second}.` },
    shade("ahead", 0),
    shade("behind", HEIGHT / 2),
    svg("line", { class: "even", x1: x(-1), x2: x(last), y1: y(0.5), y2: y(0.5) }),
    svg("line", { class: "now", x1: x(at), x2: x(at), y1: 0, y2: HEIGHT }),
    svg("polyline", { points }),
    ...turns.flatMap(({ step, mistake }) => (mistake ? [dot("mistake", step, RADIUS[mistake])] : [])),
    ...(turning ? [dot("turning", turning.step, 7)] : []),
    svg("text", { x: EDGE + 2, y: 12 }, first),
    svg("text", { x: EDGE + 2, y: HEIGHT - 4 }, second),
    ...chances.map(({ step }) => svg("rect", { "data-go": step, x: x(step) - width / 2, width, height: HEIGHT, opacity: 0 })),
  );
}
