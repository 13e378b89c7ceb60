// What the Cast & world and Continuity tabs both say: pages that wait, and a way back from the last change.
import { working } from "./composer.js";
import { button, counted, h, patch } from "./dom.js";
import { command, state, unit } from "./store.js";

export function waitingPages(box, count, problem, lacking, label) {
  const job = state.jobs.find((job) => !job.page);
  const total = state.view.story?.length;
  patch(box, [count, total, problem, job && [job.label, job.done]], () => count > 0 && h(problem && !job ? "div.problem" : "div.notice", {},
    job
      ? [h("div.progress", { role: "status" }, working(job.unit === "bytes" ? job : { label: job.label, done: total - count, total })),
        button("Stop", () => command("cancel"))]
      : [h("span", {}, `${counted(count, unit())} ${count === 1 ? "is" : "are"} ${lacking} ${problem ?? ""}`),
        button(problem ? "Try again" : label, () => command("read_world"), { class: "main" })]));
}

export function lastChange(box, pattern, consequence = "") {
  const { undo } = state.view;
  patch(box, undo, () => pattern.test(undo) && h("p.notice", {},
    h("span", {}, `Last change: ${undo}. ${consequence}`), button("Undo", () => command("undo", { page: null }))));
}
