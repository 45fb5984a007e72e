// A button with data-class-for puts its class's name into the field that it names.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-class-for]");
  if (button) document.getElementById(button.dataset.classFor).value = button.textContent;
});
