import js from "@eslint/js";
import globals from "globals";
import { uncheckedScripts } from "./.ci/unchecked-scripts.js";

export default [
  { ignores: [".venv/", ".uv/", "build/", ...uncheckedScripts.map((name) => `src/**/${name}`)] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
];
