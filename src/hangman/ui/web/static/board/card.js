// A board with no word on it: it only has to notice when that changes.

import { fill, partsOf } from "../dom.js";
import { follow } from "./follow.js";

const MINUTE_MS = 60_000;

const root = document.getElementById("card");
const parts = partsOf(root);

const outbox = follow(root, {
  onScene(scene) {
    for (const name of ["summary", "prompt"]) if (parts[name]) fill(parts[name], scene[name]);
  },
});

// "Comes back in 10 minutes" has to count down.
setInterval(() => {
  if (parts.waits && !document.hidden && !outbox.has("look")) outbox.add({ do: "look" });
}, MINUTE_MS);
