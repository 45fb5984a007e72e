// When other words are picked, the server draws the page again. Only the elements with an id and
// data-follows-words are replaced, so the rest of the form keeps what was typed.

const WAY_BACK = "#languages [name=then]";

let latest;

document.addEventListener("change", async ({ target }) => {
  if (!target.closest("#word-picker, #other-lists")) return;
  const picker = document.getElementById("word-picker");
  const address = new URL(location.href);
  address.searchParams.delete("list");
  for (const select of picker.querySelectorAll("select")) {
    address.searchParams.set(select.name, select.value);
  }
  address.searchParams.delete("also");
  if (target.name === "source") address.searchParams.delete("category");
  else for (const { value } of document.querySelectorAll("[name=also]:checked")) address.searchParams.append("also", value);
  latest = address;
  picker.setAttribute("aria-busy", "true");
  const page = await fetchPage(address);
  if (address !== latest) return;
  if (!page?.getElementById(picker.id)) return location.assign(address); // it says what is wrong
  history.replaceState(null, "", address);
  // A change of the interface's language must come back to the new address.
  document.querySelector(WAY_BACK)?.replaceWith(page.querySelector(WAY_BACK));
  const focused = document.activeElement.id;
  for (const part of page.querySelectorAll("[data-follows-words]")) {
    document.getElementById(part.id)?.replaceWith(part);
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("replaced"));
});

async function fetchPage(address) {
  try {
    return new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  } catch {
    return null;
  }
}
