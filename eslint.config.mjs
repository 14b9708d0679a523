import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** The folders of grader/. Each may import only from those before it. */
const LAYERS = [
  "common",
  "syntax",
  "results",
  "types",
  "compare",
  "mirror",
  "assignment",
  "scoring",
  "reports",
  "intake",
  "lms",
  "shards",
  "sandbox",
  "languages",
  "prepare",
  "reuse",
  "similar",
  "runner",
  "failures",
  "checks",
  "suites",
  "rules",
  "feedback",
  "grading",
  "jest",
  "workers",
  "play",
  "verify",
  "kit",
  "gradescope",
  "init",
  "cli",
];

const oneWayImports = LAYERS.slice(0, -1).map((layer, index) => ({
  files: [`grader/${layer}/**/*.ts`],
  ignores: ["**/*.test.ts"],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          { regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join("|")})/`, message: "Imports run one way." },
        ],
      },
    ],
  },
}));

export default defineConfig(
  // Students' work, wrong on purpose, and build output.
  {
    ignores: [
      "dist",
      "grade-report",
      "submissions",
      "{fixtures,grader/init}/**/submissions",
      "fixtures/tests/conformance/programs",
    ],
  },
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["{grader,reference,specs}/**/*.ts"],
    ignores: ["**/*.test.ts", "**/student-types/*"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: { URL: "readonly", process: "readonly", console: "readonly" } },
  },
  { files: ["fixtures/tests/references/**/*.js"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["fixtures/tests/suites/**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["console", "process", "fetch", "structuredClone", "setTimeout", "clearTimeout"].map((name) => [
          name,
          "readonly",
        ]),
      ),
    },
  },
  // A default import would copy TypeScript's two thousand exports, once for each file that has one.
  {
    files: ["**/*.ts"],
    rules: { "@typescript-eslint/no-require-imports": ["error", { allow: ["^typescript$"] }] },
  },
  {
    files: ["fixtures/starters/**", "grader/init/template/*/starter/*", "reference/*/misconceptions/*"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  { files: ["**/student-types/*"], rules: { "no-var": "off", "@typescript-eslint/no-explicit-any": "off" } },
  oneWayImports,
);
