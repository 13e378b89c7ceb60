// The Models tab: every model by role, how it stands on this machine, and its last test.
import { working } from "./composer.js";
import { button, capital, h, patch, select } from "./dom.js";
import { addModel, removeModel } from "./model-dialogs.js";
import { ask, command, set, state } from "./store.js";

const BUSY_MS = 500;
const IDLE_MS = 3000;
const LARGE = 1e9;
const FILTERS = {
  "All models": () => true,
  Installed: (row) => row.installed,
  "In my profile": (row) => row.listed.length > 0,
  "Added by me": (row) => row.own,
};

export const terms = ({ name, terms }, then) => h("p.notice", {},
  h("span", {}, `${name} is not fetched until you accept `, h("a", { href: terms, target: "_blank", rel: "noreferrer" }, "its licence"), "."),
  button("I have read it, and accept", async () => (await command("accept_terms", { model: name })).error || then?.()));

export function models(root) {
  const [head, covered, groups, foot] = ["head", "covered", "groups", "foot"].map((name) => h(`div.${name}`));
  // Each model keeps its boxes, so that a sound that is playing outlives another's progress.
  const boxes = new Map();
  const opened = new Set();
  // A model that has been above its group's fold stays there, so that it never vanishes along with its news.
  const [prominent, unfolded] = [new Set(), new Set()];
  let [data, filter, turn] = [null, "All models", 0];
  let timer, said;
  root.append(head, covered, groups, foot);

  async function refresh() {
    clearTimeout(timer);
    if (!root.offsetWidth) return;
    const mine = ++turn;
    const answer = await ask("models");
    if (mine !== turn) return;
    timer = setTimeout(refresh, answer.busy ? BUSY_MS : IDLE_MS);
    if (!answer.error) (data = answer), draw();
  }

  async function act(name, details = {}) {
    const answer = await ask(name, details);
    set({ notice: answer.error });
    said = answer.notes && { model: details.model, notes: answer.notes };
    // What serves the story is drawn from the desk's own view.
    state.stamp = null;
    await refresh();
  }

  const start = (model, test) => (test && opened.add(model), act("start_model", { model, test }));

  async function added(model, test) {
    filter = "All models";
    await (test ? start(model, true) : refresh());
    boxes.get(model)?.whole.scrollIntoView({ block: "center" });
  }

  function draw() {
    const { fault, rows = [], machine, on_disk, shared, file } = data;
    patch(head, [fault, machine, on_disk, shared, filter], () => [
      h("div.row", {}, h("h2.gap", {}, "Models"), !fault && [
        select("filter", Object.keys(FILTERS), filter, { "aria-label": "Show", onchange: (event) => ((filter = event.target.value), draw()) }),
        button("Add a model", () => addModel(shared, added), { class: "main" })]),
      fault
        ? h("div.problem.fault", { role: "alert" }, h("b", {}, "The list of models cannot be read."), h("p", {}, fault),
          h("p", {}, "Mend the file and save it, and this tab will follow. Your stories are safe, but nothing can be made until then."))
        : [h("p.quiet", {}, [...machine, `Models on disk: ${on_disk}`].join(" · ")),
          h("p", {}, "Each role uses the first of its models that can be had, and downloads it when it is first needed. Any voice can be cast, under Cast & world.")],
    ]);
    const shown = rows.filter(FILTERS[filter]);
    shown.forEach(drawRow);
    rows.filter((row) => row.installed || row.own || row.first || (row.duty && row.serves.length)).forEach(({ name }) => prominent.add(name));
    patch(groups, [Boolean(fault), filter, shown.map((row) => [row.name, row.group, row.installed, prominent.has(row.name)])], () => shown.length
      ? [...new Set(shown.map(({ group }) => group))].map((title) => section(title, shown.filter(({ group }) => group === title)))
      : !fault && h("p.quiet", {}, "None yet."));
    const refused = rows.some((row) => row.refused);
    patch(foot, [refused, file], () => [
      refused && button("Ask the hub again next time", () => act("forget_refusals")),
      file && h("p.quiet", {}, `What you add or choose here is written to ${file}, which you can edit too.`),
    ]);
  }

  function section(title, rows) {
    const whole = ({ name }) => boxes.get(name).whole;
    const more = filter === "All models" ? rows.filter(({ name }) => !prominent.has(name)) : [];
    const above = rows.filter((row) => !more.includes(row)).sort((one, other) => other.installed - one.installed);
    return h("section", { "aria-label": title }, h("h3", {}, title), above.map(whole),
      more.length > 0 && h("details", { open: unfolded.has(title), ontoggle: ({ target }) => unfolded[target.open ? "add" : "delete"](title) },
        h("summary", {}, `${more.length} ${above.length ? "more " : ""}to download`), more.map(whole)));
  }

  function drawRow(row) {
    const { name, tested } = row;
    if (!boxes.has(name)) {
      const parts = { line: h("div.line"), news: h("div.news"), result: h("div.result") };
      boxes.set(name, { ...parts, whole: h("article", { "aria-label": name }, Object.values(parts)) });
    }
    const { line, news, result } = boxes.get(name);
    const busy = data.busy?.model === name && data.busy;
    const [failed, notes] = [data.failed?.model === name && data.failed.fault, said?.model === name && said.notes];
    const open = opened.has(name) && !busy && tested;
    patch(line, [row, Boolean(data.busy), Boolean(open), data.shared], () => summary(row, open));
    patch(news, [Boolean(busy), failed, notes, row.terms], () => [
      busy && h("div.row", {}, h("div.progress", { role: "status" }), button("Cancel", () => (opened.delete(name), act("cancel_model")))),
      failed && h("p.problem", { role: "alert" }, failed),
      notes && h("p.notice", { role: "status" }, notes.join(" ")),
      row.terms && terms(row, refresh),
    ]);
    if (busy) patch(news.querySelector(".progress"), busy, () => working(busy));
    patch(result, open, () => {
      if (open) ask("model_test", { model: name }).then(({ samples = [] }) => result.drawn === JSON.stringify(open) && result.replaceChildren(...samples.map(sample)));
    });
  }

  function summary(row, open) {
    const { name, tested } = row;
    const action = (label, onclick, more) => button(label, onclick, { "aria-label": `${label} ${name}`, ...more });
    const waits = { disabled: Boolean(data.busy || row.terms) };
    const serves = row.serves.length === row.roles.length;
    const removable = !data.shared && (row.own || (row.place === "hub" && row.bytes_on_disk > 0));
    return [
      h("div", {}, h("b", {}, name), " ",
        row.duty && h("span.badge", { class: row.installed && row.serves.length > 0 && "serves" }, row.duty),
        row.own && h("span.badge", {}, "Yours"),
        h("p.quiet", {}, row.source)),
      h("div", {}, capital(row.gives)),
      h("div", {}, row.licence === "unknown" ? "Licence unknown" : capital(row.licence), h("p.quiet", { class: !row.commercial && "unsold" }, row.selling)),
      h("div", {}, h("span", { class: row.installed && "here" }, row.standing),
        h("p.quiet", { class: row.obstacle && "unsold" }, row.obstacle ? capital(row.obstacle) : row.memory_gb > 0 && `Needs ${row.memory_gb} GB of memory`)),
      h("div.actions", {},
        tested && button(tested.works ? "✓ Works" : "✕ Failed", () => (opened.delete(name) || opened.add(name), draw()), {
          class: tested.works ? "passed" : "failed", "aria-expanded": String(Boolean(open)), title: `Tested ${new Date(tested.at * 1000).toLocaleString()}`,
        }),
        row.place === "hub" && !row.installed && action("Download", () => start(name, false), waits),
        action("Test", () => (row.bytes_to_download < LARGE || row.obstacle || confirm(`${name} has ${row.standing} first. Go on?`)) && start(name, true), waits),
        !serves && !(row.first && (row.obstacle || row.terms)) && action("Use", () => act("use_model", { model: name }), { title: "Put it first for its role in your profile" }),
        row.first && action("Stop using", () => act("use_model", { model: name, undo: true }), { title: "Put it back where it was" }),
        removable && action("Remove", () => removeModel(row, refresh), { disabled: Boolean(data.busy) })),
    ];
  }

  new ResizeObserver(() => root.offsetWidth !== root.wide && ((root.wide = root.offsetWidth), refresh())).observe(root);
  return ({ view: { coverage } }) => patch(covered, coverage, () => coverage && h("details", { open: coverage.language !== "English" },
    h("summary", {}, `What serves this story, in ${coverage.language}`), coverage.parts.map((part) => h("p", {}, part))));
}

const sample = ({ role, fault, asked, words, picture, sound, cost }, _, all) => fault
  ? h("p.problem", { role: "alert" }, all.length > 1 && `${capital(role)}: `, fault)
  : h("div.sample", {},
    h("p.quiet", { dir: "auto" }, asked),
    words && h("blockquote", { dir: "auto" }, words),
    picture && h("img", { src: picture, alt: asked }),
    sound && h("audio", { src: sound, controls: true, "aria-label": asked }),
    h("p.cost", {}, cost));
