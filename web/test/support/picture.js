import { tower } from "./page.js";

/** Counts every repaint of a canvas, in `window.paints`. Call it before the page loads. */
export function countPaints(page) {
  return page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.paints = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      window.paints++;
      this.canvas.labels = [];
      return clearRect.apply(this, box);
    };
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      this.canvas.labels?.push({ text, x, y });
      window.onLabel?.(text, x, y);
      return fillText.call(this, text, x, y);
    };
  });
}

export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/** The state's word as the canvas shows it, from where the disks' numbers were last drawn. Needs countPaints. */
export function drawnWord(page, poles = 3) {
  return tower(page)
    .locator("canvas")
    .evaluate((canvas, poles) => {
      const letter = ({ x }) => String.fromCharCode(65 + Math.floor((x * poles) / canvas.clientWidth));
      return [...canvas.labels]
        .sort((a, b) => Number.parseInt(b.text, 10) - Number.parseInt(a.text, 10))
        .map(letter)
        .join("");
    }, poles);
}

export function pixels(page) {
  return tower(page)
    .locator("canvas")
    .evaluate((canvas) => canvas.toDataURL());
}
