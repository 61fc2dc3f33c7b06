// A number input reads 1.000 as one. All of ours take whole numbers, so the point marks thousands.

addEventListener(
  "input",
  ({ target }) => {
    const isNumber = target instanceof HTMLInputElement && target.type === "number";
    // Of a pasted 1.000.000, Chromium keeps only the first point.
    if (isNumber && /^[1-9]\d*\.(\d{3})+$/.test(target.value)) {
      target.value = target.value.replace(".", "");
    }
  },
  // Before the field's own listeners read it.
  { capture: true },
);
