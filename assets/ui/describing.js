// The light table's description of a picture, for readers who cannot see it.
import { button, field, form, h, patch } from "./dom.js";
import { ask, unsent } from "./store.js";

const WHOSE = {
  author: "These are your words.",
  manuscript: "This came with the picture, from its manuscript.",
  writer: "A writer that sees wrote this. Check it against the picture.",
  plan: "This was composed from what the illustrator was asked to draw.",
};

export function describing(box, table) {
  function described(take, { id, sees }) {
    const key = `description ${take.id}`;
    const words = h("textarea", { rows: 6, dir: "auto", maxlength: 1000, value: unsent.get(key) ?? take.description ?? "", oninput: () => unsent.set(key, words.value) });
    const suggestion = h("div.stack", { role: "status" });
    const save = async (text) => {
      unsent.set(key, null);
      if ((await table.run("describe_picture", { take: take.id, text })).error) words.oninput();
    };
    const askWriter = async ({ target }) => {
      target.disabled = true;
      const { text, model } = table.said(await ask("suggest_description", { page: id, take: take.id }));
      target.disabled = false;
      if (text) suggestion.replaceChildren(h("blockquote", { dir: "auto" }, text),
        h("div.row", {}, button("Use these words", () => ((words.value = text), words.oninput(), words.focus())), h("span.quiet", {}, `By ${model}. Check them against the picture.`)));
    };
    return form(() => save(words.value),
      take.description_outdated && h("div.notice", {}, h("span", {}, "This was written for an earlier picture."), button("It still fits", () => save(take.description))),
      field("For a reader who cannot see the picture", words),
      h("p.quiet", {}, WHOSE[take.described_by] ?? "It has no description yet. Say who is in it, what they are doing, and where."),
      h("div.row", {},
        h("button.main", {}, "Save"),
        sees && button("Ask the writer", askWriter),
        take.described_by === "author" && button("Drop my words", () => save(""))),
      suggestion);
  }

  return (data, take) => patch(box, take && [take.id, take.description, take.described_by, take.description_outdated], () => take
    ? [h("div.large-picture", {}, h("img", { src: take.src, alt: "" })), described(take, data)]
    : h("p.quiet", {}, "There is no picture to describe yet."));
}
