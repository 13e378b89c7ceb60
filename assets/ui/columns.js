// One step of a comparison, a column for each line-up: as a ballot with no names, or with all that is known.
import { button, capital, counted, dialog, h, patch } from "./dom.js";
import { listed } from "./lineups.js";
import { folded, gauge, QUESTIONS } from "./meters.js";
import { mix, stop } from "./player.js";
import { command, unit } from "./store.js";

const NOUNS = { writer: "words", picture: "picture", speech: "sound" };
const CELLS = ["head", "picture", "writer", "speech", "meters", "costs", "foot"];

export function columns(root) {
  root.addEventListener("play", ({ target }) => {
    stop();
    [mix, ...root.querySelectorAll("audio")].forEach((other) => other !== target && other.pause());
  }, true);
  // A meter's evidence opens in every column, to be read across.
  root.addEventListener("toggle", ({ target }) => {
    const { meter } = target.parentElement.dataset;
    root.querySelectorAll(`[data-meter="${meter}"] details`).forEach((other) => (other.open = target.open));
  }, true);
  let latest;

  // Each cell is drawn apart, so that a part that arrives does not stop a sound that is playing.
  return (shown, defaults) => {
    latest = shown;
    const pages = shown.ballot?.pages ?? shown.columns ?? [];
    root.dataset.count = pages.length;
    root.classList.toggle("same-words", !shown.varied?.includes("writer"));
    patch(root, [shown.id, shown.trial, shown.ballot?.id, pages.map(({ lineup }) => lineup)], () =>
      pages.map(() => h("article", {}, CELLS.map((name) => h(`div.${name}`)))));
    pages.forEach((page, at) => {
      const article = root.children[at];
      const cell = (name, data, draw) => patch(article.children[CELLS.indexOf(name)], data, draw);
      const title = page.label ?? `${capital(unit())} ${page.letter}`;
      article.ariaLabel = title;
      article.classList.toggle("chosen", Boolean(page.chosen));
      cell("head", [title, page.letter, page.kind, page.chosen], () => head(page, title));
      for (const role of Object.keys(NOUNS)) {
        const { made, failure } = page.parts[role];
        const lack = shown.ballot ? "None." : page.parts.writer.failure ? "There are no words to go by." : shown.running ? "On its way…" : "Not made yet.";
        cell(role, [made, failure, !made && lack], () => part(role, page.parts[role], lack, title));
      }
      if (shown.ballot) return cell("foot", page.token, () => button(`Vote for ${page.letter}`, () => vote(shown.ballot, page.token), { class: "main" }));
      cell("meters", [page.meters, page.marks], () => meters(page));
      cell("costs", page.parts, () => costs(page));
      const models = Object.values(page.entrants);
      const usual = Object.entries(page.entrants).every(([role, name]) => defaults[role] === name);
      cell("foot", [page.adoptable, page.adopted, shown.voices_vary, models, usual], () => [
        page.adopted
          ? h("p.notice", {}, `Adopted as ${unit()} ${page.adopted}.`)
          : button(`Adopt this ${unit()}`, () => adopt(latest, page), { disabled: !page.adoptable, "aria-label": `Adopt this ${unit()}: ${title}` }),
        models.length > 0 && (usual
          ? h("p.quiet", {}, "Your default")
          : button("Make it my default", () => command("use_winner", { comparison: shown.id, models }),
            { "aria-label": `Make it my default: ${title}`, title: `Use ${listed(new Set(models))} from now on, in all your stories` })),
      ]);
    });
  };
}

export const vote = ({ id }, token) => command("vote", { ballot: id, token });

const head = ({ label, letter, kind, chosen }, title) => [
  h("div.row", {}, label && letter && h("span.letter", {}, letter), h("h2", { dir: "auto" }, title), chosen && h("span.badge", {}, "Your vote")),
  kind && h("p.quiet", {}, kind),
];

function part(role, { made, failure, unavailable }, lack, title) {
  if (failure) {
    return h("p.problem", {}, h("span", {}, h("b", {}, unavailable ? `No ${NOUNS[role]}: its model could not be run. ` : `The ${NOUNS[role]} failed. `), failure,
      !unavailable && " That is its result for this step."));
  }
  if (!made) return h("p.quiet.lack", {}, h("b", {}, `${capital(NOUNS[role])}: `), lack);
  if (role === "picture") return h("img", { src: made, alt: `The picture of ${title}` });
  if (role === "speech") return h("audio", { src: made, controls: true, preload: "metadata", "aria-label": `${title}, read aloud` });
  return h("p.words", { dir: "auto", tabindex: 0 }, made);
}

const finding = ({ why, quote, earlier_quote }) => h("div.finding", {}, h("p", {}, why),
  quote && h("blockquote", { dir: "auto" }, quote),
  earlier_quote && h("blockquote", { dir: "auto" }, h("span.quiet", {}, "Earlier: "), earlier_quote));

const meters = (page) => [
  h("h3", {}, "Meters"),
  Object.keys(QUESTIONS).map((name) => {
    const { value, level, evidence, findings } = page.meters[name];
    return gauge(name, value, level, evidence, findings.map(finding));
  }),
  page.marks.map(({ judge, mean, marks, unjudged, competes }) => h("div.meter", { class: mean === null && "unjudged" },
    folded(`marks of ${judge}`,
      h("summary", {}, h("span.gap", {}, `Marked by ${judge}`, competes && h("span.badge.flag", {}, "also a contestant")),
        h("span.value", {}, mean === null ? "not judged" : `${mean.toFixed(1)} of 10`)),
      unjudged && h("p", {}, unjudged),
      Object.entries(marks).map(([name, { value, reason }]) => h("p", { dir: "auto" }, h("b", {}, `${capital(name)}: ${value}. `), reason))))),
];

const costs = ({ parts }) => [
  h("h3", {}, "Made by, and what it cost"),
  Object.entries(parts).filter(([, { made, failure }]) => made || failure).map(([role, { models, spent, shared, unavailable, unusable, stand_ins }]) => h("div", { "data-cost": role },
    h("p", {}, h("b", {}, `${capital(NOUNS[role])}: `), models.join(", ") || "your own", stand_ins.length > 0 && h("span.badge.flag", {}, "stand-in")),
    stand_ins.map((why) => h("p.quiet", {}, `In place of ${why}.`)),
    models.length > 0 && h("p.quiet", {}, `${capital(spent)}.`, shared && !unavailable && " It has no time here.",
      unusable > 0 && ` ${counted(unusable, "answer")} could not be used.`))),
];

function adopt({ id, trial, voices_vary, columns: all }, { lineup, label }) {
  const run = (recast) => command("adopt_column", { comparison: id, trial, lineup, recast });
  if (!voices_vary) return run(false);
  const earlier = all.find(({ adopted }) => adopted)?.adopted;
  const recast = h("input", { type: "checkbox" });
  const box = dialog(`Adopt ${label}`, null, h("div.stack", {},
    h("p", {}, `Its words, picture and sound ${earlier ? `take the place of ${unit()} ${earlier}` : `become the next ${unit()}`}. Undo takes it back.`),
    h("label.tick", {}, recast, "Take its voices for the whole story"),
    h("p.quiet", {}, `Otherwise everyone who has a voice keeps it on the other ${unit()}s.`),
    h("div.row", {}, button("Adopt", () => (box.close(), run(recast.checked)), { class: "main" }), button("Cancel", () => box.close()))));
}
