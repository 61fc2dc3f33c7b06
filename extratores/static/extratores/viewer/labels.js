// Text on the map.

/** @type {(pen: CanvasRenderingContext2D, pixels: number) => void} */
export function setFont(pen, pixels) {
  pen.font = `700 ${pixels}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/**
 * On a dark plate, to be read on any ground.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function writeLabel(pen, text, x, y, pixels = 11) {
  setFont(pen, pixels);
  const [width, height] = [pen.measureText(text).width + pixels / 2, pixels + 3];
  pen.fillStyle = "#12131be6";
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 4);
  pen.fill();
  pen.fillStyle = "#fff";
  pen.fillText(text, Math.round(x), Math.round(y) + 1);
}
