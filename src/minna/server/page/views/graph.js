// The graph: one entity's neighbourhood, or the most named entities, and more on demand.

import { call } from "../api.js";
import { fill, h, say } from "../dom.js";
import { ENTITY_TYPES, capital, plural } from "../format.js";
import { icon } from "../parts/icons.js";
import { heading } from "../parts/layout.js";
import { Network } from "../parts/network.js";
import { report, toast } from "../parts/toast.js";
import { href } from "../router.js";
import { avatar, noEntities } from "./entities.js";

const [FIRST, EACH_TIME, MOST_AROUND, MOST_SHOWN] = [18, 10, 60, 150];
const HELP =
  "Drag to move, scroll to zoom, double-click to expand. Keys: Tab, Enter, arrows, + and −.";

export const title = "Graph";

export const head = ({ name }) =>
  heading(title, name ? `Around ${name}.` : "The most named entities, and what joins them.");

async function expand(network, node) {
  const room = MOST_SHOWN - network.nodes.size;
  if (room <= 0) return toast("The graph is full. Centre it on an entity to go on from there.");
  node.asked = Math.min((node.asked ?? 0) + EACH_TIME, MOST_AROUND);
  const reply = await call("browse_graph", { name: node.name, limit: node.asked });
  const fresh = reply.nodes.filter((each) => !network.nodes.has(each.name)).slice(0, room);
  if (!fresh.length && reply.more && node.asked < MOST_AROUND) return expand(network, node);
  network.add({ ...reply, nodes: fresh }, node);
  if (fresh.length) network.fit();
  network.select(node);
  if (fresh.length) say(`${plural(fresh.length, "entity", "entities")} added`);
  else toast(reply.more ? "Its closest are all shown." : "All that is linked to it is shown.");
}

const choice = (node, grow) => [
  avatar(node),
  h("b", null, node.name),
  h("button.button", { onclick: () => grow(node) }, "Expand"),
  h("a.button", { href: href("graph", { name: node.name }) }, "Centre"),
  h("a.button", { href: href("entity", { name: node.name }) }, "Profile"),
];

const control = (symbol, label, onclick) =>
  h("button.button.square", { "aria-label": label, title: label, onclick }, icon(symbol));

const legend = () =>
  h(
    "div.legend",
    null,
    ENTITY_TYPES.map((type) => h(`span.${type}`, null, capital(type))),
    h("span.rule", null, "Linked"),
    h("span.rule.dotted", null, "Named together"),
  );

export async function body({ name }) {
  const reply = await call("browse_graph", { name, limit: FIRST });
  if (!reply.nodes.length) return noEntities();
  const panel = h("div.choice");
  const grow = (node) => expand(network, node).catch(report);
  const selected = (node) =>
    panel.node !== node && fill(Object.assign(panel, { node }), choice(node, grow));
  const network = new Network({ selected, expand: grow });
  network.add(reply);
  if (name) network.select(network.nodes.get(reply.nodes[0].name));
  const controls = h(
    "div.controls",
    null,
    control("plus", "Zoom in", () => network.viewport.zoom(1.25)),
    control("minus", "Zoom out", () => network.viewport.zoom(0.8)),
    control("fit", "Fit to the window", () => network.fit()),
  );
  return [
    h("div.stage", null, network.element, panel, controls),
    legend(),
    h("p.help", null, HELP),
  ];
}
