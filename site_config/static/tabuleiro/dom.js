/**
 * The element that the template must have, checked to be of the given kind.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {{ new (): T }} [kind]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`No ${selector} on this page`);
  return /** @type {T} */ (found);
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * A new element. Children that are strings stay text, and false or null attributes are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...children);
  return node;
}

/**
 * @param {string} label
 * @param {() => unknown} onClick
 */
export function textButton(label, onClick, className = "button") {
  const button = element("button", { type: "button", class: className }, label);
  button.addEventListener("click", () => onClick());
  return button;
}

/**
 * Write only a text that differs: a screen reader would read the same one out again.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * For a surface whose `touch-action` leaves drags to our scripts. After a quick one Chrome would
 * still start a fling, unseen, and spend the next tap on stopping it.
 * @param {HTMLElement} surface
 */
export function preventFling(surface) {
  const prevent = (/** @type {TouchEvent} */ event) => {
    const allowed = getComputedStyle(surface).touchAction;
    const isOurs = allowed === "none" || (allowed === "pinch-zoom" && event.touches.length === 1);
    if (isOurs && event.cancelable) event.preventDefault();
  };
  surface.addEventListener("touchmove", prevent, { passive: false });
}

/** @param {string} name a symbol of icons.svg */
export function icon(name) {
  const href = new URL(`icons.svg#${name}`, import.meta.url).href;
  return svgElement("svg", { class: "icon", "aria-hidden": "true" }, svgElement("use", { href }));
}

/**
 * What the template passed through `json_script`.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "null");
}
