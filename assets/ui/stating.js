// The dialog that adds a fact: a sentence of the author's own, or one with blanks to fill in.
import { button, capital, dialog, field, form, h, select } from "./dom.js";
import { ask, command, state, unit } from "./store.js";

const PAUSE_MS = 300;
const KINDS = {
  sentence: ["Anything, in a sentence", ({ who, words }) => [words("Sentence", `${who} has green eyes.`)]],
  place: ["Where someone is", ({ one, words }) => [one, "is at", words("Place", "the mill")]],
  holder: ["What someone holds", ({ one, words }) => [one, "has", words("Thing", "the brass key")]],
  life: ["Alive or dead", ({ one }) => [one, "is", select("words", ["dead", "alive"], "dead", { "aria-label": "Life" })]],
  relation: ["A relation", ({ one, other, words }) => [one, "is the", words("Relation", "sister"), "of", other]],
  knows: ["Who knows what", ({ one, words }) => [one, "knows that", words("What they know", "the key is under the mat")]],
  rule: ["A rule of this world", ({ words }) => [words("Rule", "No flame can burn in the marsh.")]],
  thread: ["An open thread", ({ words }) => [words("Thread", "Who sent the letter?")]],
  note: ["A note, kept word for word", ({ words }) => [words("Note", "The village has no school.")]],
};

// `number` is the page that the world is seen as of.
export function addFact(number, kind, name) {
  const names = state.view.cast.members.map((member) => member.name).sort((a, b) => a.localeCompare(b));
  const [blanks, heard, error] = [h("div.blanks"), h("div.heard", { role: "status" }), h("p.error", { role: "alert" })];
  let timer;
  const details = () => {
    const { from, ...said } = Object.fromEntries(new FormData(element));
    return { number: Number(from), said };
  };
  async function preview() {
    const asked = details();
    const { facts = [], error: fault } = asked.said.words.trim() ? await ask("understand", asked) : {};
    if (JSON.stringify(asked) !== JSON.stringify(details())) return;
    error.textContent = fault ?? "";
    heard.replaceChildren(...facts.map((fact) => (fact.attribute === "note"
      ? h("p.quiet", {}, "This will be kept as a note in your words, which the writer is told when it bears on a page.")
      : h("p", { dir: "auto" }, h("span.quiet", {}, "Understood as "), capital(fact.says)))));
  }
  function draw(kind) {
    const who = name ?? names[0];
    const parts = KINDS[kind][1]({
      who: who ?? "Pia",
      one: select("who", names, who, { "aria-label": "Who" }),
      other: select("of", names, names.find((each) => each !== who), { "aria-label": "Of whom" }),
      words: (label, placeholder) => h("input", { name: "words", "aria-label": label, placeholder, required: true, dir: "auto", autocomplete: "off" }),
    });
    blanks.replaceChildren(...parts.map((part) => (part.tagName ? part : h("span", {}, part))));
    blanks.querySelector("[name=words]").focus();
  }
  const add = async () => {
    clearTimeout(timer);
    error.textContent = (await command("add_fact", details(), { quiet: true })).error ?? "";
    if (!error.textContent) box.close();
  };
  const from = [...(number ? [[String(number), `${capital(unit())} ${number} on`]] : []), ["0", "The start"]];
  const element = form(add,
    h("div.row", {},
      field("What about?", select("kind", Object.entries(KINDS).map(([key, [label]]) => [key, label]), kind, { onchange: (event) => draw(event.target.value) })),
      field("True from", select("from", from, kind === "rule" ? "0" : from[0][0]))),
    blanks, heard, error,
    h("div.row", {}, h("button.main", {}, "Add this fact"), button("Cancel", () => box.close())));
  element.oninput = () => (clearTimeout(timer), (timer = setTimeout(preview, PAUSE_MS)));
  const box = dialog("Add a fact", () => clearTimeout(timer), element);
  draw(kind);
}
