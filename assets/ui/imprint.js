// What every export says about the story: its names, its cover, and a show's intro, outro and feed.
import { button, field, fileButton, form, h, patch, select } from "./dom.js";
import { openLightTable } from "./lighttable.js";
import { command } from "./store.js";

const SCRIPTS = { intro: "MUSIC: theme\nNARRATOR: You are listening to…", outro: "NARRATOR: Thank you for listening.\nMUSIC: theme" };

// Files are saved at once and drawn apart from the form, so that choosing one leaves what is typed.
export function imprint(root) {
  const [cover, intro, outro] = [h("div.row"), h("div.row"), h("div.row")];
  const [files, opened] = [{ intro, outro }, {}];
  return ({ story, cover: src, publish: { imprint: { cover: _, ...fields }, bookends, categories } }) => {
    const scripts = Object.fromEntries(Object.keys(SCRIPTS).map((place) => [place, bookends[place]?.words ?? ""]));
    const aloud = !bookends.disclosure || Boolean(bookends.disclosure.words || bookends.disclosure.name);
    patch(cover, src, () => [src && h("img.cover", { src, alt: "Your cover" }), button("Choose the cover…", () => openLightTable("cover"))]);
    for (const [place, row] of Object.entries(files)) {
      const name = bookends[place]?.name;
      patch(row, [story.id, name], () => name
        ? [h("span", {}, name), button("Remove", () => command("set_bookend", { place }), { "aria-label": `Remove the ${place}` })]
        : fileButton(`Or an ${place} sound file`, "audio/*", (file) => command("set_bookend", { place }, { file })));
    }
    patch(root, [story.id, story.title, fields, scripts, aloud], () => {
      const error = h("p.error", { role: "alert" });
      const text = (label, name, more = {}) => field(label, h(more.rows ? "textarea" : "input", { name, value: fields[name] ?? scripts[name], dir: "auto", ...more }));
      const tick = (label, name, checked) => h("label.tick", {}, h("input", { type: "checkbox", name, checked }), label);
      const fold = (title, ...children) => h("details", { open: opened[title], ontoggle: (event) => (opened[title] = event.target.open) }, h("summary", {}, title), children);
      const save = async (data) => {
        const typed = Object.keys(scripts).filter((place) => data.get(place) !== scripts[place]);
        const answer = await command("set_imprint", {
          title: data.get("title"),
          fields: { ...Object.fromEntries(Object.keys(fields).map((name) => [name, data.get(name)])), explicit: data.has("explicit") },
          scripts: Object.fromEntries(typed.map((place) => [place, data.get(place)])),
          disclose: data.has("disclose"),
        }, { quiet: true });
        error.textContent = answer.error ?? "";
        if (!answer.error) element.classList.remove("typing");
      };
      const element = form(save, h("h2", {}, "Imprint"),
        text("Title", "title", { value: story.title, required: true }),
        h("div.row", {}, text("Author", "author"), text("Illustrator", "illustrator")),
        text("Description", "description", { rows: 2 }),
        text("Copyright, licence and thanks", "rights", { rows: 2 }),
        cover,
        fold("Intro and outro", Object.entries(SCRIPTS).map(([place, placeholder]) => [text(`The ${place}, as a script`, place, { rows: 2, placeholder }), files[place]])),
        fold("Podcast feed",
          text("Where its folder will be on the web", "address", { placeholder: "https://example.org/show" }),
          h("div.row", {}, text("Email", "email"), field("Category", select("category", [["", "By its form"], ...categories], fields.category))),
          tick("Explicit", "explicit", fields.explicit),
          tick("Say aloud that the voices are synthetic, as Apple requires", "disclose", aloud)),
        error, h("div.row", {}, h("button", {}, "Save the imprint")));
      element.oninput = (event) => event.target.type !== "file" && element.classList.add("typing");
      element.save = async () => (await save(new FormData(element)), !error.textContent);
      return element;
    });
  };
}

// Resolves to false if what is typed cannot be saved.
export const saved = async (root) => (await root.querySelector("form.typing")?.save()) ?? true;
