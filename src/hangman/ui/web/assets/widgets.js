// Streamlit's widgets name some of their own buttons, in English only. This renames them.

const UPLOADER = '[data-testid="stFileUploader"]';
const NAMES = {
  upload: `${UPLOADER} :is(input, button[kind="secondary"], button[kind="borderlessIcon"])`,
  removeFile: `${UPLOADER} button[kind="minimal"]`,
  openList: '[data-testid="stSelectbox"] button',
};

let labels = {};

function rename() {
  for (const [name, selector] of Object.entries(NAMES)) {
    for (const control of document.querySelectorAll(selector)) {
      control.setAttribute("aria-label", labels[name]);
    }
  }
  // panels.css shows this when a file is refused before it reaches the server.
  document.querySelector(UPLOADER)?.setAttribute("data-refusal", labels.refusedFile);
}

const observer = new MutationObserver(rename);

// Pass null while no panel shows, so that a guess pays nothing for this.
export function translateWidgets(newLabels) {
  observer.disconnect();
  if (!newLabels) return;
  labels = newLabels;
  observer.observe(document.body, { childList: true, subtree: true });
  rename();
}
