// Placing a graph: nodes push each other away and links pull. The same graph gets the same places.

const ROUNDS = 300;
const LINK = 150;
const GOLDEN_ANGLE = 2.39996;
// The drawing takes the shape of the window: sideways distance counts for less in a wide one.
const WIDER = innerWidth > innerHeight ? 1.5 : 0.85;

/** Give a place to every node that has none, starting around `origin`. The others stay put. */
export function place(nodes, links, origin = { x: 0, y: 0 }) {
  const moving = new Set(nodes.filter((node) => node.x === undefined));
  [...moving].forEach((node, index) => {
    const radius = 40 * Math.sqrt(index + 1);
    node.x = origin.x + radius * Math.cos(index * GOLDEN_ANGLE);
    node.y = origin.y + radius * Math.sin(index * GOLDEN_ANGLE);
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const node of moving) {
      const [x, y] = force(node, nodes, links, origin);
      const scale = Math.min(1, (30 * (1 - round / ROUNDS)) / (Math.hypot(x, y) || 1));
      node.x += x * scale;
      node.y += y * scale;
    }
  }
}

function force(node, nodes, links, origin) {
  let [x, y] = [((origin.x - node.x) * 0.07) / WIDER ** 2, (origin.y - node.y) * 0.06];
  const pull = (other, strength) => {
    const [dx, dy] = [(other.x - node.x) / WIDER, other.y - node.y];
    const distance = Math.hypot(dx, dy) || 1;
    x += (dx / distance) * strength(distance);
    y += (dy / distance) * strength(distance);
  };
  for (const other of nodes) if (other !== node) pull(other, (far) => -90000 / far ** 2);
  const own = links.filter((link) => link.from === node || link.to === node);
  for (const { from, to } of own) {
    pull(from === node ? to : from, (far) => ((far - LINK * 0.7) * 0.25) / own.length);
  }
  return [x, y];
}
