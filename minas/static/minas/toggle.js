import { find } from "../tabuleiro/dom.js";
import { local } from "../tabuleiro/storage.js";

/**
 * A button that is off until it is pressed, and remembered by the browser.
 * @param {string} selector
 * @param {string} key
 * @param {() => void} onChange
 * @returns {() => boolean} whether it is on
 */
export function rememberedToggle(selector, key, onChange) {
  const button = find(selector);
  const isOn = () => button.ariaPressed === "true";
  button.ariaPressed = String(local.get(key) === "on");
  button.addEventListener("click", () => {
    button.ariaPressed = String(!isOn());
    local.set(key, isOn() ? "on" : "off");
    onChange();
  });
  return isOn;
}
