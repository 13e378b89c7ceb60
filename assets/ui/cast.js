// The cast, each with a form of their own, and the world as of the page on show.
import { button, dialog, field, form, h, patch, select } from "./dom.js";
import { doubtsButton } from "./doubts.js";
import { pronunciations } from "./pronunciations.js";
import { command, state } from "./store.js";
import { voiceRow } from "./voices.js";

export function cast(root) {
  const doubts = doubtsButton();
  const [intro, due, narrator, cards, respelt, world] = [h("p.quiet"), h("div"), h("div.narrator"), h("div.cards"), h("section"), h("section")];
  root.append(h("div.row", {}, h("h2", {}, "Cast"), doubts), intro, due, narrator, cards, respelt, world);
  const drawRespelt = pronunciations(respelt);
  return ({ view }) => {
    const members = view.cast?.members ?? [];
    intro.textContent = members.length
      ? "Pictures and voices follow what you set here. A voice stays the same until you recast it."
      : "Nobody yet. Characters join from the premise, your directions and your words.";
    patch(due, view.undo, () => /^(merge .* into|recast|respell|stop respelling) /.test(view.undo) && h("p.notice", {},
      h("span", {}, `Last change: ${view.undo}. Lines that it touches are voiced again when you finish their pages.`),
      button("Undo", () => command("undo", { page: null }))));
    patch(narrator, view.cast && [view.cast.narrator], () => view.cast && h("div.card", {}, h("b", {}, "The narrator"), voiceRow("narrator", "the narrator", view.cast.narrator)));
    respelt.hidden = doubts.hidden = !view.cast;
    drawRespelt(view.cast?.pronunciations);
    patch(cards, members.map(({ id }) => id), () => members.map(() => h("div.card")));
    members.forEach((member, index) => {
      const card = cards.children[index];
      if (!card.classList.contains("typing")) patch(card, member, () => character(member, card));
    });
    patch(world, view.world, () => (view.world?.page > 0 || view.world?.facts.length > 0) && facts(view.world));
  };
}

function character({ id, name, aliases, kind, sex, look, casting }, card) {
  const save = async (data) => {
    card.classList.remove("typing");
    await command("set_character", { character: id, ...Object.fromEntries(data), aliases: data.get("aliases").split(",") });
  };
  const element = form(save,
    field("Name", h("input", { name: "name", value: name, required: true })),
    field("Also called, with commas between", h("input", { name: "aliases", value: aliases.join(", ") })),
    h("div.row", {},
      field("Kind", h("input", { name: "kind", value: kind, placeholder: "girl, goat, baker…" })),
      field("Sex", select("sex", ["unknown", "female", "male"], sex))),
    field("Look", h("input", { name: "look", value: look, placeholder: "small, with a red hat" })),
    h("div.row", {}, h("button", {}, "Save"),
      button("Merge…", () => merge(id, name), { title: "They are the same person as another in the cast" }),
      button("Remove", () => command("remove_character", { character: id }), { title: "The narrator will read their lines" })),
    voiceRow(id, name, casting));
  element.oninput = () => card.classList.add("typing");
  return element;
}

function merge(id, name) {
  const others = state.view.cast.members.filter((other) => other.id !== id).sort((a, b) => a.name.localeCompare(b.name));
  const save = async (data) => (box.close(), command("merge_characters", { character: id, into: data.get("into") }));
  const box = dialog(`Merge ${name}`, null, form(save,
    field(`${name} is the same person as`, select("into", [["", "Choose…"], ...others.map((other) => [other.id, other.name])], "", { required: true })),
    h("p.quiet", {}, `All of ${name}’s lines and pictures become theirs, and “${name}” one of their names. No word changes.`),
    h("div.row", {}, h("button.main", {}, "Merge"), button("Cancel", () => box.close()))));
}

const facts = ({ page, facts }) => [
  h("h2", {}, page ? `The world after page ${page}` : "The world at the start"),
  facts.length === 0
    ? h("p.quiet", {}, "No facts yet. They come from where people go, and from what they hold and wear.")
    : h("table", {},
      h("tr", {}, ["Who or what", "Is", "Page", "Because"].map((title) => h("th", {}, title))),
      facts.map((fact) => h("tr", {}, [fact.subject, fact.state, fact.page ? String(fact.page) : "Bible",
        [!fact.state.includes(fact.quote) && `${fact.quote} `, fact.key && button("Remove", () => command("remove_fact", { key: fact.key }), { class: "chip" })]].map((cell) => h("td", {}, cell))))),
];
