// A picture on which to drag a box. The arrow keys move the box, and with Shift they size it.
import { h } from "./dom.js";

const WHOLE = [0, 0, 1, 1];
// A box smaller than this share of a side was a click.
const LEAST = 0.03;
const KEYS = { ArrowLeft: [-0.02, 0], ArrowRight: [0.02, 0], ArrowUp: [0, -0.02], ArrowDown: [0, 0.02] };
const within = (share) => Math.min(1, Math.max(0, share));

export function cropper() {
  const [image, frame] = [h("img", { alt: "", draggable: "false" }), h("div.cut")];
  const element = h("div.cropper", { tabindex: 0, role: "application", "aria-label": "Crop. Arrows move the box, and Shift with arrows sizes it." }, image, frame);
  let box, start;

  function place(edges) {
    box = edges;
    const [left, top, right, bottom] = box;
    frame.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
  }
  const usable = ([left, top, right, bottom]) => Math.min(right - left, bottom - top) >= LEAST;
  function point({ clientX, clientY }) {
    const { left, top, width, height } = image.getBoundingClientRect();
    return [within((clientX - left) / width), within((clientY - top) / height)];
  }
  element.onpointerdown = (event) => (element.setPointerCapture(event.pointerId), (start = point(event)), place(WHOLE));
  element.onpointermove = (event) => {
    if (!start) return;
    const [x, y] = point(event);
    place([Math.min(x, start[0]), Math.min(y, start[1]), Math.max(x, start[0]), Math.max(y, start[1])]);
  };
  element.onpointerup = element.onpointercancel = () => ((start = null), usable(box) || place(WHOLE));
  element.onkeydown = (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    const moved = box.map((edge, at) => (at < 2 && event.shiftKey ? edge : within(edge + KEYS[event.key][at % 2])));
    if (usable(moved)) place(moved);
  };

  return {
    element,
    box: () => (String(box) === String(WHOLE) ? null : box),
    show(address) {
      element.hidden = !address;
      if (address) image.src = address;
      place(WHOLE);
    },
  };
}
