// The Continuity tab: the story's findings, each beside the earlier passage that it goes against.
import { button, capital, counted, dialog, field, form, h, patch, select } from "./dom.js";
import { startEdit } from "./editor.js";
import { amend, fewFirst, pageLink } from "./facts.js";
import { lastChange, waitingPages } from "./notices.js";
import { command, set, state, subscribe, unit, visit } from "./store.js";

const GROUPS = 20;
const FINDINGS_A_GROUP = 3;
const FRAMES = [["", "in the present"], ["flashback", "a flashback"], ["dream", "a dream"]];

export function findings(root) {
  const [top, waiting, changed, list, rest] = [h("div.row"), h("div"), h("div"), h("div.stack"), h("div.stack")];
  root.append(top, waiting, changed, list, rest);
  let [about, most, answer] = [null, GROUPS, null];
  const choose = (kind) => (([about, most] = [kind, GROUPS]), set({}));
  // Fixing one finding takes away the later pages' scores, and their findings must not seem to be fixed too.
  // It is asked once for each lapse, so that Stop stops it.
  let rechecked;
  subscribe(root, "findings", () => ({ page: state.page, about, most }), (fresh) => {
    if (fresh.error) return set({ notice: fresh.error });
    const due = fresh.lapsed > 0 && !fresh.problem && rechecked !== fresh.id && state.jobs.every((job) => job.page);
    [answer, rechecked] = [fresh, fresh.lapsed > 0 && fresh.id];
    if (due) command("recheck");
    set({});
  });

  return ({ view }) => {
    const found = answer?.id === state.story ? answer : null;
    if (found && !(about in found.about)) about = null;
    root.hidden = !view.story;
    patch(top, [found?.count, view.story], () => [
      h("h2.gap", {}, found?.count ? counted(found.count, "finding") : "Continuity"),
      view.story?.length > 0 && button("Accept as it stands…", accept, { title: "For a back catalogue that you will not change" }),
    ]);
    waitingPages(waiting, found?.unchecked, found?.problem, "not checked yet.", "Check them");
    lastChange(changed, /^(accept|mark|unmark) /);
    patch(list, [found?.groups, found?.about, found?.more, found && verdict(found), about], () => (!found ? h("p.nothing", {}, "Looking…") : [
      Object.keys(found.about).length > 1 && h("nav", { "aria-label": "Kinds of finding" }, [[null, found.count], ...Object.entries(found.about)].map(([kind, count]) =>
        button([capital(kind ?? "all"), h("small", {}, String(count))], () => choose(kind), { "aria-pressed": String(kind === about) }))),
      found.count === 0 && h("p.nothing", {}, verdict(found)),
      [...Map.groupBy(found.groups, ({ current }) => current)].map(([current, groups]) => [
        found.episode && h("h3", { dir: "auto" }, current ? found.episode : `Outside ${found.episode}`), groups.map(group)]),
      found.more > 0 && button(`Show ${found.more.toLocaleString()} more`, () => ((most *= 3), set({})), { class: "more" }),
    ]));
    patch(rest, found && [found.unjudged, found.accepted, found.marked], () => found && exempt(found));
  };
}

function verdict({ unchecked, unjudged, accepted, marked }) {
  const judged = state.view.story.length - unchecked - unjudged.reduce((sum, { pages }) => sum + pages, 0);
  if (judged <= 0) return `No ${unit()} has been judged yet.`;
  return accepted || marked.length ? "No findings." : `No contradiction was found in ${counted(judged, unit())}.`;
}

const group = (earlier) => h("article.group", {},
  h("div.before", {}, earlierPassage(earlier), h("div.row", {}, fixEarlier(earlier))),
  h("div.stack", {}, fewFirst(earlier.findings, FINDINGS_A_GROUP, (found) => h("div.finding", {},
    h("blockquote", { dir: "auto" }, pageLink(found), said(found.speaker), found.quote),
    h("p", {}, found.why, kindOf(found)),
    h("div.row", {},
      button("Fix", () => fix(found.page_id, found.line), { class: "main" }),
      found.key && button("Intended", () => command("intend", { page: found.page_id, key: found.key }), { title: "It is meant, and is not raised again" }),
      h("span.gap"), h("label.tick", {}, h("span.quiet", {}, `This ${unit()} is`), frameChoice(found.page_id)))))));

export const kindOf = ({ about, certainty }) => about &&
  h("span.kind", {}, capital(about), certainty != null && h("small", {}, `certainty ${certainty.toFixed(2)}`));

const said = (speaker) => speaker && h("span.quiet", {}, `${speaker}: `);

export const earlierPassage = ({ earlier_page: page, earlier_page_id: page_id, earlier_line: line, earlier_quote: quote, earlier_fact: fact, ...rest }) =>
  h("blockquote", { dir: "auto" }, pageLink({ page, page_id, line }),
    quote && rest.earlier_question && h("div.quiet", {}, rest.earlier_question),
    quote ? [said(rest.earlier_speaker), quote] : fact && [capital(fact.says), " ", h("span.quiet", {}, "Your word")]);

export const fixEarlier = ({ earlier_page, earlier_page_id, earlier_line, earlier_fact }) => [
  earlier_line && button(`Fix ${unit()} ${earlier_page} instead`, () => fix(earlier_page_id, earlier_line)),
  earlier_fact && button("Correct the fact", () => amend(earlier_fact), { title: capital(earlier_fact.says) }),
];

async function fix(page, line) {
  await visit(page, line);
  const now = state.view.page;
  const words = now?.lines?.find(({ id }) => id === line);
  if (now?.id === page) startEdit(words ? "line" : "text", now, words);
}

export const frameChoice = (page, frame) =>
  select("frame", FRAMES, frame ?? "", { onchange: (event) => command("mark_scene", { page, frame: event.target.value || null }) });

const exempt = ({ unjudged, accepted, marked }) => [
  unjudged.map(({ why, pages }) => h("p.quiet", {}, `${counted(pages, unit())} could not be judged. ${why}`)),
  accepted > 0 && h("p.quiet", {}, `Accepted as they stand: ${counted(accepted, unit())}. A line that you change is checked again.`),
  marked.length > 0 && h("section", {}, h("h3", {}, "Flashbacks and dreams"), h("div.row", {},
    marked.map((each) => h("span.marked", {}, pageLink(each), h("label.tick", {}, h("span.quiet", {}, "is"), frameChoice(each.page_id, each.as)))))),
];

function accept() {
  const { episodes, page } = state.view;
  const error = h("p.error", { role: "alert" });
  const save = async (data) => {
    error.textContent = (await command("accept", { episodes: data.get("episodes") || null }, { quiet: true })).error ?? "";
    if (!error.textContent) box.close();
  };
  const choices = [...episodes.slice(0, -1).map(({ name }, index) => [`1-${index + 1}`, `Up to the end of ${name}`]), ["", "The whole story so far"]];
  const box = dialog("Accept as it stands", null, form(save,
    field("How much?", select("episodes", choices, page?.episode > 1 ? `1-${page.episode - 1}` : "")),
    h("p.quiet", {}, `These ${unit()}s raise no more findings, and all that they say enters the world. Later ${unit()}s are still checked against them, and so is any line that you change.`),
    error,
    h("div.row", {}, h("button.main", {}, "Accept"), button("Cancel", () => box.close()))));
}
