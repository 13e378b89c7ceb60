// The dialog that changes one sheet: its words, and its reference picture, from the start or from a page on.
import { cropper } from "./crop.js";
import { button, capital, dialog, field, fileButton, form, h, select } from "./dom.js";
import { ask, command, state, unit } from "./store.js";

export function changeSheet({ of, key, name, words, words_now, picture, set }, { page, draws }) {
  const subject = [of, key];
  const standing = set.map(({ page }) => page).filter((since) => since <= page);
  const starts = [...new Set([0, ...standing, page])].map((since) => [String(since), since ? `From ${unit()} ${since} on` : "From the start"]);
  const [error, preview, crop] = [h("p.error", { role: "alert" }), h("p.quiet"), cropper()];
  const number = h("input", { type: "number", min: 1, max: state.view.story.length, disabled: true, oninput: () => number.validity.valid && number.value && showPage() });
  const turning = field(`The picture of ${unit()}`, number);
  let [chosen, offered] = [{}, words];

  // A look from this page on replaces what the story has told, so it starts from that.
  function offer({ target }) {
    const untouched = element.words.value === offered;
    offered = page && Number(target.value) === page ? words_now : words;
    if (untouched) element.words.value = offered;
  }

  function choose(source, words, address) {
    chosen = source;
    error.textContent = "";
    preview.textContent = words;
    turning.hidden = number.disabled = !source.taken;
    crop.show(address);
  }
  async function showPage() {
    const taken = Number(number.value);
    const { picture } = await ask("page_picture", { number: taken });
    if (taken === Number(number.value)) choose({ taken }, picture ? `Drag a box round ${name}, or take all of it.` : `That ${unit()} has no picture yet.`, picture);
  }
  async function fromPage() {
    number.value = (await ask("first_shown", { subject, number: Number(element.since.value) })).number;
    showPage();
  }
  async function save(data) {
    const { file, ...source } = chosen;
    const since = Number(data.get("since"));
    const details = { subject, number: since, words: data.get("words") === offered ? null : data.get("words"), crop: crop.box(), ...source };
    error.textContent = (await command("set_look", details, { quiet: true, file })).error ?? "";
    if (!error.textContent) box.close();
  }

  const element = form(save,
    field("Look", h("textarea", { name: "words", rows: 2, value: words, dir: "auto", placeholder: of === "character" ? "small, with a red hat" : `a ${name} with…` })),
    h("div.row", {}, h("span.quiet", {}, "Picture"),
      fileButton("Upload", "image/*", (file) => choose({ file }, `Drag a box round ${name}, or take all of it.`, URL.createObjectURL(file))),
      state.view.story.length > 0 && button(`From a ${unit()}`, fromPage),
      draws && button(picture ? "Draw another" : "Draw one", () => choose({ source: "draw" }, "A new one will be drawn from the look.")),
      (picture || draws) && button("None", () => choose({ source: "none" }, `${capital(name)} will be drawn from the words alone.`))),
    turning, preview, crop.element,
    field("It holds", select("since", starts, String(standing.at(-1) ?? 0), { onchange: offer })),
    error, h("div.row", {}, h("button.main", {}, "Save"), button("Cancel", () => box.close())));
  choose({}, "");
  const box = dialog(`The sheet for ${name}`, null, element);
  box.classList.add("wide");
}
