// Three ideas under the question. A capable writer betters them while nothing else is being made.
import { button, h, patch } from "./dom.js";
import { ask, set } from "./store.js";

export function ideasRow(box, choose) {
  let asked;
  return ({ view, jobs, comparing, thinking }, hidden) => {
    const more = () => (set({ thinking: true }), ask("better_ideas", { draft: view.more_ideas.draft }));
    if (view.more_ideas?.ask && view.more_ideas.ask !== asked && !jobs.length && !comparing.length && !hidden) {
      asked = view.more_ideas.ask;
      queueMicrotask(more);
    }
    patch(box, [view.ideas, view.capable, view.more_ideas, hidden, thinking, jobs.length > 0], () => !hidden && (view.ideas?.length > 0 || view.capable) && [
      h("span.quiet", {}, "Ideas"),
      view.ideas.map((idea) => button(idea, () => choose(idea), { class: "chip", dir: "auto" })),
      view.capable && button(thinking ? "Thinking…" : "Other ideas", more, { class: "more", disabled: thinking || jobs.length > 0 }),
    ]);
  };
}
