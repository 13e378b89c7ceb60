// The book's one style: a preset or the author's words, an example picture, and a LoRA.
import { button, field, fileButton, form, h, patch } from "./dom.js";
import { command } from "./store.js";

// Each part is drawn by itself, so that choosing a file leaves what is typed.
export function style(root) {
  const [presets, wording, example, lora] = [h("div.row", { role: "group", "aria-label": "Presets" }), h("div"), h("div.example"), h("div.row.end")];
  root.append(h("div.stack", {}, h("h3", {}, "The style of every picture"), presets, wording, h("details", {}, h("summary.quiet", {}, "LoRA"), lora)), example);
  const send = (part) => (file) => command("set_style_file", { part }, { file });
  const remove = (part, what) => button("Remove", () => command("set_style_file", { part }), { "aria-label": `Remove the ${what}` });

  return ({ id, style }) => {
    patch(presets, [id, style.words, style.own], () => Object.entries(style.presets).map(([preset, { title, words }]) =>
      button(title, () => command("set_style", { preset }), { class: "chip", title: words, "aria-pressed": String(!style.own && words === style.words) })));
    patch(wording, [id, style.words], () => form((data) => command("set_style", { words: data.get("words") }),
      h("div.row.end", {}, field("In words, which you can make your own", h("input", { name: "words", value: style.words, dir: "auto" })), h("button", {}, "Use these words"))));
    patch(example, [id, style.example], () => [
      h("div.likeness", {}, style.example ? h("img", { src: style.example, alt: "Your example of the style" }) : h("span.quiet", {}, "No example picture")),
      h("div.row", {}, fileButton(style.example ? "Another" : "Add an example", "image/*", send("example")), style.example && remove("example", "example")),
    ]);
    lora.parentNode.firstChild.textContent = style.lora ? `LoRA: ${style.lora.name}` : "LoRA";
    patch(lora, [id, style.lora], () => [
      style.lora && h("label.field.weight", {}, h("span", {}, "Weight"), h("input", {
        type: "number", min: 0, max: 2, step: "any", required: true, value: style.lora.weight,
        onchange: ({ target }) => target.reportValidity() && command("set_style", { lora_weight: Number(target.value) }),
      })),
      fileButton(style.lora ? "Another file" : "Add a LoRA file", ".safetensors", send("lora")),
      style.lora && remove("lora", "LoRA"),
      h("span.quiet", {}, "A .safetensors file, trained for the model that draws."),
    ]);
  };
}
