// A drawing of entities and links that grows as neighbourhoods are added to it.

import { svg } from "../dom.js";
import { plural, shortened, spaced } from "../format.js";
import { place } from "./forces.js";
import { ARROWS, Viewport, draggable } from "./viewport.js";

const NUDGE = 16;

export class Network {
  nodes = new Map();
  links = new Map();

  /** `selected` and `expand` are called with a node. */
  constructor({ selected, expand }) {
    Object.assign(this, { selected, expand, lines: svg("g"), dots: svg("g") });
    const head = { id: "arrow", viewBox: "0 0 8 8", refX: 20, refY: 4, orient: "auto" };
    const size = { markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse" };
    const marker = svg("marker", { ...head, ...size }, svg("path", { d: "M0 0l8 4-8 4z" }));
    const scene = svg("g", null, this.lines, this.dots);
    const named = { role: "group", "aria-label": "Graph of entities", tabindex: 0 };
    this.element = svg("svg", { class: "network", ...named }, marker, scene);
    this.viewport = new Viewport(this.element, scene);
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  fit() {
    this.viewport.fit([...this.nodes.values()]);
  }

  /** Add what is new in a neighbourhood, around `origin`. Returns the number of new nodes. */
  add({ nodes, links }, origin) {
    const fresh = nodes.filter((node) => !this.nodes.has(node.name));
    for (const node of fresh) this.nodes.set(node.name, this.drawNode(node));
    for (const link of links) {
      const key = JSON.stringify([link.source, link.target].sort());
      const [from, to] = [this.nodes.get(link.source), this.nodes.get(link.target)];
      if (!(from && to)) continue;
      if (!this.links.has(key)) this.links.set(key, this.drawLink(link, from, to));
      const { types, label } = this.links.get(key);
      if (link.rel_type) label.textContent = [...types.add(spaced(link.rel_type))].join(", ");
    }
    place([...this.nodes.values()], [...this.links.values()], origin);
    this.redraw();
    return fresh.length;
  }

  drawNode({ name, entity_type }) {
    const node = { name, entity_type };
    const move = (dx, dy) => {
      Object.assign(node, { x: node.x + dx, y: node.y + dy });
      this.redraw();
    };
    const onkeydown = (event) => {
      const arrow = event.shiftKey && ARROWS[event.key];
      if (!(arrow || ["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      event.stopPropagation();
      if (arrow) move(arrow[0] * NUDGE, arrow[1] * NUDGE);
      else this.expand(node);
    };
    const named = { role: "button", tabindex: 0, "aria-label": `${name}, ${entity_type}` };
    node.element = svg(
      "g",
      { class: `node ${entity_type}`, ...named, onkeydown, ondblclick: () => this.expand(node) },
      svg("circle", { class: "halo", r: 17 }),
      svg("circle", { r: 10 }),
      svg("text", { y: 29 }, shortened(name, 26)),
    );
    draggable(node.element, (dx, dy) => move(dx / this.viewport.scale, dy / this.viewport.scale));
    this.dots.append(node.element);
    node.element.addEventListener("focus", () => this.select(node));
    return node;
  }

  drawLink({ rel_type, shared }, from, to) {
    const [line, label] = [svg("path", { "marker-end": rel_type && "url(#arrow)" }), svg("text")];
    const title =
      !rel_type && svg("title", null, `Together in ${plural(shared, "memory", "memories")}`);
    const element = svg("g", { class: rel_type ? "link typed" : "link" }, title, line, label);
    this.lines.append(element);
    return { from, to, line, label, element, types: new Set() };
  }

  select(chosen) {
    const near = new Set([chosen]);
    for (const { from, to, element } of this.links.values()) {
      if (element.classList.toggle("near", from === chosen || to === chosen))
        near.add(from).add(to);
    }
    for (const node of this.nodes.values()) {
      node.element.classList.toggle("chosen", node === chosen);
      node.element.classList.toggle("far", !near.has(node));
    }
    this.element.classList.add("choosing");
    this.viewport.reveal(chosen);
    this.selected(chosen);
  }

  redraw() {
    for (const { element, x, y } of this.nodes.values()) {
      element.setAttribute("transform", `translate(${x} ${y})`);
    }
    for (const { from, to, line, label } of this.links.values()) {
      line.setAttribute("d", `M${from.x} ${from.y}L${to.x} ${to.y}`);
      label.setAttribute("transform", `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`);
    }
  }
}
