// The second half of a double click lands on whatever the first has put under the pointer.

/** @type {(button: HTMLElement, act: () => void) => void} */
export function onSingleClick(button, act) {
  button.addEventListener("click", ({ detail }) => detail > 1 || act());
}
