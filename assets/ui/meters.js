// The five meters with their evidence, what the page changed, and which models made it.
import { readingNote } from "./classroom.js";
import { button, capital, h, patch } from "./dom.js";
import { startEdit } from "./editor.js";
import { factButton, fewFirst } from "./facts.js";
import { earlierPassage, fixEarlier, frameChoice, kindOf } from "./findings.js";
import { command, state, unit } from "./store.js";

export const QUESTIONS = {
  direction: "Did the page do what you asked?",
  picture: "Does the picture show what the words tell?",
  voice: "Were these words spoken, by this character, in this manner?",
  look: "Do the characters and the style look as they did before?",
  continuity: "Does anything contradict the story so far?",
};
export const MARKS = { good: "●", fair: "◐", poor: "▲", unjudged: "○" };
const CHANGES = 5;
const opened = new Set();

export function meters(root) {
  return ({ view: { page } }) => patch(root, page, () => page?.lines && [
    h("section", {}, h("h3", {}, "Meters"), Object.keys(QUESTIONS).map((name) => meter(name, page))),
    readingNote(page),
    page.repaired?.length > 0 && h("section.repaired", {},
      h("h3", {}, "Repaired"), h("p.quiet", {}, "The writer had to try again. What was wrong before:"),
      [...new Set(page.repaired)].map((why) => h("p", {}, why))),
    page.changes.length > 0 && h("section.changes", {},
      h("h3", {}, "Changes"), fewFirst(page.changes, CHANGES, (fact) => h("p", {}, factButton(fact, capital(fact.says))))),
    h("section.frame", { class: page.frame && "marked" },
      h("label", {}, h("span", {}, `This ${unit()} is`), frameChoice(page.id, page.frame)),
      page.frame && h("p.quiet", {}, "It is not held to the world as it stands, and does not change it."),
      page.accepted && h("p.quiet", {}, "Accepted as it stands.")),
    page.stand_ins.length > 0 && h("section.stand-ins", {},
      h("h3", {}, "Stand-ins"),
      page.stand_ins.map(({ part, model, why }) => h("p", {}, h("b", {}, `${capital(part)} by ${model}`), `, in place of ${why}.`)),
      button("Try the preferred models", () => command("redo_stand_ins"),
        { title: "Redo this story’s stand-in pictures, voices and scores. Your words stay." })),
    folded("models", h("summary", {}, "Made with"), Object.entries(page.models).map(([part, made]) =>
      made && h("p", {}, `${capital(part)}: ${made.model} ${made.revision.slice(0, 7)}${made.lora ? ` with ${made.lora}` : ""}, seed ${made.seed}`))),
  ]);
}

export const folded = (name, ...children) =>
  h("details", { open: opened.has(name), ontoggle: (event) => opened[event.target.open ? "add" : "delete"](name) }, children);

function meter(name, page) {
  const found = page.findings.filter((each) => each.meter === name);
  return gauge(name, page.scores[name], page.levels[name], page.evidence[name], found.map((each) => finding(each, page)));
}

export function gauge(name, value, level, evidence, findings) {
  return h(`div.meter.${level}`, { "data-meter": name },
    folded(name,
      h("summary", { title: QUESTIONS[name] },
        h("span.mark", { "aria-label": level }, MARKS[level]), h("span.gap", {}, capital(name)),
        h("span.value", {}, value === null ? "not judged" : value.toFixed(2))),
      h("p", {}, h("i", {}, QUESTIONS[name])),
      evidence.map((line) => h("p", {}, line))),
    findings);
}

function finding(found, page) {
  const { meter, why, quote, line, key } = found;
  const fix = () => {
    const now = state.view.page;
    const words = now.lines.find(({ id }) => id === line);
    startEdit(words ? "line" : ["picture", "look"].includes(meter) ? "plan" : "text", now, words);
  };
  return h("div.finding", {},
    kindOf(found), h("p", {}, why),
    quote && h("blockquote", { dir: "auto" }, quote),
    meter === "continuity" && earlierPassage(found),
    h("div.row", {}, button("Fix", fix), key && button("Intended", () => command("intend", { page: page.id, key })),
      meter === "continuity" && fixEarlier(found)));
}
