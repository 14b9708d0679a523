// How Jest compiles specs and tests, under `grade` and under the preset alike.

import path from "node:path";
import type { Config } from "jest";
import { bundlePath, packageRoot } from "../../common/installation";

type Transform = NonNullable<Config["transform"]>;

export const TYPESCRIPT: Transform = {
  "\\.[cm]?ts$": [
    require.resolve("ts-jest"),
    { tsconfig: path.join(packageRoot, "grader/jest/specs.tsconfig.json") },
  ],
};

/** TypeScript would make a test strict, although it is a plain script. */
export const JAVASCRIPT: Transform = {
  "\\.[cm]?js$": [
    require.resolve("babel-jest"),
    {
      ...{ babelrc: false, configFile: false, sourceType: "unambiguous" },
      plugins: [
        require.resolve("@babel/plugin-transform-modules-commonjs"),
        require.resolve("@babel/plugin-transform-dynamic-import"),
      ],
    },
  ],
};

export const SPEC_API: Config["moduleNameMapper"] = { "^plumbline$": bundlePath("spec-api") };

export const NOT_TRANSFORMED = [String.raw`[\\/]node_modules[\\/]`, String.raw`[\\/]dist[\\/][\w-]+\.js$`];

/** "./bob.js" may mean bob.ts. */
export const WITHOUT_EXTENSIONS: Config["moduleNameMapper"] = { "^(\\.\\.?/.*)\\.[cm]?[jt]s$": "$1" };
