// The graph of relations. Each person has a cell of a grid, so names cannot overlap; a label takes a free spot on its line.
import { h, svg } from "./dom.js";

const MOST_PEOPLE = 16;
// A try at a layout costs the square of its lines.
const EFFORT = 8000;
const CELL = { width: 250, height: 104 };
const NAME = { font: "600 14px system-ui", width: 112, height: 30, padding: 22 };
const LABEL = { font: "12px system-ui", width: 96, height: 18, padding: 8 };
const ruler = document.createElement("canvas").getContext("2d");

// Each relation is { of, is, to, name }: Pia, sister, Bo, and that as a sentence.
export function graph(relations, width, onchoose) {
  const all = Map.groupBy(relations, ({ of, to }) => JSON.stringify([of, to].sort())).values();
  const pairs = [...all].filter(([{ of, to }]) => of !== to);
  const everyone = byCloseness(pairs.map(([{ of, to }]) => [of, to]));
  const columns = Math.max(2, Math.min(5, Math.floor(width / CELL.width)));
  const people = everyone.slice(0, Math.min(MOST_PEOPLE, 4 * columns));
  const shown = pairs.filter(([{ of, to }]) => people.includes(of) && people.includes(to));
  if (!shown.length) return null;
  const links = shown.map(([{ of, to }]) => [people.indexOf(of), people.indexOf(to)]);
  const nodes = arrange(people.length, links, columns).map((at, index) => ({ ...at, ...fitted(people[index], NAME) }));
  const taken = [...nodes];
  const lines = links.map((link) => link.map((end) => nodes[end]));
  const edges = shown.map((pair, index) => edge(pair, ...lines[index], taken, lines.toSpliced(index, 1)));
  const [[left, across], [top, down]] = [["x", 80], ["y", 30]].map(([axis, margin]) => {
    const [least, most] = [Math.min, Math.max].map((end) => end(...nodes.map((node) => node[axis])));
    return [least - margin, most - least + 2 * margin];
  });
  return h("figure.graph", {},
    svg("svg", { viewBox: `${left} ${top} ${across} ${down}`, width: across, role: "group", "aria-label": "The relations that are listed below, as a graph" },
      edges.map(([line]) => line), edges.map(([, label]) => label),
      nodes.map((node, index) => svg("g.person", {
        role: "button", tabindex: 0, onclick: () => onchoose(people[index]), onkeydown: ({ key }) => key === "Enter" && onchoose(people[index]),
      }, svg("title", {}, people[index]), plate(node, NAME)))),
    h("figcaption.quiet", {},
      everyone.length > people.length && `${people.length} of ${everyone.length} people are drawn. `, "Choose a name to see only their relations."));
}

// The best connected first, then always whoever has most to do with those already chosen.
function byCloseness(links) {
  const pull = new Map();
  for (const name of links.flat()) pull.set(name, (pull.get(name) ?? 0) + 1 / links.length);
  const chosen = [];
  while (pull.size) {
    const [next] = [...pull].reduce((best, other) => (other[1] > best[1] ? other : best));
    chosen.push(next);
    pull.delete(next);
    for (const name of links.filter((link) => link.includes(next)).flat()) if (pull.has(name)) pull.set(name, pull.get(name) + 1);
  }
  return chosen;
}

// Swaps cells while that makes lines shorter, and keeps them off names and off each other. That can stick, so it starts several ways.
function arrange(count, links, columns) {
  const rows = Math.max(3, Math.ceil((1.5 * count) / columns));
  const grid = Array.from({ length: rows * columns }, (_, index) => ({ x: (index % columns) * CELL.width, y: Math.floor(index / columns) * CELL.height }));
  const cost = (cells) => links.reduce((sum, [one, other], index) => {
    const [a, b] = [cells[one], cells[other]];
    for (let at = 0; at < count; at++) if (at !== one && at !== other && passes(a, b, cells[at])) sum += 30;
    for (let at = 0; at < index; at++) if (crosses(a, b, cells[links[at][0]], cells[links[at][1]])) sum += 6;
    return sum + ((a.x - b.x) / CELL.width) ** 2 + ((a.y - b.y) / CELL.height) ** 2;
  }, 0);
  function settle(cells) {
    const swap = (one, other) => ([cells[one], cells[other]] = [cells[other], cells[one]]);
    for (let [best, before] = [cost(cells), Infinity]; best < before;) {
      before = best;
      for (let one = 0; one < count; one++) {
        for (let other = one + 1; other < cells.length; other++) {
          swap(one, other);
          const now = cost(cells);
          now < best ? (best = now) : swap(one, other);
        }
      }
    }
    return cells;
  }
  const starts = grid.slice(0, Math.ceil(EFFORT / links.length ** 2));
  const tries = starts.map((first) => settle(grid.toSorted((a, b) => distance(a, first) - distance(b, first))));
  return tries.reduce((best, cells) => (cost(cells) < cost(best) ? cells : best)).slice(0, count);
}

const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const crosses = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
const passes = (a, b, c) => Math.abs(side(a, b, c)) < 45 * distance(a, b) && Math.max(distance(a, c), distance(b, c)) < distance(a, b);
const along = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
const overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width + 4 && 2 * Math.abs(a.y - b.y) < a.height + b.height + 4;
const cuts = ([a, b], { x, y, width, height }) => [1, -1].some((tilt) =>
  crosses(a, b, { x: x - width / 2, y: y - (tilt * height) / 2 }, { x: x + width / 2, y: y + (tilt * height) / 2 }));

// A label keeps off other lines if it can. One that has no room is left to its line's tooltip, and to the list.
function edge(pair, from, to, taken, others) {
  const words = new Set(pair.filter(({ of }) => of === pair[0].of).map(({ is }) => is));
  const size = fitted(`${[...words].join(", ")} of`, LABEL);
  const rim = (node) => Math.min((node.width + 4) / 2 / Math.abs(to.x - from.x), (node.height + 4) / 2 / Math.abs(to.y - from.y));
  const [start, end] = [along(from, to, rim(from)), along(to, from, rim(to))];
  const free = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map((share) => ({ ...along(start, end, share), ...size }))
    .filter((box) => !taken.some((other) => overlap(box, other)));
  const spot = free.find((box) => !others.some((line) => cuts(line, box))) ?? free[0];
  if (spot) taken.push(spot);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const title = () => svg("title", {}, pair.map(({ name }) => name).join("\n"));
  return [
    svg("g.link", {}, title(), svg("line", { x1: start.x, y1: start.y, x2: end.x, y2: end.y }),
      svg("path", { d: "M0 0L-8 -4V4Z", transform: `translate(${end.x} ${end.y}) rotate(${degrees})` })),
    spot && svg("g.label", {}, title(), plate(spot, LABEL)),
  ];
}

function fitted(words, { font, width, height, padding }) {
  ruler.font = font;
  const letters = [...new Intl.Segmenter().segment(words)].map(({ segment }) => segment);
  let text = words;
  while (ruler.measureText(text).width > width && letters.pop()) text = `${letters.join("").trimEnd()}…`;
  return { text, height, width: ruler.measureText(text).width + padding };
}

const plate = ({ x, y, width, height, text }, { font }) => [
  svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 }),
  svg("text", { x, y, style: `font: ${font}` }, text),
];
