// A board with no word on it: it only has to notice when that changes.

import { fill, partsOf } from "../dom.js";
import { follow } from "./follow.js";

const root = document.getElementById("card");
const parts = partsOf(root);

follow(root, {
  onScene(scene) {
    for (const name of ["summary", "prompt"]) if (parts[name]) fill(parts[name], scene[name]);
  },
});
