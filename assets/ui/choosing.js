// The light table's takes: side by side, with their scores and where each came from.
import { button, capital, fileButton, h, patch, select } from "./dom.js";
import { MARKS } from "./meters.js";
import { ask, set, state } from "./store.js";

const COUNTS = ["1", "2", "3", "4", "6", "8"];

export function choosing(box, table) {
  const [more, proof, grid] = [h("div.row.more"), h("div.proof"), h("div.take-grid")];
  const count = select("count", COUNTS, "3", { "aria-label": "How many takes" });
  const [large, revealed, unfolded] = [new Set(), new Set(), new Set()];
  const toggle = (ids, id) => (ids.delete(id) || ids.add(id), set({}));
  box.append(more, h("div.beside", {}, grid, proof));

  function card(take, data) {
    const covered = take.held && !take.shown && !revealed.has(take.id);
    const choose = (locked) => table.run("choose_picture", { take: take.id, locked });
    return h("figure.take-card", { class: large.has(take.id) && "large", "aria-label": `Take ${take.number}`, "aria-current": take.shown && "true" },
      covered
        ? h("div.blank.held", {}, h("b", {}, "Held back"), h("p", {}, take.held), button("Show it to me", () => toggle(revealed, take.id)))
        : h("img", { src: take.src, alt: take.description ?? "", loading: "lazy" }),
      h("figcaption", {},
        h("p", {}, h("b", {}, `Take ${take.number}`), " ", h("span.quiet", { dir: "auto" }, take.source)),
        take.held && !covered && h("p.error", {}, `Held back: ${take.held}`),
        Object.keys(take.scores).length > 0 && h("details", { open: unfolded.has(take.id), ontoggle: ({ target }) => unfolded[target.open ? "add" : "delete"](take.id) },
          h("summary", {}, Object.entries(take.scores).map(([meter, value]) =>
            h(`span.score.${take.levels[meter]}`, {}, `${MARKS[take.levels[meter]]} ${capital(meter)} ${value?.toFixed(2) ?? "not judged"}`))),
          Object.values(take.evidence).flat().map((line) => h("p.quiet", {}, line))),
        !covered && take.findings.map(({ why }) => h("p.error", {}, why)),
        !covered && h("div.row", {},
          take.shown
            ? [h("b.in-use", {}, "In the book"), !data.cover && button(data.locked ? "Unlock" : "Lock", () => choose(!data.locked))]
            : button("Use this", () => choose(data.locked), { class: "main" }),
          h("span.gap"),
          button("Change", () => table.show("change", take.id)),
          button("Compare", () => (toggle(large, take.id), large.has(take.id) && box.scrollTo(0, 0)), { "aria-pressed": String(large.has(take.id)), title: "Show it larger, at the top" }))));
  }

  const coverTools = ({ pages, takes }) => [
    fileButton("Upload with its title on", "image/*", (file) => table.run("set_cover", { page: undefined }, file)),
    pages.length > 0 && select("page", [["", "From a page…"], ...pages.map(({ id, number }) => [id, `Page ${number}`])], "", {
      "aria-label": "Take it from a page",
      onchange: async ({ target }) => (await table.run("cover_from_page", { page: target.value }), (target.value = "")),
    }),
    h("span.gap"),
    takes.some(({ shown }) => shown) && button("Use the first picture", () => table.run("set_cover", { page: undefined })),
  ];

  return (data) => {
    const shown = data.takes.find(({ shown }) => shown)?.id;
    patch(more, [data.id, data.pages, data.unchecked, data.cover && Boolean(shown)], () => [
      button("Draw", () => table.run("draw_takes", { count: Number(count.value) }), { class: "main" }), count, h("span", {}, "new takes"),
      fileButton("Upload a picture", "image/*", table.upload),
      data.cover ? coverTools(data) : [h("span.quiet.gap", {}, "or drop or paste one here"), data.unchecked && button("Score them", () => table.run("check_takes"))],
    ]);
    // The newest come first, where they are seen as they arrive.
    const ordered = data.takes.toReversed().toSorted((one, other) => large.has(other.id) - large.has(one.id));
    patch(grid, [data.takes, data.locked, data.intent, [...large], [...revealed]], () => ordered.length > 0
      ? ordered.map((take) => card(take, data))
      : h("p.quiet", {}, data.cover ? `The cover has no picture of its own yet. A drawn one would show: ${data.intent || "an empty scene."} To alter that, choose Change this.` : "There are no takes yet."));
    proof.hidden = !data.cover;
    patch(proof, data.cover && [data.id, shown, state.view.story.title, state.view.publish.imprint], () => {
      if (!data.cover) return null;
      const image = h("img", { alt: "The cover, as it is printed" });
      ask("cover_proof").then((answer) => (answer.error ? table.said(answer) : (image.src = answer.src)));
      return [h("h3", {}, "As it is printed"), image];
    });
  };
}
