// The tree of branches: a row for each, with its line of pages drawn from where it parts.
import { button, counted, h, patch, svg } from "./dom.js";
import { command, set, subscribe, unit } from "./store.js";

const AT_FIRST = 10;
// Up to this many pages, each is a dot.
const MOST_DOTS = 32;
const AGES = [["year", 31557600], ["month", 2629800], ["day", 86400], ["hour", 3600], ["minute", 60]];

export function branches(root) {
  let asked, shownFor;
  const ask = (changes) => ((asked = { ...asked, ...changes }), set({}));
  subscribe(root, "branches", () => asked, (answer) => {
    const { branches: rows = [], more, slight, error } = answer;
    const focused = root.contains(document.activeElement) && document.activeElement.textContent === "Switch";
    patch(root, [answer, rows.map(age)], () => [
      h("h2", {}, "Branches"),
      error && h("p.error", {}, error),
      h("ol", {}, rows.map(row(rows))),
      h("div.row", {},
        rows.length === 1 && h("span.quiet.gap", {}, `Choose “Branch here” on a ${unit()} to try another way from there. Nothing is lost.`),
        more > 0 && button(`Show more branches (${more})`, () => ask({ most: asked.most + 4 * AT_FIRST })),
        slight > 0 && button(asked.slight ? "Hide undone edits" : `Show undone edits (${slight})`, () => ask({ slight: !asked.slight }))),
    ]);
    if (focused && rows[0]?.number !== root.current) root.querySelector("li")?.focus();
    root.current = rows[0]?.number;
  });
  return ({ story }) => story !== shownFor && ([asked, shownFor] = [{ most: AT_FIRST, slight: false }, story]);
}

function row(rows) {
  const starts = new Map(rows.map(({ number, base, after }) => [number, base ? after : 0]));
  const x = scale(rows.flatMap(({ number, pages }) => [starts.get(number), pages]));
  const place = new Map(rows.map(({ number }, index) => [number, index]));
  const dotted = rows.every(({ pages }) => pages <= MOST_DOTS);
  const line = (x1, y1, x2, y2, name = "") => svg(`line${name}`, { x1: x(x1), y1, x2: x(x2), y2 });
  return (branch, index) => {
    const { number, current, pages, words, difference } = branch;
    const start = starts.get(number);
    const passing = rows.slice(index + 1).filter(({ base }) => place.get(base) <= index);
    // A branch may part from its base at a page that the base shares with its own base.
    const reach = passing.filter(({ base }) => base === number).map((other) => starts.get(other.number));
    const track = svg("svg", { "aria-hidden": "true" },
      passing.map((other) => line(starts.get(other.number), other.base === number ? "50%" : 0, starts.get(other.number), "100%")),
      !current && line(start, 0, start, "50%"),
      line(Math.min(start, ...reach), "50%", Math.max(pages, ...reach), "50%"),
      line(start, "50%", pages, "50%", ".own"),
      dotted && Array.from({ length: pages - start }, (_, page) => svg("circle", { cx: x(start + page + 1), cy: "50%", r: 4 })),
      svg("circle.end", { cx: x(pages), cy: "50%", r: 6 }),
      [...new Set([...reach, pages])].filter((page) => page > start && (page === pages || reach.length < 8))
        .map((page) => svg("text", { x: x(page), y: "50%", dy: -11 }, String(page))));
    return h("li", { "aria-current": current && "true", tabindex: -1 }, track,
      h("div.about", {},
        h("b", {}, `Branch ${number}`), " ",
        h("span.quiet", {}, [counted(pages, unit()), difference, age(branch)].filter(Boolean).join(" · ")),
        words && h("p", { dir: "auto" }, words)),
      current ? h("span.here", {}, "You are here") : button("Switch", () => command("switch", { number }), { "aria-label": `Switch to branch ${number}` }));
  };
}

// Long stretches with no fork are shortened, so that a fork at page 1,990 of 2,000 can be seen.
function scale(marks) {
  const stops = [...new Set([0, ...marks])].sort((a, b) => a - b);
  const width = (pages) => (stops.at(-1) <= MOST_DOTS ? pages : pages && 2 + Math.log2(pages));
  const before = (page) => stops.reduce((sum, stop, index) => sum + width(Math.max(0, Math.min(page, stops[index + 1] ?? page) - stop)), 0);
  const whole = Math.max(4, before(stops.at(-1)));
  return (page) => `${2 + (93 * before(page)) / whole}%`;
}

function age({ left, undone }) {
  if (!left) return "";
  const seconds = Date.now() / 1000 - left;
  const [period, size] = AGES.find(([, size]) => seconds >= size) ?? [];
  return `${undone ? "undone" : "left"} ${period ? `${counted(Math.floor(seconds / size), period)} ago` : "just now"}`;
}
