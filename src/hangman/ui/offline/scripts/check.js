// Picks the loader's language, and says so if this browser cannot run the game. It is written in
// old JavaScript, so that the browsers that it turns away can run it.

(function () {
  var sections = document.querySelectorAll("main[lang]");
  var wanted = (navigator.languages || [navigator.language]).concat("en");
  var shown = null;
  for (var n = 0; !shown; n += 1) {
    shown = document.querySelector('main[lang="' + String(wanted[n]).slice(0, 2).toLowerCase() + '"]');
  }
  for (n = 0; n < sections.length; n += 1) sections[n].hidden = sections[n] !== shown;
  document.documentElement.lang = shown.lang;
  document.title = shown.querySelector("h1").textContent;

  var needs = ["WebAssembly", "indexedDB", "caches", "DecompressionStream", "BroadcastChannel"];
  var canRun = navigator.serviceWorker && navigator.locks && needs.every(function (name) { return name in window; });
  // What an older Chrome or Firefox lacks would show only after the whole download.
  var version = navigator.userAgent.match(/(Chrome|Firefox)\/(\d+)/);
  if (version && version[2] < { Chrome: 112, Firefox: 147 }[version[1]]) canRun = false;
  if (window.isSecureContext === false) document.body.setAttribute("data-problem", "insecure");
  else if (!canRun) document.body.setAttribute("data-problem", "unsupported");

  // On an iPhone or iPad, another app's window has no worker, however new Safari is.
  var isApplesTouch = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  if (isApplesTouch && !/Version\/.* Safari\/[\d.]+$/.test(navigator.userAgent)) document.body.className = "in-app";
  var link = shown.querySelector("input");
  var copy = shown.querySelector("[data-copied]");
  link.value = location.href;
  // Such a window may be refused navigator.clipboard, so the link is selected and copied.
  copy.onclick = function () {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    if (document.execCommand("copy")) copy.textContent = copy.getAttribute("data-copied");
  };
})();
