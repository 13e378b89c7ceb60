// A fact wherever it shows: its words, its sentence, and the dialog that corrects, pins or removes it.
import { button, capital, counted, dialog, field, form, h, select } from "./dom.js";
import { ask, command, state, unit, visit } from "./store.js";

const HISTORY_PAGES = 40;

export const factButton = (fact, text = fact.says) => h("button.fact", {
  type: "button", dir: "auto", onclick: () => amend(fact), title: fact.quote ?? "Your word", class: fact.pinned && "pinned",
}, text, fact.pinned && h("small", {}, "pinned"));

export function pageLink({ page, page_id, line }, short) {
  if (!page_id) return h("span.folio", {}, short ? "start" : "From the start");
  const name = page ? `${unit()} ${page}` : "this draft";
  const onclick = (event) => (event.target.closest("dialog")?.close(), visit(page_id, line));
  return h("button.folio", { type: "button", onclick, "aria-label": `Turn to ${name}` }, short ? `${unit() === "scene" ? "sc" : "p"}. ${page}` : capital(name));
}

export const sentence = ({ quote }) => (quote ? h("q", { dir: "auto" }, quote) : h("span.quiet", {}, "Your word"));

// The rest wait behind a button, so that a long list does not bury what follows it.
export function fewFirst(items, most, draw) {
  if (items.length <= most + 1) return items.map(draw);
  const rest = button(`${items.length - most} more`, () => rest.replaceWith(...items.slice(most).map(draw)), { class: "rest" });
  return [items.slice(0, most).map(draw), rest];
}

export function amend(fact) {
  const error = h("p.error", { role: "alert" });
  const run = async (name, details) => {
    error.textContent = (await command(name, { key: fact.key, ...details }, { quiet: true })).error ?? "";
    if (!error.textContent) box.close();
  };
  const choices = fact.attribute === "holder" ? [["", "Nobody"], ...(state.view.page?.cast ?? state.view.cast.members).map(({ name }) => name).sort()]
    : fact.attribute === "life" ? ["alive", "dead"]
    : fact.attribute.startsWith("can ") ? ["yes", "no"] : null;
  const fixed = ["pay-off", "existence"].includes(fact.attribute);
  const box = dialog("A fact", null, form(
    (data) => run("correct_fact", { value: data.get("value") }),
    h("p.says", { dir: "auto" }, capital(fact.says)),
    h("p.source", {}, pageLink(fact), " ", sentence(fact)),
    !fixed && h("div.row.end", {},
      field("It should be", choices ? select("value", choices, fact.value) : h("input", { name: "value", value: fact.value, required: true, dir: "auto" })),
      h("button.main", {}, "Correct")),
    h("p.quiet", {}, "No word of the story changes. The writer is always told a pinned fact, and a page that changes it is flagged."),
    error,
    h("div.row", {},
      button(fact.pinned ? "Unpin" : "Pin", () => run("pin_fact", { pinned: !fact.pinned })),
      button("Remove", () => run("remove_fact")), h("span.gap"), button("Cancel", () => box.close()))));
  box.querySelector("[name=value]")?.focus();
}

export function showHistory(name, entity) {
  const list = h("div.history", { tabindex: 0 });
  const box = dialog(`${capital(name)}, ${unit()} by ${unit()}`, null, list, h("div.row", {}, button("Close", () => box.close())));
  box.classList.add("wide");
  async function draw(most) {
    const { pages = [], earlier, error } = await ask("history", { entity, most });
    list.replaceChildren(...[
      error ? h("p.error", {}, error) : pages.length === 0 && h("p.quiet", {}, `No ${unit()} that has been read sets a fact about them.`),
      earlier > 0 && button(`${counted(earlier, `earlier ${unit()}`)}…`, () => draw(3 * most)),
      ...pages.map((facts) => h("section", {}, pageLink(facts[0]), h("div", {},
        [...Map.groupBy(facts, ({ quote }) => quote).values()].map((told) =>
          h("p", {}, told.map((fact) => h("b", { dir: "auto" }, capital(fact.says))), sentence(told[0])))))),
    ].filter(Boolean));
  }
  draw(HISTORY_PAGES);
}
