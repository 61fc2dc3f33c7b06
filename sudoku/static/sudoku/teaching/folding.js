/** @typedef {import("./drawing.js").Step} Step */

/**
 * Whether the player's notes already lack all that a step rules out.
 * @param {Step} step
 * @param {Record<string, number[]>} notes
 */
export function isInNotes({ placement, removals, candidates }, notes) {
  if (placement) return false;
  return removals.every(({ cell, value }) => {
    const noted = notes[cell] ?? [];
    const left = candidates[cell - 1].length - removals.filter((mark) => mark.cell === cell).length;
    // A lone note may only mark one of a digit's two places, and say nothing of the others.
    return noted.length >= Math.min(2, left) && !noted.includes(value);
  });
}
