// One picture, large: its takes side by side, a change to it, and its description. The cover opens here too.
import { changing } from "./changing.js";
import { choosing } from "./choosing.js";
import { working } from "./composer.js";
import { describing } from "./describing.js";
import { button, capital, h, patch } from "./dom.js";
import { command, set, state, subscribe, watch } from "./store.js";
import { takesPictures, upload } from "./uploads.js";

const PANES = { takes: ["Takes", choosing], change: ["Change this", changing], describe: ["Description", describing] };
let open;

export function openLightTable(page, pane = "takes") {
  open ??= lightTable();
  open(page, pane);
}

// It is built once, so that what is typed or painted in one pane outlives a look at another.
function lightTable() {
  const [heading, tabs, progress, error] = [h("h2"), h("div.row.panes"), h("div.progress", { role: "status" }), h("p.error", { role: "alert" })];
  const boxes = Object.fromEntries(Object.keys(PANES).map((name) => [name, h(`div.pane.${name}-pane`)]));
  const element = h("dialog.light-table", { "aria-label": "The picture" },
    h("div.row", {}, heading, tabs, progress, button("Close", () => element.close())), error, Object.values(boxes));
  let page, pane, data, picked, opening = 0, failure;

  const show = (name, take) => (([pane, picked] = [name, take]), set({}));
  const said = (answer) => ((error.textContent = answer.error ?? ""), answer);
  const table = {
    show,
    said,
    run: async (name, details, file) => said(await command(name, { page, ...details }, { quiet: true, file })),
    upload: async (file) => said(await upload(page, file, true)).error || show("takes"),
  };
  const draws = Object.entries(PANES).map(([name, [, build]]) => [name, build(boxes[name], table)]);
  document.querySelector("#shelf").append(element);
  takesPictures(element, table.upload);

  subscribe(element, "light_table", () => ({ page, opening }), (answer) => {
    if (answer.error) said(answer);
    else if (answer.opening === opening) data = answer;
    set({});
  });
  watch(({ jobs }) => {
    if (!element.open) return;
    if (state.failure && state.failure.id !== failure) said({ error: state.failure.message });
    failure = state.failure?.id;
    const job = jobs.find((job) => job.page === data?.id);
    heading.textContent = data ? capital(data.name) : "…";
    patch(tabs, pane, () => Object.entries(PANES).map(([name, [label]]) => button(label, () => show(name), { "aria-pressed": String(name === pane) })));
    patch(progress, job && [job.label, job.done, job.total], () => job && [working(job), button("Stop", () => table.run("cancel"))]);
    const take = data?.takes.find(({ id, shown }) => (picked ? id === picked : shown));
    for (const [name, draw] of draws) {
      boxes[name].hidden = !data || name !== pane;
      if (!boxes[name].hidden) draw(data, take);
    }
  });

  return (wanted, name) => {
    [page, data, error.textContent, failure] = [wanted, null, "", state.failure?.id];
    opening += 1;
    element.showModal();
    show(name);
  };
}
