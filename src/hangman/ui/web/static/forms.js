// A form with data-live is sent in the background, and the page that comes back takes this one's
// place, keeping the scroll and the focus. With data-live="change", each change sends it, and
// names the field as `changed`. Afterwards the document gets a "replaced" event. A redirect to
// another screen is followed instead, as that has its own address, styles and scripts.

import { element, ignoreSecondTap, say } from "./dom.js";

const RESEND_MS = 3000;

let sending = Promise.resolve();
let unanswered = 0;

export function watchForms() {
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.method !== "post") return;
    if ("live" in form.dataset) {
      event.preventDefault();
      const fields = new FormData(form);
      if (event.submitter?.name) fields.append(event.submitter.name, event.submitter.value);
      if (!unanswered) sendLive(form, fields);
    } else if (Date.now() - form.dataset.sentAt < RESEND_MS) {
      event.preventDefault(); // a double tap
    } else {
      form.dataset.sentAt = Date.now();
    }
  });
  document.addEventListener("change", ({ target }) => {
    if (target.form?.dataset.live !== "change") return;
    const fields = new FormData(target.form);
    fields.set("changed", target.name);
    sendLive(target.form, fields);
  });
}

function sendLive(form, fields) {
  const address = form.getAttribute("action") ?? location.href;
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  unanswered += 1;
  sending = sending.then(async () => {
    const { page, redirect } = await fetchPage(address, body);
    unanswered -= 1;
    if (!page) showFailure(form);
    else if (redirect && redirect.pathname !== location.pathname) location.replace(redirect);
    else if (!unanswered) replacePage(page); // or it would undo a later change on screen
  });
}

async function fetchPage(address, body) {
  try {
    const response = await fetch(address, { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const redirect = response.redirected && new URL(response.url);
    return { page: page.querySelector("main") && page, redirect };
  } catch {
    return {};
  }
}

function replacePage(page) {
  const focused = document.activeElement.id;
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  Object.assign(document.body.dataset, page.body.dataset);
  for (const part of [".site-header", "main"]) {
    document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
  document.querySelectorAll("[data-once]").forEach(ignoreSecondTap);
  document.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  const news = [...document.querySelectorAll("main [role=status]")];
  if (news.length) say(news.map((line) => line.textContent).join(" "));
  document.dispatchEvent(new Event("replaced"));
}

function showFailure(form) {
  if (form.dataset.live === "change") form.reset(); // or it would show a choice that was not stored
  const problem = element("p", document.body.dataset.away, "problem floating");
  problem.setAttribute("role", "alert");
  document.querySelector(".problem.floating")?.remove();
  document.querySelector("main").append(problem);
}
