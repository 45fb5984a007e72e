// The list is in the address's fragment, which a browser leaves out of its request. So it is sent
// in a form, and the page that comes back takes this one's place.

import "./page.js"; // which must be listening for the form by then

const LONGEST_SENT = 20_000; // more than a link can hold, and less than a form can

const form = document.getElementById("open-link");
if (form) {
  form.elements.link.value = location.hash.slice(0, LONGEST_SENT);
  form.requestSubmit();
  // The button is for when no answer comes.
  setTimeout(() => (form.querySelector("button").hidden = false), 3000);
}

// Another link, opened in this tab, loads no page by itself.
addEventListener("hashchange", () => location.reload());

// A redirect keeps the fragment, so the list outlives a change of language.
document.addEventListener("submit", ({ target }) => {
  if (target.id === "languages") target.action = `./settings${location.hash}`;
});
