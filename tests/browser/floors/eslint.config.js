// Holds our styles, scripts and markup to Safari 16.6 and Firefox 128.
//
// Baseline 2022 is what every browser had by the end of that year, so both floors have it. Anything
// newer is refused unless it is listed here: look it up in MDN's tables before adding it.

import css from "@eslint/css";
import html from "@html-eslint/eslint-plugin";
import baseline from "eslint-plugin-baseline-js";

const available = 2022;

// Both floors have these, as we use them.
const SUPPORTED = {
  atRules: ["container"],
  functions: ["color-mix", "fit-content"],
  markup: /Attribute 'translate'/,
  selectors: ["has"],
  properties: ["container", "container-type", "outline", "paint-order", "user-select"], // The last with -webkit-.
  values: { "grid-template-rows": ["subgrid"] },
  units: ["cqi", "cqw"],
  scripts: ["abortsignal-timeout", "print", "user-activation"],
};

// A floor lacks these, and loses only polish: scripts ask first whether they are there.
const OPTIONAL = {
  atRules: ["page"],
  media: ["scripting"],
  selectors: ["marker"],
  properties: [
    "accent-color",
    "forced-color-adjust",
    "overscroll-behavior",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
  ],
  values: { "break-after": ["avoid"], "break-before": ["avoid"], "font-family": ["ui-monospace", "ui-serif"] },
  markup: /'name' on '<details>'|Attribute 'autocorrect'/, // panels.js and replay.js close the others.
  scripts: ["badging", "notifications", "push", "screen-wake-lock", "share", "vibration"],
};

const isListed = (message) => SUPPORTED.markup.test(message) || OPTIONAL.markup.test(message);

export default [
  {
    files: ["static/css/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available,
          allowAtRules: [...SUPPORTED.atRules, ...OPTIONAL.atRules],
          allowFunctions: SUPPORTED.functions,
          allowMediaConditions: OPTIONAL.media,
          allowSelectors: [...SUPPORTED.selectors, ...OPTIONAL.selectors],
          allowProperties: [...SUPPORTED.properties, ...OPTIONAL.properties],
          allowPropertyValues: { ...SUPPORTED.values, ...OPTIONAL.values },
          allowUnits: SUPPORTED.units,
        },
      ],
      // What that rule does not look into.
      "no-restricted-syntax": [
        "error",
        { selector: "Raw[value=/light-dark\\(/]", message: "light-dark() needs Safari 17.5." },
        { selector: "Identifier[name=/^(un)?safe$/]", message: "safe alignment needs Safari 17.6." },
      ],
    },
  },
  {
    files: ["static/js/**/*.js"],
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available,
          includeWebApis: { preset: "auto" },
          includeJsBuiltins: { preset: "auto" },
          ignoreFeatures: [...SUPPORTED.scripts, ...OPTIONAL.scripts],
        },
      ],
      // Without types, that rule cannot tell whose method is called, nor read a selector.
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/Popover$|^checkVisibility$/], Literal[value=/:popover-open/]",
          message: "Popovers and checkVisibility need Safari 17 or later.",
        },
      ],
    },
  },
  {
    files: ["templates/**/*.{html,jinja}"],
    language: "html/html",
    languageOptions: { templateEngineSyntax: { "{{": "}}", "{%": "%}", "{#": "#}" } },
    plugins: { html },
    rules: { "html/use-baseline": ["error", { available }] },
    // That rule takes no list of exceptions.
    processor: {
      preprocess: (text) => [text],
      postprocess: ([found]) => found.filter(({ message }) => !isListed(message)),
    },
  },
];
