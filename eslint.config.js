// Lints all the JavaScript and CSS in the repository but the vendored libraries. It holds the
// client's syntax and styles to the oldest supported browsers: iOS 15.4, Chrome 100, Firefox 115.

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const SCRIPTS = ["**/*.{js,mjs}"];

const RESTRICTED_IN_CLIENT = [
  { selector: "StaticBlock", message: "Safari has static blocks only from 16.4." },
  { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari has lookbehind only from 16.4." },
  {
    selector: "AwaitExpression:not(:function AwaitExpression)",
    message: "Safari runs modules out of order when one of them awaits at its top level.",
  },
];

/** Baseline 2021 is what all three had by Safari 15.2. The lists add what came by 15.4, or harms nobody. */
const STYLES = {
  available: 2021,
  allowProperties: ["accent-color", "appearance", "color-scheme", "outline", "text-wrap", "user-select"],
  allowPropertyValues: { "align-self": ["start", "end"], "overflow-wrap": ["anywhere"] },
  allowSelectors: ["backdrop", "focus-visible"],
  allowMediaConditions: ["forced-colors"],
};

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/.venv/", "client/vendor/"] },
  { files: SCRIPTS, ...js.configs.recommended },
  { files: SCRIPTS, rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: SCRIPTS, ignores: ["client/**"], languageOptions: { globals: globals.node } },
  // The browser tests pass functions to the page.
  { files: ["client/**/*.js", "tests/browser/**/*.mjs"], languageOptions: { globals: globals.browser } },
  {
    files: ["client/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: { "no-restricted-syntax": ["error", ...RESTRICTED_IN_CLIENT] },
  },
  {
    files: ["client/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", STYLES] },
  },
];
