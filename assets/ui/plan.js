// The fields of a picture's plan, for the page's editor and the light table.
import { field, h, select } from "./dom.js";

export const planDetails = (data, plan) => ({
  ambient_sound: plan.ambient_sound,
  ...Object.fromEntries(data),
  present: data.getAll("present"),
  things: data.get("things").split(",").map((thing) => thing.trim()).filter(Boolean),
});

export function planFields(plan, cast, choices) {
  const seen = (id) => plan.parts.some((part) => part.character === id && part.visible);
  return [
    field("What the picture shows", h("textarea", { name: "scene", rows: 2, value: plan.scene })),
    h("div.row", {},
      field("Place", h("input", { name: "place", value: plan.place, placeholder: plan.likely_place && `Probably: ${plan.likely_place}` })),
      field("Time", select("time", choices.time, plan.time)),
      field("Weather", select("weather", choices.weather, plan.weather)),
      field("Things, with commas between", h("input", { name: "things", value: plan.things.join(", ") }))),
    h("div.row", {}, h("span.quiet", {}, "In the picture:"), cast.map(({ id, name }) =>
      h("label.tick", {}, h("input", { type: "checkbox", name: "present", value: id, checked: seen(id) }), name))),
  ];
}
