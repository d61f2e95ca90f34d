// Lints all the JavaScript in the repository but the vendored libraries.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/.venv/", "client/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { ignores: ["client/**"], languageOptions: { globals: globals.node } },
  // The browser tests pass functions to the page.
  { files: ["client/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];
