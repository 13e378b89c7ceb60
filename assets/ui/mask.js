// Marks part of a picture, by mouse, pen, finger or keyboard.
import { button, h, patch } from "./dom.js";

const LONGEST = 1024;
const TOOLS = { brush: "Brush", eraser: "Eraser", rectangle: "Rectangle" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = "Arrow keys move the brush. Hold Shift to paint as it moves, or press Space to dab.";

export function maskEditor(take) {
  const image = h("img", { src: take.src, alt: take.description ?? "", draggable: "false" });
  const canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": `The part to change. ${KEYS}` });
  const [ring, tools] = [h("span.ring"), h("span.row")];
  const size = h("input", { type: "range", min: 16, max: 240, value: 80, "aria-label": "Brush size", oninput: () => moveTo(at) });
  const ink = canvas.getContext("2d", { willReadFrequently: true });
  // `began` is where the stroke under way began, and `before` what was painted until then.
  let [tool, at, began, before] = ["brush", [0, 0]];

  image.onload = () => {
    const scale = LONGEST / Math.max(image.naturalWidth, image.naturalHeight);
    [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
    element.style.setProperty("--shape", image.naturalWidth / image.naturalHeight);
    moveTo([canvas.width / 2, canvas.height / 2]);
  };

  function moveTo([x, y]) {
    const from = at;
    at = [Math.min(Math.max(x, 0), canvas.width), Math.min(Math.max(y, 0), canvas.height)];
    const share = (length, whole) => `${(100 * length) / whole}%`;
    Object.assign(ring.style, { left: share(at[0], canvas.width), top: share(at[1], canvas.height), width: share(tool === "rectangle" ? 14 : size.value, canvas.width) });
    if (!began) return;
    Object.assign(ink, { globalCompositeOperation: tool === "eraser" ? "destination-out" : "source-over", fillStyle: "#e6007e", strokeStyle: "#e6007e", lineWidth: size.value, lineCap: "round" });
    if (tool === "rectangle") {
      ink.putImageData(before, 0, 0);
      return ink.fillRect(...began, at[0] - began[0], at[1] - began[1]);
    }
    ink.beginPath();
    ink.moveTo(...from);
    // A line of no length would leave no dab.
    ink.lineTo(at[0] + 0.01, at[1]);
    ink.stroke();
  }

  function begin() {
    [began, before] = [at, ink.getImageData(0, 0, canvas.width, canvas.height)];
    moveTo(at);
  }

  const place = (event) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((event.clientX - left) * canvas.width) / width, ((event.clientY - top) * canvas.height) / height];
  };
  const end = () => (began = null);
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary || event.button) return;
    canvas.setPointerCapture(event.pointerId);
    end();
    moveTo(place(event));
    begin();
  };
  canvas.onpointermove = (event) => event.isPrimary && moveTo(place(event));
  canvas.onpointerup = canvas.onpointercancel = canvas.onblur = end;
  canvas.onkeyup = ({ key }) => ["Shift", " "].includes(key) && end();
  canvas.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    if (!began && (event.shiftKey || !step)) begin();
    if (step) moveTo(at.map((value, axis) => value + step[axis] * Math.max(16, size.value / 3)));
  };

  const drawTools = () => patch(tools, tool, () => Object.entries(TOOLS).map(([name, label]) =>
    button(label, () => ((tool = name), drawTools(), moveTo(at)), { "aria-pressed": String(name === tool) })));
  drawTools();
  const element = h("div.mask-editor", {},
    h("div.row", {}, tools, h("label.tick", {}, "Size", size), h("span.gap"), button("Clear", () => ink.clearRect(0, 0, canvas.width, canvas.height))),
    h("div.easel", {}, image, canvas, ring), h("p.quiet", {}, KEYS));

  // White on black, or nothing if nothing is painted.
  async function file() {
    const pixels = ink.getImageData(0, 0, canvas.width, canvas.height);
    const { data } = pixels;
    if (!data.some((level, index) => index % 4 === 3 && level > 127)) return undefined;
    for (let index = 0; index < data.length; index += 4) data.fill(data[index + 3], index, index + 3)[index + 3] = 255;
    const sheet = new OffscreenCanvas(canvas.width, canvas.height);
    sheet.getContext("2d").putImageData(pixels, 0, 0);
    return new File([await sheet.convertToBlob()], "The mask");
  }

  return { element, file };
}
