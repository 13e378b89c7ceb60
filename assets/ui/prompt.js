// Folded away under a page: the prompt that its picture was and will be made from, and the author's own in its place.
import { button, capital, field, form, h, patch } from "./dom.js";
import { command, set, state, subscribe, unit } from "./store.js";

const CALLED = { style: "The style", previous: "The last picture" };

export function prompt(root) {
  const [before, wording, given] = [h("div"), h("div"), h("div.given")];
  const body = h("div.stack", { hidden: true }, before, wording, given);
  root.append(h("details.prompt", { ontoggle: ({ target }) => (body.hidden = !target.open) }, h("summary.quiet", {}, "The picture’s prompt"), body));
  subscribe(body, "prompt", () => ({ page: state.page }), (answer) => answer.error || set({ prompt: answer }));

  return ({ page, story }) => {
    const { prompt } = state;
    root.hidden = !page?.lines || (story.form === "drama" && !page.picture);
    const known = prompt && prompt.id === page?.id && prompt;
    patch(before, known && [known.was, known.will, known.heeded], () => known && [
      !known.heeded && h("p.quiet", {}, `${capital(known.model)} draws from the plan, and reads no prompt. This is what an image model would be given.`),
      known.was && known.was !== known.will && h("p.quiet", { dir: "auto" }, h("b", {}, "Drawn from: "), known.was),
    ]);
    // What is being typed outlasts a change to the composed words.
    if (wording.typing !== page?.id) patch(wording, known && [known.id, known.will, known.own], () => known && editor(known, wording));
    patch(given, known && known.references, () => known && known.references.map(({ of, name, picture }) =>
      h("figure", {}, h("img", { src: picture, alt: "" }), h("figcaption.quiet", { dir: "auto" }, CALLED[of] ?? capital(name)))));
  };
}

function editor({ id, will, own }, box) {
  const error = h("p.error", { role: "alert" });
  const send = async (text) => {
    error.textContent = (await command("set_prompt", { page: id, text }, { quiet: true })).error ?? "";
    if (!error.textContent) (box.typing = box.drawn = null), set({});
  };
  const save = h("button", { disabled: true }, "Draw from these words");
  const typed = () => ((box.typing = id), (save.disabled = false));
  return form((data) => send(data.get("text")),
    field(own ? "Your own prompt" : `Composed from the ${unit()}’s plan, its sheets and the style`, h("textarea", { name: "text", rows: 4, value: will, dir: "auto", oninput: typed })),
    error, h("div.row", {}, save, own && button("Compose it again", () => send(""))));
}
