// The Health tab: nine measures across the episodes, and where the story drifts from its earlier pages.
import { button, counted, field, h, patch, select, svg } from "./dom.js";
import { command, set, state, subscribe, unsent, visit } from "./store.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 112, 34, 292, 14, 94];
const MOST_DOTS = 60;
const figure = (value) => (value === null ? "unjudged" : value.toFixed(3));

export function health(root) {
  const [choices, notes, measures, drift] = [h("div.row.end"), h("div.stack"), h("div.measures"), h("aside", { "aria-label": "Drift" })];
  root.append(h("div.stack.top", {}, choices, notes), measures, drift);
  let answered, tabled;
  const picked = new Map();
  const pick = (number) => (picked.set(state.story, number), set({}));
  const compare = (other) => (unsent.set(`reference of ${state.story}`, other), (answered = null), set({}));
  const asked = () => ({ against: unsent.get(`reference of ${state.story}`), episode: picked.get(state.story) });

  function draw({ view, jobs, story }) {
    const [report, { against }] = [answered?.story === story && answered, asked()];
    const others = view.stories.filter(({ id }) => id !== story);
    const ready = report?.episodes?.length > 0 && report;
    patch(choices, [story, others, against, tabled, ready && ready.episodes.map(({ name }) => name), ready && ready.chosen.number], () => story && [
      ready && [
        field("Evidence for", select("episode", ready.episodes.map(({ number, name }) => [number, name]), ready.chosen.number, { onchange: (event) => pick(+event.target.value) })),
        button("Turn to it", () => visit(answered.chosen.page)),
      ],
      field("Compare with", select("against", [["", "Its own earlier pages"], ...others.map(({ id, title }) => [id, title])], against ?? "", { onchange: (event) => compare(event.target.value || null) })),
      h("span.gap"),
      ready && button(tabled ? "Show as plots" : "Show as a table", () => ((tabled = !tabled), set({}))),
    ]);
    const unchecked = ready ? ready.episodes.reduce((sum, each) => sum + each.unchecked, 0) : 0;
    patch(notes, [story, Boolean(report), report?.error, report?.note, unchecked, jobs.length > 0], () => [
      !report && h("p.quiet", { role: "status" }, story ? "Measuring…" : "There is nothing to measure yet. Start a story, or import one."),
      report?.error && h("p.problem", {}, report.error),
      report?.note && h("p.quiet", {}, report.note),
      unchecked > 0 && h("p.notice", {}, `Rules, order and threads wait for ${counted(unchecked, unit())} to be read and checked.`,
        jobs.length > 0 ? button("Stop", () => command("cancel")) : button("Check them", () => command("check_health"))),
    ]);
    patch(measures, [ready, tabled], () => ready && (tabled ? table(ready, pick) : Object.keys(ready.metrics).map((name) => card(ready, name, pick))));
    patch(drift, ready && [ready.drift, ready.chosen.number], () => ready && callOuts(ready));
  }

  subscribe(root, "health", asked, (answer) => {
    answered = { ...answer, story: state.story };
    draw(state);
    const marked = drift.querySelector(".chosen");
    if (picked.has(state.story) && marked) drift.scrollTop = marked.offsetTop - 30;
  });
  return draw;
}

const unit = () => (state.view.story.form === "drama" ? "scene" : "page");
const drifts = ({ drift }, number, name) => drift.some((each) => each.episode === number && each.metric === name);

const quotation = ({ text, label, page, line, number }) => h("blockquote", {},
  h("span.quiet", {}, label, number && button(`${unit()} ${number}`, () => visit(page, line), { class: "chip", "aria-label": `Turn to ${unit()} ${number}` })),
  h("p", { dir: "auto" }, text));

function card(report, name, pick) {
  const [metric, { value, evidence, quotes }] = [report.metrics[name], report.chosen.measures[name]];
  return h("section.card", { "aria-label": metric.title },
    h("h2", {}, metric.title),
    h("p.quiet", {}, `${metric.unit}. ${metric.better === "higher" ? "Higher" : "Lower"} is better.`),
    plot(report, name, pick),
    h("p.evidence", {}, h("b", { class: value === null && "quiet" }, value === null ? "Unjudged." : figure(value)), value === null ? " " : " · ", evidence),
    quotes.length > 0 && h("details", {}, h("summary.quiet", {}, "Passages"), quotes.map(quotation)));
}

function plot(report, name, pick) {
  const { episodes, chosen, metrics } = report;
  const values = episodes.map(({ measures }) => measures[name]);
  const judged = values.filter((value) => value !== null);
  const low = Math.floor(100 * Math.min(metrics[name].scale[0], ...judged)) / 100;
  const high = Math.ceil(100 * Math.max(metrics[name].scale[1], ...judged)) / 100;
  const step = (RIGHT - LEFT) / values.length;
  const x = (index) => LEFT + step * (index + 0.5);
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const missing = (index) => (values[index] ?? null) === null;
  const label = (text, at, height, anchor) => svg("text", { x: at, y: height, "text-anchor": anchor }, String(text));
  const summary = `${metrics[name].title}: ${judged.length} of ${values.length} judged. The table has the figures.`;
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
    [low, high].map((value) => [svg("path.rule", { d: `M${LEFT} ${y(value)}H${RIGHT}` }), label(value, LEFT - 5, y(value) + 3, "end")]),
    label(episodes[0].short, LEFT, HEIGHT - 4, "start"),
    values.length > 1 && label(episodes.at(-1).short, RIGHT, HEIGHT - 4, "end"),
    judged.length ? svg("path.now", { d: `M${x(chosen.number - 1)} ${TOP}V${BOTTOM}` }) : label("Unjudged throughout", (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2 + 3, "middle"),
    svg("path.trace", { d: values.map((value, index) => (missing(index) ? "" : `${missing(index - 1) ? "M" : "L"}${x(index)} ${y(value)}`)).join("") }),
    episodes.map(({ number, name: title }, index) => [
      !missing(index) && (values.length <= MOST_DOTS || number === chosen.number || (missing(index - 1) && missing(index + 1)))
        && svg("circle", { cx: x(index), cy: y(values[index]), r: number === chosen.number ? 3.5 : 1.8 }),
      drifts(report, number, name) && svg("path.flag", { d: `M${x(index)} 3l4.5 8h-9z` }),
      svg("rect", { x: x(index) - step / 2, y: 0, width: step, height: BOTTOM, onclick: () => pick(number) }, svg("title", {}, `${title}: ${figure(values[index])}`)),
    ]));
}

const table = (report, pick) => h("div.sheet", { tabindex: 0 }, h("table", {},
  h("thead", {}, h("tr", {}, h("td"), Object.values(report.metrics).map(({ title }) => h("th", { scope: "col" }, title)))),
  h("tbody", {}, report.episodes.map(({ number, name, page, measures }) => h("tr", {},
    h("th", { scope: "row" }, button(name, () => (pick(number), visit(page)), { title: "Turn to it" })),
    Object.entries(measures).map(([metric, value]) =>
      h("td", { class: value === null && "quiet" }, figure(value), drifts(report, number, metric) && h("span.error", { role: "img", "aria-label": "drift" }, " ▲"))))))));

const callOuts = ({ drift, metrics, episodes, chosen }) => [
  h("h3", {}, drift.length ? `Drift: ${counted(drift.length, "call-out")}` : "Drift"),
  !drift.length && h("p.quiet", {}, "None was found in what could be judged. Voices, subjects, mood, motifs and threads are set against the story’s own earlier pages."),
  drift.toReversed().map(({ episode, metric, why, quotes }) => h("article.card", { class: episode === chosen.number && "chosen", "aria-label": metrics[metric].title },
    h("p.quiet", {}, h("span.error", { "aria-hidden": "true" }, "▲ "), episodes[episode - 1].name), h("p", {}, why), quotes.map(quotation))),
];
