// The author's own picture: from a file, dropped or pasted.
import { command } from "./store.js";

export const upload = (page, file, quiet) => command("upload_picture", { page }, { file, quiet });

// `onfile` gets what is dropped on `element`, or pasted while it is in front.
export function takesPictures(element, onfile) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  let fromHere = false;
  // A picture that is dragged a little on the desk arrives as a file too.
  element.addEventListener("dragstart", () => (fromHere = true));
  element.addEventListener("dragend", () => (fromHere = false));
  element.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.toggle("dropping", !fromHere);
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element.classList.remove("dropping");
    if (!fromHere) onfile(event.dataTransfer.files[0]);
  });
  document.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    const inFront = element.offsetWidth && (document.querySelector("dialog[open]") ?? element) === element;
    // A word processor copies a picture of the words along with them.
    const words = types.includes("text/plain") && event.target.matches?.("input, textarea");
    if (!inFront || words || !files[0]?.type.startsWith("image/")) return;
    event.preventDefault();
    onfile(files[0]);
  });
}
