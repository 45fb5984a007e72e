// A form with data-busy shows that text while its answer is awaited. A long list takes a while.

import { element } from "./dom.js";

const PATIENCE_MS = 400;

export function showWhenBusy() {
  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (defaultPrevented || !target.dataset.busy) return;
    const timer = setTimeout(() => {
      const line = element("p", target.dataset.busy, "notice floating busy");
      line.setAttribute("role", "status");
      document.querySelector("main").append(line);
    }, PATIENCE_MS);
    addEventListener("pagehide", () => {
      clearTimeout(timer);
      document.querySelector(".busy")?.remove();
    });
  });
}
