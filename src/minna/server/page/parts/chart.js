// Confidence over time. The server gives the points; this only scales them.

import { h, svg } from "../dom.js";
import { date, percent } from "../format.js";

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 314, 18, 128];

export function chart({ past, ahead, floor }, events) {
  const [first, now, last] = [past[0], past.at(-1), ahead.at(-1) ?? past.at(-1)];
  const [start, span] = [Date.parse(first[0]), Date.parse(last[0]) - Date.parse(first[0])];
  const x = (at) => LEFT + ((RIGHT - LEFT) * (Date.parse(at) - start)) / (span || 1);
  const y = (share) => BOTTOM - (BOTTOM - TOP) * share;
  const line = (points) => `M${points.map(([at, share]) => `${x(at)} ${y(share)}`).join("L")}`;
  const level = (name, share) => svg("path", { class: name, d: `M${LEFT} ${y(share)}H${RIGHT}` });
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);
  const dot = (name, [at, share], title) =>
    svg("circle", { class: name, cx: x(at), cy: y(share), r: 3.5 }, svg("title", null, title));
  const steps = events.flatMap(({ at, label: title }) => {
    const point = past.findLast(([time]) => time === at);
    return point ? [dot("step", point, `${title}, ${date(at)}`)] : [];
  });
  const outlook = `Unless confirmed, ${percent(last[1])} by ${date(last[0])}.`;
  const told = `Confidence went from ${percent(first[1])} on ${date(first[0])} to ${percent(now[1])}.`;
  return h(
    "figure.chart",
    null,
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told },
      [0, 0.5, 1].map((at) => [level("grid", at), label(percent(at), LEFT - 6, y(at) + 3, "end")]),
      svg("path", { class: "area", d: `${line(past)}V${BOTTOM}H${LEFT}z` }),
      floor !== null && level("floor", floor),
      svg("path", { class: "past", d: line(past) }),
      ahead.length > 0 && svg("path", { class: "ahead", d: line(ahead) }),
      steps,
      dot("now", now, `Now: ${percent(now[1])}`),
      label("Now", Math.min(Math.max(x(now[0]), LEFT + 10), RIGHT - 10), y(now[1]) - 9, "middle"),
      label(date(first[0]), LEFT, HEIGHT - 5, "start"),
      label(date(last[0]), RIGHT, HEIGHT - 5, "end"),
    ),
    floor !== null &&
      ahead.length > 0 &&
      h("figcaption", null, `${outlook} Under ${percent(floor)} it comes up for review.`),
  );
}
