// A classic script in the head: on a slow connection, the chooser shows well before the modules
// that answer it. The last tap on one of its buttons waits for them.
{
  /** @type {HTMLButtonElement | null} */
  let tapped = null;

  /** @param {MouseEvent} event */
  const hold = (event) => {
    const button = event.target instanceof Element && event.target.closest("#chooser button");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
    tapped = button;
    document.getElementById("chooser")?.setAttribute("aria-busy", "true");
  };

  addEventListener("click", hold, { capture: true });
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold, { capture: true });
    document.getElementById("chooser")?.removeAttribute("aria-busy");
    tapped?.click();
  });
}
