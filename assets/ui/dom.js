// Builds elements. Strings only ever become text nodes or attribute values, so no story can inject markup.
export const h = (...parts) => build("http://www.w3.org/1999/xhtml", ...parts);
export const svg = (...parts) => build("http://www.w3.org/2000/svg", ...parts);

function build(namespace, tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElementNS(namespace, name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on") || key === "value") element[key] = value;
    else if (key === "class") value && element.classList.add(value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...flat(children));
  return element;
}

const flat = (children) => children.flat(Infinity).filter(Boolean);

// Redraws a box only when its data has changed, so that scrolling, focus and typing are left alone.
export function patch(box, data, draw) {
  const key = JSON.stringify(data ?? null);
  if (box.drawn === key) return;
  box.drawn = key;
  const label = box.contains(document.activeElement) && document.activeElement.textContent;
  box.replaceChildren(...flat([draw()]));
  if (label) [...box.querySelectorAll("button")].find((other) => other.textContent === label)?.focus();
}

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export function select(name, options, chosen, attributes = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const items = pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", { name, ...attributes }, items);
}

export function form(onsubmit, ...children) {
  const element = h("form", {}, ...children);
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (element.sending) return;
    element.sending = true;
    await onsubmit(new FormData(element), element).finally(() => (element.sending = false));
  };
  return element;
}

export function fileButton(label, accept, onfile) {
  const input = h("input", { type: "file", accept, hidden: true, "aria-label": label });
  input.onchange = () => (input.files[0] && onfile(input.files[0]), (input.value = ""));
  return [button(label, () => input.click()), input];
}

// Opens at once, and is gone when it closes. It sits in the shelf, which shows on every tab.
export function dialog(title, onclose, ...children) {
  const element = h("dialog", { "aria-label": title }, h("h2", {}, title), ...children);
  element.onclose = () => (element.remove(), onclose?.());
  document.querySelector("#shelf").append(element);
  element.showModal();
  return element;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
