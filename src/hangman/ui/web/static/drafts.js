// What was typed into a form comes back after a reload, Back, or a change of language.
// data-draft asks the same for fields that are in no form.

const FIELDS = "main :is(form[method=post]:not([data-live=change]), [data-draft]) :is(input, textarea, select)[id]";
const SECRET = "[type=password], [type=file], [autocomplete=one-time-code]";

export function keepDrafts() {
  let isTranslating = false;
  document.addEventListener("submit", ({ target }) => (isTranslating = target.id === "languages"));
  addEventListener("pagehide", () => save(isTranslating));
  restore();
}

function save(isTranslating) {
  const typed = [...document.querySelectorAll(FIELDS)]
    .filter((field) => !field.matches(SECRET) && isChanged(field))
    .map(({ id, value, checked }) => [id, { value, checked }]);
  try {
    if (typed.length) sessionStorage.setItem(location.href, JSON.stringify({ typed, isTranslating }));
  } catch {
    // The browser refuses storage, or it is full.
  }
}

function restore() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(location.href));
    sessionStorage.removeItem(location.href);
    const isReturn = performance.getEntriesByType("navigation")[0].type !== "navigate";
    if (!draft || !(isReturn || draft.isTranslating)) return;
    for (const [id, state] of draft.typed) Object.assign(document.getElementById(id) ?? {}, state);
  } catch {
    // As above.
  }
}

function isChanged(field) {
  if (field.options) return !field.selectedOptions[0]?.defaultSelected;
  return field.value !== field.defaultValue || field.checked !== field.defaultChecked;
}
