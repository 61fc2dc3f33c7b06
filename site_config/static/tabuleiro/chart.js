// Small SVG charts. They only place marks on screen: the exact figures belong in text beside them.

import { svgElement } from "./dom.js";
import { formatNumber } from "./format.js";

const HEIGHT = 180;
// In ems, so that the labels keep their room when the text is enlarged.
const MARGIN = { top: 0.85, right: 1.25, bottom: 1.85 };
const DIGIT_WIDTH = 0.625;
const X_LABEL_ROOM = 7.5;
const MOST_DOTS = 40;

/**
 * @typedef {object} Chart
 * @property {{ x: number, y: number, other?: boolean, range?: number[] }[]} points by rising x;
 *   `other` greys a bar, and a line's `range` is shaded from its least to its most
 * @property {string} label what the chart shows, for those who cannot see it
 * @property {number[][]} [bands] stretches of x to mark, each from its least to its most
 * @property {"line" | "bars"} [kind]
 * @property {boolean} [fromZero] false fits a line's axis to its values, in steps of 1 or more
 * @property {(x: number) => string} [formatX]
 * @property {(y: number) => string} [formatY]
 */

/** @type {WeakMap<Element, Chart>} */
const charts = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) render(target);
});

/**
 * Draw into an element of class `chart`, again whenever its width changes.
 * @param {HTMLElement} holder
 * @param {Chart} chart
 */
export function drawChart(holder, chart) {
  charts.set(holder, chart);
  render(holder);
  resizes.observe(holder);
}

/** @param {Element} holder */
function render(holder) {
  const chart = charts.get(holder);
  if (!chart?.points.length) return holder.replaceChildren();
  const plain = (/** @type {number} */ value) => formatNumber(value, 0, 3);
  const { points, label, kind = "line", fromZero = true, formatX = plain, formatY = plain } = chart;
  const width = holder.clientWidth || 300;
  const em = Number.parseFloat(getComputedStyle(holder).fontSize) || 12;
  const [ceiling, right] = [MARGIN.top * em, width - MARGIN.right * em];

  const heights = points.flatMap(({ y, range = [] }) => [y, ...range]);
  if (fromZero) heights.push(0);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const yStep = Math.max(fromZero ? 0 : 1, roundStep((high - low || 1) / 4));
  const bottom = Math.floor(low / yStep) * yStep;
  const top = Math.max(Math.ceil(high / yStep) * yStep, bottom + yStep);
  const yTicks = multiples(yStep, bottom, top);
  const left = 10 + DIGIT_WIDTH * em * Math.max(...yTicks.map((tick) => formatY(tick).length));
  const barWidth = kind === "bars" ? Math.min(32, (width - left) / (points.length + 1)) : 0;
  const [first, last] = [points[0].x, points[points.length - 1].x];
  const toX = scale(first, last, left + barWidth / 2, right - barWidth / 2);
  const toY = scale(bottom, top, HEIGHT - MARGIN.bottom * em, ceiling);
  const xStep = Math.max(1, roundStep((last - first || 1) / (width / X_LABEL_ROOM / em)));

  const svg = svgElement("svg", { height: HEIGHT, role: "img", "aria-label": label });
  for (const tick of yTicks) {
    const y = toY(tick);
    svg.append(
      svgElement("path", { class: "grid", d: `M${left} ${y}H${right}` }),
      svgElement("text", { x: left - 6, y: y + em / 3, "text-anchor": "end" }, formatY(tick)),
    );
  }
  for (const tick of multiples(xStep, first, last)) {
    const place = { x: toX(tick), y: HEIGHT - em / 3, "text-anchor": "middle" };
    svg.append(svgElement("text", place, formatX(tick)));
  }
  for (const band of chart.bands ?? []) {
    const [from, to] = band.map((x) => toX(Math.max(first, x)));
    const size = { width: Math.max(1, to - from), height: toY(bottom) - ceiling };
    svg.append(svgElement("rect", { class: "band", x: from, y: ceiling, ...size }));
  }
  const placed = points.map((point) => ({
    ...point,
    x: toX(point.x),
    y: toY(point.y),
    range: point.range?.map(toY),
  }));
  const floor = toY(Math.min(Math.max(0, bottom), top));
  svg.append(...(kind === "bars" ? bars(placed, floor, barWidth) : line(placed, floor)));
  holder.replaceChildren(svg);
}

/**
 * @param {Chart["points"]} points in pixels
 * @param {number} floor
 */
function line(points, floor) {
  const path = points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");
  const edge = (/** @type {number} */ side) =>
    points.map(({ x, y, range = [floor, y] }) => `${x.toFixed(1)} ${range[side].toFixed(1)}`);
  const shaded = [...edge(0), ...edge(1).reverse()].join("L");
  const dotted = points.length <= MOST_DOTS ? points : [];
  return [
    svgElement("path", { class: "area", d: `M${shaded}Z` }),
    svgElement("path", { class: "line", d: `M${path}` }),
    ...dotted.map(({ x, y }) => svgElement("circle", { class: "mark", cx: x, cy: y, r: 3 })),
  ];
}

/**
 * @param {Chart["points"]} points in pixels
 * @param {number} floor
 * @param {number} room for each bar
 */
function bars(points, floor, room) {
  const width = Math.max(1, room * 0.85);
  return points.map(({ x, y, other }) =>
    svgElement("rect", {
      class: other ? "mark other" : "mark",
      x: x - width / 2,
      y: Math.min(y, floor),
      width,
      height: Math.abs(floor - y),
    }),
  );
}

/**
 * The least of 1, 2 or 5 times a power of ten that covers the gap.
 * @param {number} gap
 */
function roundStep(gap) {
  const power = 10 ** Math.floor(Math.log10(gap));
  return power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
}

/**
 * @param {number} step
 * @param {number} from
 * @param {number} to
 */
function multiples(step, from, to) {
  const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} start
 * @param {number} end
 * @returns {(value: number) => number}
 */
function scale(from, to, start, end) {
  return (value) => start + (end - start) * (to === from ? 0.5 : (value - from) / (to - from));
}
