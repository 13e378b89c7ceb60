// The Import dialog: files, a folder or pasted text, as new stories or into this one.
import { button, dialog, field, form, h, select } from "./dom.js";
import { command, state } from "./store.js";

const NEW = ["new", "each"];

export function importing() {
  const { story, episodes = [] } = state.view;
  const error = h("p.error", { role: "alert" });
  const chosen = h("span.quiet", {}, "Nothing is chosen.");
  const start = h("button.main", {}, "Import");
  let files = [];
  const picker = (label, attributes) => {
    const input = h("input", { type: "file", hidden: true, "aria-label": label, ...attributes });
    input.onchange = () => choose(input.files);
    return [button(label, () => input.click()), input];
  };
  const choose = (given) => {
    files = [...given];
    chosen.textContent = files.length === 1 ? files[0].name : `${files.length} files`;
  };
  const bring = async (data, element) => {
    const pasted = data.get("text").trim() && new File([data.get("text")], "Pasted text.txt");
    if (Boolean(pasted) === files.length > 0) return void (error.textContent = "Choose files or paste some text, but not both.");
    const [place, episode] = data.get("place").split(" ");
    const details = { into: !NEW.includes(place), together: place === "new", form: data.get("form") || null, episode: Number(episode) || null, add: place === "add", bible: place === "bible" || null };
    Object.assign(start, { disabled: true, textContent: "Importing…" });
    const answer = await command("import_files", details, { quiet: true, file: bundle(pasted ? [pasted] : files) });
    Object.assign(start, { disabled: false, textContent: "Import" });
    error.textContent = answer.error ?? "";
    if (answer.error) return;
    if (!answer.notes.length) return box.close();
    element.replaceChildren(h("p", {}, "It is imported. Note:"), h("ul", {}, answer.notes.map((note) => h("li", {}, note))),
      h("div.row", {}, button("Close", () => box.close(), { class: "main" })));
  };
  const places = [["new", "One new story"], ["each", "A new story for each file"], ...(story ? [
    ["into", "This story: add or revise episodes"],
    ["add", "This story: add episodes at the end"],
    ["bible", "This story: its series bible"],
    ...episodes.map(({ name }, index) => [`into ${index + 1}`, `In place of ${name}`]),
  ] : [])];
  const kind = select("form", [["", "As it reads"], ["book", "Picture book"], ["drama", "Audio drama"]]);
  const box = dialog("Import", null, form(
    bring,
    h("p", {}, "Word, EPUB, PDF, Fountain, Markdown, plain text or a story file. Drop them here, or choose them. Markdown with pictures needs its folder."),
    h("div.row", {}, picker("Choose files", { multiple: true }), picker("Choose a folder", { webkitdirectory: true }), chosen),
    field("Or paste the text", h("textarea", { name: "text", rows: 5, dir: "auto" })),
    h("div.row", {}, field("Into", select("place", places, "new", { onchange: (event) => (kind.disabled = !NEW.includes(event.target.value)) })), field("Form", kind)),
    error,
    h("div.row", {}, start, button("Cancel", () => box.close())),
  ));
  box.ondragover = (event) => event.preventDefault();
  box.addEventListener("drop", (event) => event.dataTransfer.files.length > 0 && (event.preventDefault(), choose(event.dataTransfer.files)));
}

// One upload holds them all, so that they are imported together or not at all.
function bundle(files) {
  const listing = JSON.stringify(files.map((file) => [file.webkitRelativePath || file.name, file.size]));
  return new File([listing, "\n", ...files], files.length > 1 ? "What you chose" : files[0].name);
}
