// Lints all the JavaScript, TypeScript and CSS that is written by hand. It holds the
// client's syntax and styles to the oldest supported browsers: iOS 15.4, Chrome 100, Firefox 115.

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const SCRIPTS = ["**/*.{js,mjs,ts,tsx}"];
const CLIENT = ["client/src/**/*.{ts,tsx}"];

const RESTRICTED_IN_CLIENT = [
  { selector: "StaticBlock", message: "Safari has static blocks only from 16.4." },
  { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari has lookbehind only from 16.4." },
  { selector: "Literal[regex.flags=/v/]", message: "Safari has the flag v only from 17." },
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
  { ignores: ["**/target/", "**/node_modules/", "**/.venv/", "client/dist/", "client/src/protocol.d.ts"] },
  { files: SCRIPTS, ...js.configs.recommended },
  { files: SCRIPTS, rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: SCRIPTS, ignores: ["client/**"], languageOptions: { globals: globals.node } },
  // The browser tests pass functions to the page.
  {
    files: ["client/**/*.js", "tests/browser/**/*.mjs", "bench/page.mjs"],
    languageOptions: { globals: globals.browser },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: CLIENT })),
  {
    files: CLIENT,
    rules: {
      "no-restricted-syntax": ["error", ...RESTRICTED_IN_CLIENT],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: CLIENT,
    ignores: ["client/src/main.tsx", "client/src/screens/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/screens/**"], message: "Only a screen may import a screen." }] },
      ],
    },
  },
  {
    files: ["client/src/supported.js"],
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
