// Sets a comparison up: its line-ups, and the step that each of them takes.
import { button, capital, field, form, h, patch, select } from "./dom.js";
import { command, set, state, unit, unsent } from "./store.js";

export const MAKERS = { writer: "Writer", picture: "Picture model", speech: "Voice" };
const [FEWEST, MOST] = [2, 4];
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

const offer = ({ name, standing }) => [name, `${name} · ${standing}`];
const amount = (bytes) => (bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${+(bytes / 1e9).toFixed(1)} GB`);

export const judgePickers = ({ judges, most_judges }, chosen = []) => [
  h("div.row.end", {}, Array.from({ length: most_judges }, (_, at) => field(`Judge ${at + 1}`, select("judge", [["", "None"], ...judges.map(offer)], chosen[at] ?? "")))),
  h("p.quiet", {}, "The five meters judge every page, with the same models for all. A judge is a writer that also marks the words from 1 to 10."),
];

export function lineups(root) {
  const [starts, cards, outlook, ideas, judges] = [h("div.row"), h("div.lineups"), h("p.quiet", { role: "status" }), h("div.row"), h("div.stack", { onchange: () => foresee() })];
  const remember = () => (unsent.set(`line-ups ${story}`, { picks, text: typed.value, own: own.checked }), set({}));
  const typed = h("textarea", { id: "compared-step", rows: 2, dir: "auto", oninput: remember });
  const [own, blind] = [h("input", { type: "checkbox", onchange: remember }), h("input", { type: "checkbox" })];
  const room = h("input", { type: "checkbox" });
  const manner = h("label.tick", {}, room, "Write in the full room, with actors and a critic. It takes longer.");
  const seed = h("input", { type: "number", min: 0, max: 2 ** 31 - 1, value: 0 });
  const [label, error, start] = [h("label", { for: typed.id }), h("p.error", { role: "alert" }), h("button.main", {}, "Compare")];
  const warnings = h("div.stack");
  let story, choices, picks;
  const pick = (next) => ((picks = next), (error.textContent = ""), remember());

  // With the author's own words no writer runs, so none is named.
  const roles = () => Object.keys(MAKERS).filter((role) => role !== "writer" || !own.checked);
  const entry = (role, name) => choices.models[role].find((each) => each.name === name);
  const first = (picked, role) => choices.profiles[picked.profile || ""]?.[role];
  const giver = (picked, role) => roles().filter((other) => other !== role).map((other) => entry(other, picked[other])).find((each) => each?.gives.includes(role))?.name;
  // Everyone keeps their voice, unless a profile is there to be heard against another engine.
  const keepsVoices = (picked, role) => role === "speech" && choices.voices.length > 0 && !giver(picked, role) &&
    !(picked.profile && picks.some((other) => (other.speech || giver(other, role) || first(other, role)) !== first(picked, role)));
  const unpicked = (picked, role) => (keepsVoices(picked, role) ? listed(choices.voices) : giver(picked, role) ?? first(picked, role));
  const serving = (picked, role) => picked[role] || unpicked(picked, role);
  const varying = () => roles().filter((role) => new Set(picks.map((picked) => serving(picked, role))).size > 1);
  // Where line-ups differ a default is named too, so that its column is called after the model that the picker showed.
  const named = (picked, role) => picked[role] || (!picked.profile && varying().includes(role) && entry(role, unpicked(picked, role))?.name);
  const names = (picked) => [...new Set([picked.profile, ...roles().map((role) => named(picked, role))])].filter(Boolean);

  async function submit(data) {
    const answer = await command("compare", {
      lineups: picks.map((picked) => names(picked).join("+") || choices.profile),
      direction: own.checked ? "" : typed.value,
      words: own.checked ? typed.value : null,
      seed: Number(seed.value),
      judges: data.getAll("judge").filter(Boolean),
      blind: blind.checked,
      manner: room.checked ? "room" : "quick",
    }, { quiet: true });
    error.textContent = answer.error ?? "";
  }

  function card(picked, at) {
    const change = ({ target }) => pick(picks.with(at, { ...picked, [target.name]: target.value }));
    const picker = (title, name, options, note) => h("label.field", {}, h("span", {}, title, note && h("small", {}, note)),
      select(name, options, picked[name] ?? "", { onchange: change, "aria-label": `${title} of line-up ${at + 1}`, disabled: name === "writer" && own.checked }));
    return h("fieldset", { "aria-label": `Line-up ${at + 1}` },
      h("div.row", {}, h("h3", {}, `Line-up ${at + 1}`), h("span.gap"),
        picks.length > FEWEST && button("Remove", () => pick(picks.toSpliced(at, 1)), { class: "chip", "aria-label": `Remove line-up ${at + 1}` })),
      picker("Profile", "profile", Object.keys(choices.profiles).map((name) => [name, name || `The studio’s (${choices.profile})`])),
      Object.entries(MAKERS).map(([role, title]) => picker(title, role,
        [["", `${keepsVoices(picked, role) ? "The story’s own" : "Default"} (${unpicked(picked, role) ?? "none"})`], ...choices.models[role].map(offer)],
        roles().includes(role) ? !picked[role] && entry(role, serving(picked, role))?.standing : "Your words")));
  }

  function foresee() {
    const keys = picks.map((picked) => JSON.stringify(roles().map((role) => serving(picked, role))));
    const twin = keys.findIndex((key, at) => keys.indexOf(key) < at);
    const markers = [...judges.querySelectorAll("select")].map(({ value }) => entry("writer", value));
    const needed = [...picks.flatMap((picked) => roles().map((role) => entry(role, serving(picked, role)))), ...markers];
    const models = [...new Map(needed.filter(Boolean).map((each) => [each.name, each])).values()];
    const bytes = models.reduce((sum, { to_download }) => sum + to_download, choices.meters_to_download);
    const hindered = models.filter(({ hindrance }) => hindrance).map(({ name, hindrance }) => `${name} cannot run here: ${hindrance}.`);
    patch(warnings, hindered, () => hindered.map((line) => h("p.notice.flag", {}, line)));
    start.disabled = twin >= 0;
    outlook.textContent = twin >= 0
      ? `Line-ups ${keys.indexOf(keys[twin]) + 1} and ${twin + 1} are the same. Give one of them another ${own.checked ? "" : "writer, "}picture model or voice.`
      : `${capital(listed(varying().map((role) => `the ${MAKERS[role].toLowerCase()}`)))} will vary. ` +
        (bytes ? `About ${amount(bytes)} will be downloaded${choices.meters_to_download ? ", the meters’ models included" : ""}.` : "Nothing needs downloading.");
  }

  root.append(form(submit,
    h("div", {}, h("h2", {}, "Which models suit this story?"),
      h("p.quiet", {}, "Pick two to four line-ups and say what happens next. Each takes that same step, and you see them side by side. The story does not change until you adopt one.")),
    starts, cards,
    h("div.row", {}, label, h("span.gap"), h("label.tick", {}, own, "Compare on my own words")), typed, ideas,
    h("details", {}, h("summary.quiet", {}, "Seed, judges and the full room"),
      h("div.stack", {}, h("div.row.seed", {}, field("Seed, the same for all", seed)), judges, manner)),
    warnings, error,
    h("div.row", {}, start, h("label.tick", {}, blind, "Blind: hide names and meters until I have voted"), h("span.gap"), outlook)));

  return (offered) => {
    choices = offered;
    if (story !== state.story) {
      story = state.story;
      const kept = unsent.get(`line-ups ${story}`);
      [picks, typed.value, own.checked] = [kept?.picks ?? choices.suggestions[0]?.lineups ?? [{}, {}], kept?.text ?? "", kept?.own ?? false];
    }
    // A model or a profile may have been removed since it was picked.
    picks = picks.map((picked) => Object.fromEntries(Object.entries(picked).filter(([key, name]) => (key === "profile" ? choices.profiles[name] : entry(key, name)))));
    label.textContent = own.checked ? `The words of ${unit()} ${state.view.story.length + 1}` : `What happens on ${unit()} ${state.view.story.length + 1}?`;
    typed.placeholder = own.checked ? "Every line-up draws and voices these." : "Or leave this empty, and each writer decides.";
    typed.required = manner.hidden = own.checked;
    patch(starts, [choices.suggestions, picks.length], () => [
      choices.suggestions.length > 0 && h("span.quiet", {}, "Start from"),
      choices.suggestions.map(({ title, lineups }) => button(title, () => pick(lineups), { class: "chip" })),
      h("span.gap"), picks.length < MOST && button("Add a line-up", () => pick([...picks, {}])),
    ]);
    const focused = cards.contains(document.activeElement) && document.activeElement.ariaLabel;
    patch(cards, [picks, own.checked, choices.models, choices.profiles, choices.voices], () => picks.map(card));
    [...cards.querySelectorAll("select")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
    const offers = own.checked ? [] : choices.directions.slice(0, 3);
    patch(ideas, offers, () => offers.length > 0 && [h("span.quiet", {}, "Ideas"),
      offers.map((idea) => button(idea, () => ((typed.value = idea), remember()), { class: "chip", dir: "auto" }))]);
    patch(judges, choices.judges, () => judgePickers(choices, [...judges.querySelectorAll("select")].map(({ value }) => value)));
    foresee();
  };
}
