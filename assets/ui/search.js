// Search of the story's words, speakers and facts, as it is typed.
import { button, h, patch } from "./dom.js";
import { set, state, subscribe, visit } from "./store.js";

const AT_FIRST = 8;
const KINDS = { words: "In the words", speaker: "Spoken by", fact: "Facts" };

export function search(root) {
  let most = AT_FIRST;
  let shownFor;
  const input = h("input", { type: "search", dir: "auto", "aria-label": "Search the story", placeholder: "Search the words, speakers and facts" });
  const [status, results] = [h("p.quiet", { role: "status" }), h("div.results")];
  input.oninput = () => ((most = AT_FIRST), set({}));
  input.onkeydown = (event) => event.key === "Enter" && !event.isComposing && results.querySelector("button")?.focus();
  root.append(input, status, results);
  const more = () => ((most += 5 * AT_FIRST), set({}));
  subscribe(root, "search", () => ({ query: input.value, most }), ({ query, counts = {}, hits = [], error }) => {
    status.textContent = error ?? (query.trim() && !hits.length ? `Nothing on this branch has “${query.trim()}”.` : "");
    patch(results, [hits, counts], () => Object.entries(KINDS).map(([kind, title]) => {
      const found = hits.filter((hit) => hit.kind === kind);
      return found.length > 0 && h("div", {}, h("h3", {}, `${title} (${counts[kind].toLocaleString()})`),
        h("ol", {}, found.map(row)), counts[kind] > found.length && button("Show more", more));
    }));
  });
  return ({ story }) => story !== shownFor && ([input.value, shownFor] = ["", story]);
}

function row({ page, number, line, before, match, after }) {
  const place = page ? `${state.view.story.form === "drama" ? "Scene" : "Page"} ${number}` : "Given";
  const parts = [h("small", {}, place), h("span", { dir: "auto" }, before, h("mark", {}, match), after)];
  return h("li", {}, page ? h("button.hit", { onclick: () => visit(page, line) }, parts) : h("div.hit", {}, parts));
}
