// Holds the stylesheets to the browsers in .browserslistrc.
const ANY_VALUE = ["/.*/"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-plugin-use-baseline"],
  rules: {
    // Before iOS 17.2 and Chrome 120, a nested selector cannot begin with an element's name.
    "selector-nested-pattern": "^[^a-zA-Z]",
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        // A browser that lacks one of these loses nothing that play needs.
        ignore: [
          "css-color-adjust",
          "css-media-scripting",
          "css-paged-media",
          "css-touch-action",
          "css3-cursors",
          "extended-system-fonts",
        ],
      },
    ],
    // The rule above does not know every feature, and misses `light-dark()`. So this one refuses
    // all that was not in every browser by 2022, but for what has been checked against the list.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        ignoreAtRules: ["container", "page"],
        ignoreFunctions: ["color-mix", "oklch"],
        ignoreSelectors: ["has", "marker", "nesting"],
        ignoreUnits: ["cqh", "cqi", "cqmin", "cqw", "lh"],
        ignoreProperties: {
          "container-type": ANY_VALUE,
          outline: ANY_VALUE,
          // These two need a `-webkit-` twin beside them.
          "mask-image": ANY_VALUE,
          "user-select": ANY_VALUE,
          // The rest are refinements.
          "accent-color": ANY_VALUE,
          "font-family": ["ui-monospace"],
          "forced-color-adjust": ANY_VALUE,
          "overscroll-behavior-y": ANY_VALUE,
          "print-color-adjust": ANY_VALUE,
          "scrollbar-gutter": ANY_VALUE,
          "text-wrap": ANY_VALUE,
        },
      },
    ],
  },
};
