// The bar above a page: which episode it is in, and what can be done to that episode.
import { button, dialog, field, form, h, select } from "./dom.js";
import { quickDownload } from "./downloads.js";
import { command, turnTo } from "./store.js";

export function episodeBar({ page, episodes }) {
  const episode = episodes[page.episode - 1];
  const run = (name) => () => command(name, { page: page.id });
  const onchange = (event) => turnTo({ page: event.target.value });
  return [
    select("episode", episodes.map(({ page, name }) => [page, name]), episode.page, { "aria-label": "Episode", onchange }),
    button("Name it", () => rename(page, episode)),
    page.number > episode.first ? button("Start a new episode here", run("start_episode")) : page.episode > 1 && button("Join to the last episode", run("join_episode")),
    h("span.gap"),
    button("Finish episode", () => command("finish", { episode: episode.id }), { title: "Voice, mix, draw and check whatever it lacks" }),
    button("Download MP3", () => quickDownload("mp3", String(page.episode), ["voice"])),
  ];
}

function rename(page, { title }) {
  const error = h("p.error", { role: "alert" });
  const save = async (data) => {
    error.textContent = (await command("name_episode", { page: page.id, title: data.get("title") }, { quiet: true })).error ?? "";
    if (!error.textContent) box.close();
  };
  const box = dialog(`Episode ${page.episode}`, null, form(save, field("Title", h("input", { name: "title", value: title })), error,
    h("div.row", {}, h("button.main", {}, "Save"), button("Cancel", () => box.close()))));
}
