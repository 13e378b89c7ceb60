// The Map tab: search, the tree of branches, and the pages of the current one.
import { branches } from "./branches.js";
import { button, h, patch, select } from "./dom.js";
import { search } from "./search.js";
import { command, set, state, subscribe, visit } from "./store.js";

const PAGES_AT_ONCE = 24;

export function map(root) {
  const [finding, tree, contents] = ["search", "tree", "contents"].map((name) => h(`section.${name}`));
  root.append(finding, tree, contents);
  const regions = [search(finding), branches(tree), pages(contents)];
  return (state) => {
    root.hidden = !state.view.story;
    regions.forEach((draw) => draw(state));
  };
}

function pages(root) {
  const [bar, grid] = [h("div.row"), h("ol.pages")];
  root.append(bar, grid);
  // The stretch on show follows the Write tab's page until the author picks another.
  let picked, followed;
  const number = () => picked ?? state.view?.page?.number ?? 1;
  const pick = (event) => ((picked = Number(event.target.value)), set({}));
  subscribe(root, "pages", () => ({ number: number() }), ({ pages = [] }) => {
    const { episodes, story } = state.view;
    const unit = story.form === "drama" ? "Scene" : "Page";
    const choices = episodes.flatMap((episode) => stretches(episode, episodes.length > 1, unit));
    patch(bar, [choices, pages[0]?.number], () => [
      h("h2", {}, `${unit}s on this branch`),
      choices.length > 1 && select("stretch", choices, String(pages[0]?.number), { "aria-label": `${unit}s to show`, onchange: pick }),
    ]);
    if (picked && document.activeElement === document.body) bar.querySelector("select")?.focus({ preventScroll: true });
    patch(grid, [pages, state.page], () => (pages.length ? pages.map((page) => card(page, unit)) : h("li.quiet", {}, "None yet.")));
  });
  return ({ page }) => page !== followed && ([picked, followed] = [null, page]);
}

function stretches({ name, first, last }, named, unit) {
  return Array.from({ length: Math.ceil((last - first + 1) / PAGES_AT_ONCE) }, (_, index) => {
    const from = first + index * PAGES_AT_ONCE;
    const to = Math.min(last, from + PAGES_AT_ONCE - 1);
    const range = from === to ? `${unit} ${from}` : `${unit}s ${from}–${to}`;
    return [String(from), named ? `${name} (${range.toLowerCase()})` : range];
  });
}

function card({ id, number, opening, picture }, unit) {
  const name = `${unit.toLowerCase()} ${number}`;
  const branch = async () => (await command("branch", { page: id })).error || visit(id).then(() => document.querySelector("#direction").focus());
  return h("li", { "aria-current": id === state.page && "page" },
    h("button.turn", { onclick: () => visit(id), "aria-label": `Turn to ${name}` },
      picture && h("img", { src: picture, alt: "", loading: "lazy" }), h("span.opening", { dir: "auto" }, opening)),
    h("div.row", {}, h("b.gap", {}, String(number)),
      button("Branch here", branch, { "aria-label": `Branch from ${name}`, title: `Go on another way after ${name}. This branch stays whole.` })));
}
