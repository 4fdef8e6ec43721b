// Building elements. Strings only ever become text nodes, so stored markup is never parsed.

const present = (value) => value !== false && value !== null && value !== undefined;

function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replace an element's children. Lists are flattened, and false or missing ones left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

/** An element such as `h("a.button.quiet", {href}, "Open")`. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = built(document.createElement(tag), attributes, children);
  element.classList.add(...classes);
  return element;
}

export const svg = (tag, attributes, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const $ = (selector) => document.querySelector(selector);

/** Tell a screen reader. */
export const say = (text) => fill($("#spoken"), text);
