// The dialog that goes through the lines whose speaker is a guess.
import { button, dialog, h, select } from "./dom.js";
import { ask, command, set, state, watch } from "./store.js";

const SHORTLIST = 5;
let showProgress;
watch(({ jobs }) => showProgress?.(jobs.find((job) => job.label === "Asking who speaks") ?? jobs.find((job) => job.label && !job.page)));

export const doubtsButton = () => button("Who speaks?", () => reviewDoubts(), { title: "Go through the lines whose speaker is a guess" });

// From the first doubt on `page`, if one is given.
export async function reviewDoubts(page) {
  let { doubts, error } = await ask("doubts");
  if (error) return set({ notice: error });
  let at = Math.max(0, doubts.findIndex((doubt) => doubt.page === page));
  let settled = 0;
  const [body, news] = [h("div.stack"), h("p", { role: "status" })];
  const box = dialog("Who speaks?", () => (showProgress = null), body);
  box.classList.add("doubts");
  const close = () => button("Close", () => box.close());
  const say = (text, fault) => Object.assign(news, { textContent: text ?? "", className: fault ? "error" : "quiet" });

  async function change(name, details) {
    body.inert = true;
    const answer = await command(name, details, { quiet: true });
    body.inert = false;
    say(answer.error, true);
    return answer;
  }

  async function settle(speaker) {
    const answer = await change("settle", { doubt: doubts[at], speaker });
    if (answer.error) return reload();
    doubts.splice(at, 1);
    settled += 1;
    draw();
  }

  async function undo() {
    await change("undo", { page: null });
    settled -= 1;
    reload((fresh) => fresh.findIndex((doubt) => !doubts.some(({ lines }) => lines[0] === doubt.lines[0])));
  }

  async function reload(place = () => at) {
    const fresh = (await ask("doubts")).doubts ?? doubts;
    [at, doubts] = [Math.max(0, place(fresh)), fresh];
    draw();
  }

  async function askWriter() {
    const [bar, label] = [h("progress"), h("span.quiet.gap", {}, "Starting the writer…")];
    showProgress = (job) => job && ((label.textContent = job.label), job.total && Object.assign(bar, { max: job.total, value: job.done }));
    body.replaceChildren(h("div.row", {}, bar, label, button("Stop", () => command("cancel"))));
    const before = doubts.length;
    const answer = await command("ask_who_speaks", {}, { quiet: true });
    doubts = (await ask("doubts")).doubts ?? doubts;
    [showProgress, at] = [null, 0];
    settled += doubts.length < before;
    say(`${answer.error ?? ""} The writer settled ${before - doubts.length} of ${before}.`, answer.error);
    draw();
  }

  async function draw() {
    const undoing = settled > 0 && button("Undo", undo);
    if (!doubts.length) return body.replaceChildren(h("p", {}, "No line’s speaker is in doubt."), news, h("div.row", {}, undoing, close()));
    const doubt = doubts[(at = (at + doubts.length) % doubts.length)];
    const { number, lines = [], about = [], error } = await ask("doubt", { doubt });
    if (doubt !== doubts[at]) return;
    if (error) say(error, true);
    const names = new Map([...state.view.cast.members.map(({ id, name }) => [id, name]).sort((a, b) => a[1].localeCompare(b[1])), ["narrator", "The narrator"]]);
    const guess = lines.find(({ id }) => id === doubt.lines[0])?.speaker ?? "narrator";
    const choices = [...new Set([guess, ...about])].filter((id) => names.has(id)).slice(0, SHORTLIST)
      .map((id) => button(names.get(id), () => settle(id), { class: id === guess && "main" }));
    const passage = h("p.passage", { dir: "auto", lang: state.view.story.language }, lines.map((line) => doubt.lines.includes(line.id)
      ? [h("mark", {}, line.text.trimEnd()), line.text.slice(line.text.trimEnd().length)]
      : [names.has(line.speaker) && h("small", {}, `${names.get(line.speaker)}${line.doubtful ? "?" : ""}`), line.text]));
    body.replaceChildren(
      h("p.quiet", {}, `${at + 1} of ${doubts.length}, on ${state.view.story.form === "drama" ? "scene" : "page"} ${number}. Who says the marked words? The first name is the guess.`),
      passage,
      h("div.row", {}, choices, select("speaker", [["", "Someone else…"], ...names], "", { "aria-label": "Someone else", onchange: (event) => settle(event.target.value) })),
      news,
      h("div.row", {}, button("Back", () => (at--, draw())), button("Skip", () => (at++, draw())), undoing, h("span.gap"), button("Ask the writer to settle them", askWriter), close()));
    passage.querySelector("mark")?.scrollIntoView({ block: "center" });
    choices[0]?.focus({ preventScroll: true });
  }
  draw();
}
