// The Compare tab: this story's comparisons, and the one on show.
import { columns, vote } from "./columns.js";
import { working } from "./composer.js";
import { button, capital, counted, dialog, field, form, h, patch, select } from "./dom.js";
import { downloadList } from "./downloads.js";
import { judgePickers, lineups, listed, MAKERS } from "./lineups.js";
import { leaderboard, summary } from "./standings.js";
import { command, set, state, subscribe, unit, unsent, visit } from "./store.js";

const NEW = "new";
const [MORE_DIRECTIONS, SEEDS, SEEDS_ALONE] = [3, 2, 6];
const when = (at) => new Date(at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const short = (text, most = 60) => (text.length > most ? `${text.slice(0, most)}…` : text);
const asked = ({ direction, words }) => (words === null ? direction || "The writer decides" : `Your words: ${words}`);

export function compare(root) {
  const [bar, notes, setUp, about, steps, grid] = [h("div.row.bar"), h("div.stack"), h("section.card"), h("div.stack"), h("div.stack"), h("div.columns")];
  const [progress, below, figures, again, saved, board] = [h("div"), h("div.stack"), h("div"), h("div"), h("div.downloads"), h("div")];
  const results = h("div.stack.results", {}, about, saved, progress, steps, grid, below, figures, again);
  root.append(bar, notes, setUp, results, board);
  const [drawSetUp, drawColumns] = [lineups(setUp), columns(grid)];
  setUp.tabIndex = steps.tabIndex = -1;
  let answered, choices, story;

  // A button that has done its work is gone, and the keyboard goes on from what took its place.
  function draw(now) {
    const held = root.contains(document.activeElement);
    redraw(now);
    if (held && !(root.contains(document.activeElement) && document.activeElement.offsetWidth)) {
      (results.hidden ? setUp : steps.querySelector(".main") ?? steps).focus();
    }
  }

  function redraw({ comparing, adoption, used, saving }) {
    if (story !== state.story) {
      [story, answered, choices] = [state.story, null, null];
      Object.assign(state, { comparison: null, trial: null, adoption: null, used: null }, unsent.get(`compared ${story}`));
    }
    if (answered) unsent.set(`compared ${story}`, { comparison: state.comparison, trial: state.trial });
    const shown = choices?.models && state.comparison !== NEW && answered?.shown;
    const error = answered?.error ?? choices?.error;
    const ready = answered?.comparisons && choices?.models;
    patch(notes, [story, error, Boolean(ready)], () => (error ? h("p.problem", {}, error)
      : !ready && h("p.quiet", { role: "status" }, story ? "Loading…" : "Models are compared on a step of a story. Start a story, or import one, and come back.")));
    patch(bar, [ready && answered.comparisons, shown && shown.id], () => ready && answered.comparisons.length > 0 && chooser(answered.comparisons, shown));
    [setUp.hidden, results.hidden] = [!ready || Boolean(shown), !shown];
    if (!setUp.hidden) drawSetUp(choices);
    patch(board, ready && answered.leaderboard, () => ready && answered.leaderboard && leaderboard(answered.leaderboard));
    if (!shown) return drawColumns({});

    const job = comparing.find(({ comparison }) => comparison === shown.id);
    const { id, veiled, running, finished, unrun } = shown;
    results.dataset.state = running ? "running" : finished ? "finished" : "stopped";
    patch(about, [id, shown.varied, shown.pages, shown.flags, shown.judges, shown.to_vote > 0, veiled, running, saving, choices.judges], () => heading(shown, choices, saving));
    patch(progress, [id, finished, running, unrun, job && [job.label, job.done, job.total]], () => (job
      ? h("div.notice", {}, h("div.progress", { role: "status" }, working(job)), button("Cancel", () => command("stop_comparison", { comparison: id })))
      : !running && (!finished || unrun.length > 0) && h("p.notice", {},
        h("span", {}, finished ? `Could not be run: ${listed(unrun)}. That is not counted as a loss. Put the cause right, and only what is missing will be made.` : "Some of it is still to be made or judged. What was made is kept."),
        button(finished ? "Try again" : "Go on", () => command("resume_comparison", { comparison: id }), { class: "main" }))));
    patch(steps, [id, shown.trial, shown.trials, shown.ballot?.id, shown.ballot?.blind, shown.vote, shown.next], () => step(shown));
    drawColumns(shown, choices.profiles[""]);
    const adopted = adoption?.comparison === id && shown.columns?.some(({ adopted }) => adopted) && adoption;
    patch(below, [id, shown.ballot?.id, adopted, used], () => [
      shown.ballot && h("div.row.tie", {}, button("It’s a tie", () => vote(shown.ballot, null))),
      adopted && h("div.notice", { role: "status" }, h("span", {}, ["It is in the story now.", ...adopted.notes].join(" ")), button("Turn to it", () => visit(adopted.page))),
      used?.comparison === id && !shown.ballot && h("p.notice", { role: "status" }, [...used.notes, "“Stop using”, on the Models tab, takes that back."].join(" ")),
    ]);
    patch(figures, shown.summary, () => shown.summary && summary(shown.summary));
    patch(again, [id, shown.trials.length, running, choices.directions], () => !running && repeating(shown, choices));
    patch(saved, shown.downloads, () => downloadList(shown.downloads));
  }

  // Models are added and removed on another tab, which changes nothing in the story.
  let absences = 0;
  new ResizeObserver(() => root.offsetWidth || absences++).observe(root);
  subscribe(root, "compare_choices", () => ({}), (answer) => ((choices = answer), draw(state)), () => absences, () => state.comparing.length > 0);
  subscribe(root, "comparisons", () => ({ comparison: state.comparison ?? null, trial: state.trial ?? null }), (answer) => {
    answered = answer;
    // What is on show stays, even if a command starts another comparison or a step before it becomes ready.
    if (answer.shown && !state.comparison) state.comparison = answer.shown.id;
    draw(state);
  });
  return draw;
}

const turn = (comparison) => set({ comparison, trial: null });

const chooser = (comparisons, shown) => [
  select("comparison", [...(shown ? [] : [[NEW, `Earlier comparisons (${comparisons.length})`]]), ...comparisons.map((each) =>
    [each.id, `${each.labels?.join(" v ") ?? "Blind"} · ${short(asked(each), 40)} · ${when(each.at)}`])], shown?.id ?? NEW,
  { "aria-label": "Comparison", onchange: ({ target }) => turn(target.value) }),
  shown && button("New comparison", () => turn(NEW)),
];

function heading(shown, choices, saving) {
  const { id: comparison, varied, pages, veiled, running } = shown;
  const blind = (hide) => () => command("hide_names", { comparison, hide });
  async function save() {
    set({ saving: true });
    const { report } = await command("save_comparison", { comparison });
    set({ saving: false });
    if (report) h("a", { href: report.href, download: report.name }).click();
  }
  return [
    h("div.row", {},
      h("div.grow", {}, h("h2", {}, `${capital(listed(varied.map((role) => `${MAKERS[role].toLowerCase()}s`)))} compared`),
        h("p.quiet", {}, pages ? `From the story as it stood after ${unit()} ${pages}.` : "From the start of the story.",
          shown.trials[0].manner === "room" && " Written in the full room.")),
      veiled
        ? button("Show all names", blind(false), { title: "Votes on what you then see no longer count as blind." })
        : [shown.to_vote > 0 && button("Vote blind", blind(true)),
          button(saving ? "Saving…" : "Save report", save, { disabled: saving, title: "One HTML file with its media, and the figures as CSV and JSON" }),
          button("Judge again…", () => judgeAgain(shown, choices), { disabled: running })],
      button("Delete", () => remove(comparison), { disabled: running, "aria-label": "Delete the comparison" })),
    shown.flags.map((flag) => h("p.notice.flag", {}, flag)),
  ];
}

function step({ trial, trials, ballot, vote, next }) {
  const { seed, state: standing } = trials[trial];
  const go = (to) => set({ trial: to });
  const marks = { voted: " · voted", waiting: " · to vote on", unmade: " · not made yet" };
  return [
    h("div.row.step", {},
      trials.length > 1
        ? [button("‹", () => go(trial - 1), { disabled: !trial, "aria-label": "Step before" }),
          select("trial", trials.map((each, at) => [at, `${at + 1} of ${trials.length}: ${short(asked(each))} · seed ${each.seed}${marks[each.state] ?? ""}`]), trial,
            { "aria-label": "Step", onchange: ({ target }) => go(+target.value) }),
          button("›", () => go(trial + 1), { disabled: trial === trials.length - 1, "aria-label": "Step after" })]
        : h("p", { dir: "auto" }, h("i", {}, short(asked(trials[0]), trials[0].words === null ? 300 : 80)), h("span.quiet", {}, ` · seed ${seed}`))),
    standing === "unmade" && h("p.veil", {}, `The ${unit()}s appear together once all are made, so that their order gives nothing away.`),
    ballot && h("p.notice", {}, h("span", {}, h("b", {}, "Which is best? "),
      `Go by ${listed(ballot.varied.map((role) => ({ writer: "the words", picture: "the picture", speech: "the voices" })[role]))}. The order is shuffled, and the names show once you have voted.`,
      ballot.left_off > 0 && ` ${counted(ballot.left_off, "line-up")} could not make this step, and ${ballot.left_off > 1 ? "are" : "is"} left off.`,
      !ballot.blind && h("b", {}, " You have seen these with their names, so this vote stays off the leaderboard."))),
    (vote || next !== null) && !ballot && h("p.notice", { role: "status" },
      h("span", {}, vote ? [vote.winner ? `You voted for ${vote.winner}.` : "You called it a tie.", !vote.blind && " The names had been seen, so it is off the leaderboard."] : "Another step waits for your vote."),
      next !== null && button("Next vote", () => go(next), { class: "main" })),
  ];
}

function repeating({ id, trials, varied }, choices) {
  const [{ words, seed }] = trials;
  // The same words sound the same whatever the seed.
  if (words !== null && !varied.includes("picture")) return null;
  const had = [...new Set(trials.map(({ direction }) => direction))];
  const fresh = words === null ? choices.directions.filter((each) => !had.includes(each)).slice(0, MORE_DIRECTIONS) : [];
  const seen = new Set(trials.map((each) => each.seed)).size;
  const directions = h("textarea", { rows: 5, dir: "auto", value: fresh.join("\n"), oninput: () => count() });
  const seeds = h("input", { type: "number", min: 1, max: choices.most_steps, required: true, oninput: () => count(),
    value: fresh.length ? Math.max(seen, SEEDS) : Math.max(seen + SEEDS, SEEDS_ALONE) });
  const start = h("button.main");
  const wanted = () => ({
    directions: [...new Set([...had, ...directions.value.split("\n").map((each) => each.trim()).filter(Boolean)])],
    seeds: Array.from({ length: Math.min(+seeds.value, choices.most_steps + 1) }, (_, at) => (seed + at) % 2 ** 31),
  });
  function count() {
    const all = wanted();
    start.textContent = `Repeat over ${words === null ? `${counted(all.directions.length, "direction")} and ` : ""}${counted(all.seeds.length, "seed")}`;
  }
  count();
  return h("section.card.repeat", {}, form(() => command("repeat_comparison", { comparison: id, ...wanted() }),
    h("div.row", {}, h("div.grow", {}, h("h2", {}, trials.length > 1 ? "More steps narrow the intervals" : "One step can be luck"),
      h("p.quiet", {}, "Each line-up takes more steps from the same point in the story. What is made already is not made again.")), start),
    h("details", {}, h("summary.quiet", {}, words === null ? "Choose the directions and seeds" : "Choose the seeds"),
      h("div.row.top", {}, words === null && h("div.grow", {}, field("More directions, one a line", directions)), h("div.seed", {}, field("Seeds for each", seeds))))));
}

function judgeAgain({ id, judges }, choices) {
  const error = h("p.error", { role: "alert" });
  const box = dialog("Judge again", null, form(async (data) => {
    error.textContent = (await command("rejudge_comparison", { comparison: id, judges: data.getAll("judge").filter(Boolean) }, { quiet: true })).error ?? "";
    if (!error.textContent) box.close();
  }, h("p", {}, "Nothing is made again."), judgePickers(choices, judges), error,
  h("div.row", {}, h("button.main", {}, "Judge again"), button("Cancel", () => box.close()))));
}

function remove(comparison) {
  const box = dialog("Delete this comparison?", null, h("div.stack", {},
    h("p", {}, `Its ${unit()}s, figures and saved report go for good. Your votes stay, and so does anything that you adopted.`),
    h("div.row", {}, button("Delete", () => (box.close(), command("remove_comparison", { comparison })), { class: "main" }), button("Cancel", () => box.close()))));
}
