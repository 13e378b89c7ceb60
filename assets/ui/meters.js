// The five meters with their evidence, what the page changed, and which models made it.
import { button, capital, h, patch } from "./dom.js";
import { startEdit } from "./editor.js";
import { command, state } from "./store.js";

const QUESTIONS = {
  direction: "Did the page do what you asked?",
  picture: "Does the picture show what the words tell?",
  voice: "Were these words spoken, by this character, in this manner?",
  look: "Does it look as the earlier pages did?",
  continuity: "Does anything contradict the story so far?",
};
const MARKS = { good: "●", fair: "◐", poor: "▲", unjudged: "○" };
const opened = new Set();

export function meters(root) {
  return ({ view: { page } }) => patch(root, page, () => page?.lines && [
    h("section", {}, h("h3", {}, "Meters"), Object.keys(QUESTIONS).map((name) => meter(name, page))),
    page.changes.length > 0 && h("section", {}, h("h3", {}, "Changes"), h("ul", {}, page.changes.map((change) => h("li", {}, change)))),
    page.stand_ins.length > 0 && h("section.stand-ins", {},
      h("h3", {}, "Stand-ins"),
      page.stand_ins.map(({ part, model, why }) => h("p", {}, h("b", {}, `${capital(part)} by ${model}`), `, in place of ${why}.`)),
      button("Try the preferred models", () => command("redo_stand_ins"),
        { title: "Redo this story’s stand-in pictures, voices and scores. Your words stay." })),
    folded("models", h("summary", {}, "Made with"), Object.entries(page.models).map(([part, made]) =>
      made && h("p", {}, `${capital(part)}: ${made.model} ${made.revision.slice(0, 7)}, seed ${made.seed}`))),
  ]);
}

const folded = (name, ...children) =>
  h("details", { open: opened.has(name), ontoggle: (event) => opened[event.target.open ? "add" : "delete"](name) }, children);

function meter(name, page) {
  const value = page.scores[name];
  const level = page.levels[name];
  return h(`div.meter.${level}`, { "data-meter": name },
    folded(name,
      h("summary", { title: QUESTIONS[name] },
        h("span.mark", { "aria-label": level }, MARKS[level]), h("span.gap", {}, capital(name)),
        h("span.value", {}, value === null ? "not judged" : value.toFixed(2))),
      h("p", {}, h("i", {}, QUESTIONS[name])),
      page.evidence[name].map((line) => h("p", {}, line))),
    page.findings.filter((found) => found.meter === name).map((found) => finding(found, page)));
}

function finding({ meter, why, quote, line, key, earlier_page, earlier_quote }, page) {
  const fix = () => {
    const now = state.view.page;
    const found = now.lines.find(({ id }) => id === line);
    startEdit(found ? "line" : ["picture", "look"].includes(meter) ? "plan" : "text", now, found);
  };
  return h("div.finding", {},
    h("p", {}, why),
    quote && h("blockquote", {}, quote),
    earlier_quote && h("blockquote", {}, h("b", {}, earlier_page ? `Page ${earlier_page}: ` : "The bible: "), earlier_quote),
    h("div.row", {}, button("Fix", fix), key && button("Intended", () => command("intend", { page: page.id, key }))));
}
