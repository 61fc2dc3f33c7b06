// Holds the scripts to the browsers in .browserslistrc. Biome checks style, and tsc refuses
// built-in functions newer than ES2023.
import compat from "eslint-plugin-compat";

// Too new, and unknown to the plugin.
const MISSED = [
  { object: "AbortSignal", property: "any" },
  { object: "URL", property: "canParse" },
  { object: "URL", property: "parse" },
  { property: "checkVisibility" },
  { property: "showPopover" },
  { property: "startViewTransition" },
  { property: "togglePopover" },
];

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    rules: { "no-restricted-properties": ["error", ...MISSED] },
  },
];
