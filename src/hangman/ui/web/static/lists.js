// My words, and the sheet to read out. A chosen file is read at once. One that is too large is refused before it is sent.

import { showWhenBusy } from "./busy.js";

const file = document.getElementById("file");

showWhenBusy();

document.getElementById("print")?.addEventListener("click", () => print());

file?.addEventListener("change", () => {
  const isTooLarge = file.files[0]?.size > Number(file.dataset.largest);
  document.getElementById("too-large").hidden = !isTooLarge;
  if (isTooLarge) file.value = "";
  if (file.files.length) file.form.requestSubmit();
});

// After Back, the file that was read would be sent again in place of pasted words.
addEventListener("pageshow", () => file && (file.value = ""));
