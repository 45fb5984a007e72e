// A button with data-show uncovers the hidden field that it names, and covers it again.
// So does resetting its form, or leaving the page, so that no word is found showing on return.

for (const button of document.querySelectorAll("[data-show]")) {
  const field = document.getElementById(button.dataset.show);
  const toggle = () => {
    field.type = field.type === "password" ? "text" : "password";
    [button.textContent, button.dataset.otherLabel] = [button.dataset.otherLabel, button.textContent];
  };
  const cover = () => field.type === "password" || toggle();
  button.addEventListener("click", () => {
    toggle();
    field.focus();
  });
  field.form.addEventListener("reset", cover);
  addEventListener("pagehide", cover);
}

// Whoever has just typed their name means to send the word.
document.getElementById("field-sender")?.addEventListener("keydown", (event) => {
  const send = event.target.form.querySelector("button[value=make]");
  if (event.key !== "Enter" || event.isComposing || !send) return;
  event.preventDefault();
  send.click();
});
