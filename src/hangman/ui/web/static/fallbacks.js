// Supplies what the oldest supported browsers lack. docs/browsers.md says which lacks what.

/** The boxes whose contents are sized by them, and the units of base.css that each one sets. */
const CONTAINERS = {
  ".word-box": { "--cqi": ({ width }) => width },
  ".picture": { "--cqmin": ({ width, height }) => Math.min(width, height) },
  ".podium": { "--cqw": ({ width }) => width, "--cqh": ({ height }) => height },
};

HTMLFormElement.prototype.requestSubmit ??= function (submitter) {
  if (submitter) return submitter.click();
  const button = Object.assign(document.createElement("button"), { hidden: true });
  this.append(button);
  button.click();
  button.remove();
};

AbortSignal.timeout ??= (ms) => {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ms);
  return patience.signal;
};

if (!CSS.supports("width: 1cqi")) supplyContainerUnits();

/** The document gets a "measured" event whenever sizes have changed. */
function supplyContainerUnits() {
  const watched = new Set();
  // Setting a unit may resize its own box, which an observer must not do at once.
  const sizes = new ResizeObserver((changes) => requestAnimationFrame(() => setUnits(changes)));
  const watchBoxes = () => {
    for (const box of watched) {
      if (box.isConnected) continue;
      sizes.unobserve(box);
      watched.delete(box);
    }
    for (const box of document.querySelectorAll(Object.keys(CONTAINERS).join())) {
      if (!watched.has(box)) sizes.observe(box);
      watched.add(box);
    }
  };
  new MutationObserver(watchBoxes).observe(document.body, { childList: true, subtree: true });
  watchBoxes();
}

function setUnits(changes) {
  for (const { target, contentRect } of changes) {
    const [, units] = Object.entries(CONTAINERS).find(([selector]) => target.matches(selector));
    for (const [unit, whole] of Object.entries(units)) target.style.setProperty(unit, `${whole(contentRect) / 100}px`);
  }
  document.dispatchEvent(new Event("measured"));
}
