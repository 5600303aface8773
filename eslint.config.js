import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["js/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests and benchmarks run in Node, and pass functions into the page.
  { ignores: ["js/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
