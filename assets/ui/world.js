// The sections of Cast & world that come after the cast: things, places, relations, knowledge, threads and rules.
import { lookUp, showMore } from "./almanac.js";
import { button, capital, h, patch } from "./dom.js";
import { factButton, fewFirst, pageLink, sentence, showHistory } from "./facts.js";
import { graph } from "./relations.js";
import { command, state, unit } from "./store.js";

const ROWS = { relations: Infinity, rules: 40 };
const EMPTY = {
  things: "No things yet. They come from what people take, give, count and break.",
  places: "No places yet. They come from where people go.",
  relations: "Nobody is anyone’s kin, friend or enemy yet.",
  knowledge: "Nobody has been told anything, or found it out, yet.",
  threads: "No promise, quest or question is open yet.",
  rules: "The story has not told the time or laid down a rule yet.",
};

export function world(root) {
  const draw = () => {
    const { almanac } = state;
    const shown = almanac && almanac.id === state.story && almanac.section !== "cast";
    const width = almanac?.section === "relations" && root.clientWidth;
    patch(root, shown && [almanac, width], () => shown && section(almanac, width));
  };
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(root);
  return draw;
}

function section(almanac, width) {
  const { section, entries, page } = almanac;
  if (!entries.length) return h("p.nothing", {}, state.asked.wanted ? "Nothing here has those words." : EMPTY[section]);
  const sheet = (some) => h(`div.ledger.${section}`, {}, some.map((each) => entry(each, section, page)));
  if (section === "relations") {
    return [graph(entries, width, (wanted) => lookUp({ wanted })), h("div.ledger", {}, entries.map(({ facts: [fact] }) => row(fact))), showMore(almanac)];
  }
  const parts = Map.groupBy(entries, ({ open }) => (section === "threads" ? (open ? "Open" : "Paid off") : ""));
  return [[...parts].map(([title, some]) => [title && h("h3", {}, title), sheet(some)]), showMore(almanac)];
}

const entry = ({ name, note, facts, entity, open }, section, number) => h("section.entry", {},
  h("header", {},
    h("div.gap", {}, h("h4", { dir: "auto" }, capital(name)), note && h("p.quiet", {}, capital(note))),
    entity && button("History", () => showHistory(name, entity), { class: "chip", "aria-label": `History of ${name}` }),
    open && button("Close it", () => command("close_thread", { number, key: facts[0].key }), { class: "chip", title: `It is paid off by ${unit()} ${number}` })),
  h("div", {}, fewFirst(facts, ROWS[section] ?? 6, row)));

const row = (fact) => h("div.stated", {},
  h("span", {}, fact.text && fact.label && h("span.label", {}, fact.label), factButton(fact, fact.text || fact.label)),
  pageLink(fact), fact.quote === fact.text ? h("span") : sentence(fact));
