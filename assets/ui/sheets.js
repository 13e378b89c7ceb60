// Sheets & style: how each character, recurring place and key thing looks as of a page, in words and in a picture.
import { showMore } from "./almanac.js";
import { working } from "./composer.js";
import { button, capital, counted, dialog, field, form, h, patch, select } from "./dom.js";
import { changeSheet } from "./reference.js";
import { command, set, state, subscribe, unit } from "./store.js";
import { style } from "./style.js";

const GROUPS = { character: "Characters", place: "Places", thing: "Things" };
const SOURCES = { drawn: "Generated", page: "From a page", upload: "Your own", none: "No picture" };
const SET = { drawn: "a new picture", page: "a page’s picture", upload: "your picture", none: "no picture" };
const CHANGES = /^(change|reset) the (sheet|style)/;

export function sheets(root) {
  const [news, styling, cards] = [h("div.stack"), h("section.styling", { "aria-label": "Style" }), h("div.stack")];
  root.append(news, styling, cards);
  const drawStyle = style(styling);
  const asked = () => ({ number: state.asked.number, wanted: state.asked.wanted, most: state.asked.most });
  subscribe(root, "sheets", asked, (answer) => set(answer.error ? { notice: answer.error } : { sheets: answer }));

  return ({ view, sheets, jobs }) => {
    root.hidden = !view.story || state.asked.section !== "sheets";
    const known = sheets?.id === state.story;
    styling.hidden = cards.hidden = !known;
    if (root.hidden || !known) return;
    const changed = CHANGES.test(view.undo) && view.undo;
    patch(news, [changed, sheets.unused, jobs[0], view.story.length], () => [
      jobs[0] ? h("div.notice", {}, h("div.progress", { role: "status" }, working(jobs[0])), button("Stop", () => command("cancel")))
        : changed && h("p.notice", {}, h("span.gap", {}, `Last change: ${changed}. Pictures that it touches stay until they are redrawn.`),
          view.story.length > 0 && button("Redraw them", () => command("finish", { page: null })), button("Undo", () => command("undo", { page: null }))),
      sheets.unused.length > 0 && h("p.notice", {}, sheets.unused.map(capital).join(" ")),
    ]);
    drawStyle(sheets);
    patch(cards, [sheets.entries, sheets.more, sheets.page, sheets.draws], () => gallery(sheets));
  };
}

function gallery(sheets) {
  const { entries, draws, page, model } = sheets;
  const lacking = entries.some(({ picture, source }) => !picture && source === "drawn");
  return [
    [...Map.groupBy(entries, ({ of }) => of)].map(([of, some]) => [h("h3", {}, GROUPS[of]), h("div.sheets", {}, some.map((each) => card(each, sheets)))]),
    entries.length === 0 && h("p.nothing", {}, state.asked.wanted ? "No sheet has that name." : "No sheets yet. Each character has one, and so do places and things that come back."),
    showMore(sheets),
    h("div.row", {},
      button("Add a place or thing", add),
      draws && lacking && button("Draw the missing sheets", () => command("draw_sheets", { subject: null, number: page })),
      h("span.quiet", {}, draws ? `A missing sheet is drawn before the first ${unit()} that needs it.` : `${capital(model ?? "this profile")} draws from the words, and makes no sheets.`)),
  ];
}

function card(entry, sheets) {
  const { of, key, name, look, picture, source, outgrown, pages, told } = entry;
  const from = (page) => (page ? `${unit()} ${page}` : "the start");
  return h("article.sheet", { "aria-label": `Sheet for ${name}` },
    h("div.likeness", {},
      picture ? h("img", { src: picture, alt: `Reference picture of ${name}` }) : h("span.quiet", {}, source === "none" || !sheets.draws ? "Words alone" : "No picture yet"),
      picture && h("span.tag", { title: outgrown && "The story has it look otherwise here. A model that can will alter this picture to match." }, outgrown ? "Another look" : SOURCES[source])),
    h("div.about", {},
      h("header", {}, h("h4.gap", { dir: "auto" }, of === "character" ? name : capital(name)), h("span.quiet", {}, counted(pages, unit()))),
      h("p", { dir: "auto", class: (!look || look === name) && "quiet" }, look && look !== name ? capital(look) : "No look yet."),
      told.map(({ page, quote }) => h("p.quiet.told", {}, h("b", {}, page ? capital(from(page)) : "Given"), " ", h("q", { dir: "auto" }, quote))),
      entry.set.map(({ page, words, source }) => h("p.quiet.told", {},
        h("b", {}, `From ${from(page)}:`), " ", [words, SET[source]].filter(Boolean).join("; "), " ",
        page <= state.view.story.length && button("Reset", () => command("forget_look", { subject: [of, key], number: page }), { class: "rest", "aria-label": `Reset ${name} from ${from(page)}` }))),
      h("div.row", {}, button("Change…", () => changeSheet(entry, sheets), { "aria-label": `Change the sheet for ${name}` }))));
}

function add() {
  const error = h("p.error", { role: "alert" });
  const save = async (data) => {
    error.textContent = (await command("add_sheet", Object.fromEntries(data), { quiet: true })).error ?? "";
    if (!error.textContent) box.close();
  };
  const box = dialog("Add a sheet", null, form(save,
    h("div.row", {},
      field("It is a", select("of", ["place", "thing"], "place")),
      field("Called", h("input", { name: "called", required: true, placeholder: "mill, kite…", dir: "auto" }))),
    field("Look", h("input", { name: "words", required: true, placeholder: "a stone mill with a mossy wheel", dir: "auto" })),
    error, h("div.row", {}, h("button.main", {}, "Add"), button("Cancel", () => box.close()))));
}
