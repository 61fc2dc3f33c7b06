// Shows a form's errors beside their fields.

/**
 * A field's message goes in the element with its `data-error-of`, which the field is described by.
 * @param {HTMLElement} form
 * @param {Record<string, string[]>} errors by the API's names; none clears them
 * @returns {boolean} whether there was any, and each found its place
 */
export function showFieldErrors(form, errors) {
  const unplaced = new Set(Object.keys(errors));
  for (const place of form.querySelectorAll("[data-error-of]")) {
    const name = place.getAttribute("data-error-of") ?? "";
    const field = form.querySelector(`:is(input, select)[aria-describedby~=${place.id}]`);
    place.textContent = errors[name]?.join(" ") ?? "";
    if (field) field.ariaInvalid = errors[name] ? "true" : null;
    if (!unplaced.delete(name)) continue;
    place.closest("details")?.setAttribute("open", "");
    place.scrollIntoView({ block: "nearest" });
  }
  return Object.keys(errors).length > 0 && unplaced.size === 0;
}
