// The dialogs that add a model and remove one.
import { button, dialog, field, form, h, select } from "./dom.js";
import { ask } from "./store.js";

const tick = (label, attributes) => h("label.tick", {}, h("input", { type: "checkbox", ...attributes }), label);
const fill = (box, ...children) => box.replaceChildren(...children.flat().filter(Boolean));

export function addModel(shared, added) {
  const [error, found] = [h("p.error", { role: "alert" }), h("div.stack.offer")];
  const source = h("input", { name: "source", required: true, autofocus: true, autocomplete: "off", spellcheck: "false", placeholder: "HuggingFaceTB/SmolLM2-360M-Instruct" });
  const [look, voices] = [h("button.main", {}, "Look it up"), field("Its voices, if not OpenAI’s", h("input", { name: "voices", placeholder: "ada:female, rex:male" }))];
  const replies = field("Picture or speech in its replies, as", select("replies",
    [["", "Its address suggests"], ["openai", "OpenAI"], ["openrouter", "OpenRouter"], ["vllm-omni", "vLLM-Omni"], ["alibaba", "Alibaba"]]));
  const server = h("fieldset.stack", { hidden: true, disabled: true },
    h("div.row", {}, h("span.quiet", {}, "Its model gives"),
      ["words", "picture", "speech"].map((gives) => tick(gives, { name: "gives", value: gives, checked: gives === "words" })),
      h("span.gap"), tick("It can be shown a picture", { name: "sees" })),
    h("div.row", {}, voices, replies),
    field("If it wants a key: the environment variable that holds it, never the key itself",
      h("input", { name: "key_env", placeholder: "NEXTLEAF_KEY_LAB", autocomplete: "off" })));
  let turn = 0;

  function wish() {
    const data = new FormData(element);
    const [text, typed] = [(name) => data.get(name)?.trim() || null, (name) => element.elements[name]?.touched];
    return {
      name: typed("name") ? text("name") : null,
      pick: text("pick"),
      ...(typed("licence") && { licence: text("licence") }),
      ...((typed("licence") || typed("commercial")) && { commercial: data.has("commercial") }),
      ...(!server.disabled && { gives: data.getAll("gives"), sees: data.has("sees"), voices: text("voices") ?? "", replies: text("replies"), key_env: text("key_env") }),
    };
  }

  // Only the studio is asked. The server itself hears nothing until the author looks it up.
  async function changed() {
    const mine = ++turn;
    fill(found);
    Object.assign(look, { disabled: false, className: "main", textContent: "Look it up" });
    error.textContent = "";
    const answer = await ask("model_place", { source: source.value });
    if (mine === turn) server.hidden = server.disabled = !answer.server;
  }

  async function examine() {
    const mine = ++turn;
    Object.assign(look, { disabled: true, textContent: "Looking…" });
    server.hidden = server.disabled = !(await ask("model_place", { source: source.value })).server;
    const asked = wish();
    const offer = await ask("examine_model", { source: source.value, wish: { ...asked, name: null } });
    if (mine !== turn) return;
    Object.assign(look, { disabled: false, className: offer.error ? "main" : "", textContent: "Look it up" });
    error.textContent = offer.error ?? "";
    offer.error ? fill(found) : show(offer, asked.name);
  }

  function show({ name, choices, picked, facts, notes, licence, commercial }, named) {
    const touch = { oninput: (event) => (event.target.touched = true) };
    const nameBox = Object.assign(h("input", { name: "name", value: named ?? name, ...touch }), { touched: Boolean(named) });
    fill(found,
      choices.length > 1 && field("Which one", select("pick", [...(picked ? [] : [["", "Choose…"]]), ...choices], picked ?? "", { onchange: examine })),
      (picked || !choices.length) && [
        h("dl", {}, Object.entries(facts).map(([label, fact]) => [h("dt", {}, label), h("dd", {}, fact)])),
        ...notes.map((note) => h("p.notice", {}, note)),
        field("Its name in Nextleaf", nameBox),
        !commercial && h("div.row.end", {},
          field("Its licence", h("input", { name: "licence", value: licence, ...touch })),
          tick("I have read it: what it makes may be sold", { name: "commercial", ...touch })),
      ]);
    if (!server.disabled && !choices.length) found.prepend(field("The server’s name for its model", h("input", { name: "pick", value: picked ?? "" })));
    if (picked || !choices.length) found.append(h("div.row", {}, button("Add and test", (event) => add(event, true), { class: "main" }), button("Add", (event) => add(event, false))));
  }

  async function add({ target }, test) {
    target.disabled = true;
    const answer = await ask("add_model", { source: source.value, wish: wish() });
    target.disabled = false;
    error.textContent = answer.error ?? "";
    if (answer.added) box.close(), added(answer.added, test);
  }

  const element = form(examine,
    field(shared ? "Its name or address on the hub" : "Its name or address on the hub, a folder or GGUF file, or a server’s address", source),
    server,
    h("div.row", {}, look, button("Cancel", () => box.close())),
    error,
    found);
  source.oninput = changed;
  // Not on change, which comes as the focus leaves, and would take a button from under the click.
  server.oninput = () => {
    const { gives } = wish();
    [voices.hidden, replies.hidden] = [!gives.includes("speech"), gives.every((each) => each === "words")];
    fill(found);
  };
  voices.hidden = replies.hidden = true;
  const box = dialog("Add a model", null, element);
}

export function removeModel({ name, own, place, bytes_on_disk }, removed) {
  const [error, said, sharers] = [h("p.error", { role: "alert" }), h("div.stack"), h("div.stack")];
  const confirm = h("button.main", { disabled: true }, "Remove");
  const choice = own && place === "hub" && bytes_on_disk > 0;
  let turn = 0;

  function what() {
    const data = new FormData(element);
    return { models: [name, ...data.getAll("also")], entry: !choice || data.has("entry"), files: !choice || data.has("files") };
  }

  async function plan() {
    const mine = ++turn;
    confirm.disabled = true;
    const answer = await ask("remove_models", what());
    if (mine !== turn) return;
    error.textContent = answer.error ?? "";
    fill(said, (answer.said ?? []).map((line) => h("p", {}, line)));
    if (!sharers.childElementCount) fill(sharers, (answer.kept_for ?? []).map((other) => tick(`Remove ${other} too`, { name: "also", value: other })));
    Object.assign(confirm, { disabled: !answer.anything, textContent: answer.freed?.length ? `Remove, and free ${answer.freed}` : "Remove" });
  }

  const element = form(async () => {
    error.textContent = (await ask("remove_models", { ...what(), confirmed: true })).error ?? "";
    if (!error.textContent) box.close(), removed();
  },
  choice && h("div.row", {}, tick("Its entry", { name: "entry", checked: true }), tick("Its downloaded files", { name: "files", checked: true })),
  said, sharers, error, h("div.row", {}, confirm, button("Cancel", () => box.close(), { autofocus: true })));
  element.onchange = plan;
  const box = dialog(`Remove ${name}?`, null, element);
  plan();
}
