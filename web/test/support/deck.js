import { readFileSync } from "node:fs";
import { hostPage } from "./server.js";

const reveal = (name) => readFileSync(new URL(`../../node_modules/reveal.js/dist/${name}`, import.meta.url));

/** The files of a reveal.js deck, for `serve`, with the given slide between two others. */
export function deckFiles(slide, options = {}) {
  const deck = hostPage(`<link rel="stylesheet" href="reveal.css"><link rel="stylesheet" href="theme.css">
    <div class="reveal"><div class="slides"><section><h2>Before</h2></section>${slide}<section><h2>After</h2></section></div></div>
    <script src="reveal.js"></script><script src="hanoi.js"></script>
    <script>window.started = Reveal.initialize(${JSON.stringify(options)})</script>`);
  // This theme fetches no fonts.
  const theme = reveal("theme/serif.css");
  return {
    "index.html": deck,
    "reveal.js": reveal("reveal.js"),
    "reveal.css": reveal("reveal.css"),
    "theme.css": theme,
  };
}
