// Pyodide leaves out some WebAssembly that crashes WebKit on iPads. An iPad calls itself a Mac, so
// Pyodide knows it by its touch points, and a worker has none to show. Here Safari on a Mac cannot
// be told from it, so both take the safe way. This must run before Pyodide's module does.

const isSafari = navigator.platform === "MacIntel" && !/(Chrome|Firefox)\//.test(navigator.userAgent);
if (isSafari) navigator.maxTouchPoints ??= 5;
