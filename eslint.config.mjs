import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

import { scriptRule } from "./tools/lint/scripts.mjs";
import { styleRule } from "./tools/lint/styles.mjs";

// docs/browsers.md states these floors.
const SERVED = { safari: "15.4", safari_ios: "15.4", chrome: "100", firefox: "115" };
const OFFLINE = { safari: "16.4", safari_ios: "16.4", chrome: "112", firefox: "147" };

/** static/fallbacks.js supplies these where they are missing. */
const SUPPLIED = ["requestSubmit", "AbortSignal.timeout", "container-type"];
/** A browser that ignores these shows a page that is only a little plainer. */
const COSMETIC = [
  ...["cursor", "resize", "text-wrap", "user-select"],
  ...["forced-color-adjust", "forced-colors", "print-color-adjust"],
];

/** These scripts are held to the browser floor, and to no other rule. The list must not grow. */
const UNLINTED = [
  "src/hangman/ui/offline/scripts/{boards,check,files,loader,python,storage,worker}.js",
  "src/hangman/ui/offline/static/{offline,board/transport}.js",
  "src/hangman/ui/web/static/board/{card,controls,focus,follow,keyboard,listening,main}.js",
  "src/hangman/ui/web/static/board/{outbox,stage,transport,typing,view,word}.js",
  "src/hangman/ui/web/static/{busy,copy,dom,drafts,drawing,effects,forms,invitation}.js",
  "src/hangman/ui/web/static/{list-editor,lists,live-results,open-link,page}.js",
  "src/hangman/ui/web/static/{reverse,set-ending,speech,word-picker}.js",
  "tools/site/compile.mjs",
];

const floor = { rules: { scripts: scriptRule, styles: styleRule } };

export default defineConfig(
  globalIgnores([".cache/", ".venv/", "dist/", "site/"]),
  {
    files: ["**/*.{js,mjs}"],
    ignores: UNLINTED,
    extends: [js.configs.recommended],
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["src/**/*.{js,mjs}"],
    plugins: { floor },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { "floor/scripts": ["error", { floor: SERVED, allowed: SUPPLIED }] },
  },
  {
    files: ["src/hangman/ui/offline/**/*.js"],
    languageOptions: { globals: globals.serviceworker },
    rules: { "floor/scripts": ["error", { floor: OFFLINE, allowed: [] }] },
  },
  {
    files: ["src/**/*.css"],
    plugins: { css, floor },
    language: "css/css",
    rules: { "floor/styles": ["error", { floor: SERVED, allowed: [...SUPPLIED, ...COSMETIC] }] },
  },
);
