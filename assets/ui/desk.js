// Each of Gradio's HTML components calls mount with its region's name.
import { arc } from "./arc.js";
import { cast } from "./cast.js";
import { classroom } from "./classroom.js";
import { compare } from "./compare.js";
import { composer } from "./composer.js";
import { editions } from "./editions.js";
import { findings } from "./findings.js";
import { health } from "./health.js";
import { map } from "./map.js";
import { meters } from "./meters.js";
import { models } from "./models.js";
import { page } from "./page.js";
import { publish } from "./publish.js";
import { ripple } from "./ripple.js";
import { shelf } from "./shelf.js";
import { connect, watch } from "./store.js";
import { strip } from "./strip.js";
import { world } from "./world.js";

const regions = { arc, cast, classroom, compare, composer, editions, findings, health, map, meters, models, page, publish, ripple, shelf, strip, world };

export function mount(name, element, server) {
  watch(regions[name](element.querySelector(`#${name}`)));
  connect(server);
}
