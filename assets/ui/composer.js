// Where the author says what happens next, and keeps or drops the answer.
import { button, form, h, patch } from "./dom.js";
import { inRoom } from "./room.js";
import { ideasRow } from "./ideas.js";
import { command, set, state, unsent } from "./store.js";
import { askForEpisode, assignment, mannerChoice } from "./unattended.js";

export function composer(root) {
  const [progress, actions, ideas, place] = ["progress", "actions", "ideas", "place"].map((name) => h(`div.${name}`));
  progress.setAttribute("role", "status");
  const keepTyped = () => story && unsent.set(`typed ${story}`, { text: typed.value, own: own.checked });
  const typed = h("textarea", { id: "direction", rows: 2, dir: "auto", oninput: keepTyped });
  const own = h("input", { type: "checkbox", onchange: () => (keepTyped(), set({})) });
  const label = h("label", { for: "direction" });
  const make = h("button.main");
  const [manner, unfinished] = [h("div"), h("div.assignment")];
  const whole = button("Whole episode…", () => askForEpisode(typed.value, () => ((typed.value = ""), keepTyped())));
  const drawAssignment = assignment(unfinished);
  const showIdeas = ideasRow(ideas, (idea) => ((typed.value = idea), keepTyped(), typed.focus()));
  let story;

  const submit = async () => {
    const { page } = state.view;
    const sent = typed.value;
    const answer = await command("draft", {
      direction: own.checked ? "" : sent,
      words: own.checked ? sent : null,
      before: state.before?.id ?? null,
      keep: page?.draft && page.lines ? page.id : null,
    });
    if (answer.error) return;
    if (typed.value === sent) typed.value = "";
    keepTyped();
    set({ before: null });
  };
  const asking = form(submit,
    h("div.row", {}, label, place, h("span.gap"), manner, h("label.tick", {}, own, "Use my own words")),
    h("div.row.ask", {}, typed, make, whole), ideas);
  typed.onkeydown = (event) => {
    const sends = event.key === "Enter" && !event.isComposing && (own.checked ? event.ctrlKey || event.metaKey : !event.shiftKey);
    if (sends) event.preventDefault();
    if (sends && !make.disabled) asking.requestSubmit();
  };
  root.append(h("div.row.status", {}, progress, actions), unfinished, asking);

  return ({ view, jobs, comparing, before }) => {
    root.hidden = !view.story;
    if (story !== view.story?.id) {
      // What was typed before any story had loaded is meant for the first one that does.
      const early = story ? {} : { text: typed.value, own: own.checked };
      story = view.story?.id;
      state.before = before = null;
      const kept = unsent.get(`typed ${story}`);
      [typed.value, own.checked] = [[kept?.text, early.text].filter(Boolean).join("\n"), Boolean(early.own || kept?.own)];
      keepTyped();
    }
    const { page } = view;
    const job = jobs.find((job) => job.label) ?? jobs[0];
    label.textContent = own.checked ? "Your words, exactly as they will be printed" : "What happens next?";
    typed.placeholder = own.checked ? "" : "Or leave this empty, and the writer decides.";
    typed.rows = own.checked ? 4 : 2;
    make.textContent = page?.draft && page.lines ? "Keep and make next" : "Make";
    make.disabled = Boolean(page?.draft && !page.lines && jobs.some((job) => job.page === page.id));
    asking.hidden = inRoom(view) && state.adding !== page.id;
    manner.hidden = own.checked;
    whole.hidden = own.checked || view.story?.form !== "drama";
    patch(manner, view.manner, () => mannerChoice(view.manner));
    drawAssignment(view);
    const work = job?.label || !comparing.length ? job : { label: job ? "Waiting for a comparison to finish a part" : "Comparing models, on the Compare tab" };
    patch(progress, work && [work.label, work.done, work.total], () => work && working(work));
    patch(actions, [page?.id, page?.draft, Boolean(page?.lines), view.undo, view.redo, Boolean(job), view.room?.state], () => choices(view, job));
    patch(place, before, () => before && button(`Before ${view.story.form === "drama" ? "scene" : "page"} ${before.number} ×`, () => set({ before: null }), { class: "chip" }));
    showIdeas(state, own.checked);
  };
}

export function working({ label = "Waiting its turn", done, total, unit }) {
  const megabytes = (bytes) => Math.round(bytes / 1e6).toLocaleString();
  const bar = h("progress", { "aria-label": "Progress" });
  if (total) Object.assign(bar, { max: total, value: done });
  return [bar, h("span", {}, unit === "bytes" ? `${label}: ${megabytes(done)} of ${megabytes(total)} MB` : `${label}…`)];
}

function choices(view, job) {
  const { page, undo, redo } = view;
  const run = (name) => () => command(name, { page: page?.id ?? null });
  if (inRoom(view)) return button("Discard", run("discard"));
  return [
    job && button("Stop", () => command("cancel")),
    page?.draft && [
      button("Keep", run("keep"), { class: "main", disabled: !page.lines }),
      button("Again", run("again"), { disabled: !page.lines }),
      button("Discard", run("discard")),
    ],
    button("Undo", run("undo"), { disabled: !undo, title: undo && `Undo: ${undo}` }),
    button("Redo", run("redo"), { disabled: !redo, title: redo && `Redo: ${redo}` }),
  ];
}
