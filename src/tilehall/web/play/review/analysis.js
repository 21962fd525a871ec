// A chart of the scores, for a game that has no chances of winning to show.
import { byId } from "./board.js";

export const svg = (tag, attributes, ...children) => {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
};

export function drawChart(names, steps, at) {
  const [width, height, edge] = [340, 110, 6];
  const scores = [names.map(() => 0), ...steps.map((step) => step.scores)];
  const [low, high] = [Math.min(...scores.flat()), Math.max(1, ...scores.flat())];
  const x = (step) => edge + (step * (width - 2 * edge)) / Math.max(1, steps.length);
  const y = (score) => height - edge - ((score - low) * (height - 2 * edge)) / (high - low);
  const points = (side) => scores.map((each, step) => `${x(step)},${y(each[side])}`).join(" ");
  const key = (name, side) => [
    svg("line", { class: `side-${side}`, x1: edge, x2: 26, y1: 12 + 15 * side, y2: 12 + 15 * side }),
    svg("text", { x: 32, y: 16 + 15 * side }, name.slice(0, 20)),
  ];
  byId("chart").replaceChildren(
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The scores through the game" },
      svg("line", { class: "now", x1: x(at + 1), x2: x(at + 1), y1: 0, y2: height }),
      ...names.map((_, side) => svg("polyline", { class: `side-${side}`, points: points(side) })),
      ...names.flatMap(key),
    ),
  );
}
