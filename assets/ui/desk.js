// Each of Gradio's HTML components calls mount with its region's name.
import { cast } from "./cast.js";
import { composer } from "./composer.js";
import { meters } from "./meters.js";
import { models } from "./models.js";
import { page } from "./page.js";
import { publish } from "./publish.js";
import { shelf } from "./shelf.js";
import { connect, watch } from "./store.js";
import { strip } from "./strip.js";

const regions = { cast, composer, meters, models, page, publish, shelf, strip };

export function mount(name, element, server) {
  watch(regions[name](element.querySelector(`#${name}`)));
  connect(server);
}
