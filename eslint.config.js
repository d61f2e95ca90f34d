// Lints all the JavaScript and CSS in the repository but the vendored libraries. It holds the
// client's syntax and styles to the oldest supported browsers: iOS 15.4, Chrome 100, Firefox 115.

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const SCRIPTS = ["**/*.{js,mjs}"];

const RESTRICTED_IN_CLIENT = [
  { selector: "TaggedTemplateExpression TemplateElement[value.raw=/<$/]", message: "Place a component with h(), for tsc to check its props." },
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

/** What the check for Baseline does not look into. */
const RESTRICTED_IN_STYLES = [
  { selector: "FeatureRange", message: "Safari compares in a media query only from 16.4: use min-width or max-width." },
  {
    selector: "Dimension[unit=/^(cq|[dsl]v)/], Raw[value=/\\d(cq|[dsl]v)[whibm]|color-mix/]",
    message: "Units such as cqw and dvh, and color-mix(), are too new in a function or a variable as well.",
  },
];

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
    files: ["client/supported.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["client/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", STYLES], "no-restricted-syntax": ["error", ...RESTRICTED_IN_STYLES] },
  },
];
