// Confetti for a pupil who has finished a class set.

import { celebrate } from "./effects.js";

celebrate(document.getElementById("cheer"));
