// .ci/lint runs ESLint from the top of the checkout, so these paths start there.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  {
    files: ["**/*.ts", "**/*.mts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
  },
  {
    // The tests run in Node, but send some of their functions to the browser.
    files: ["tests/web/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
