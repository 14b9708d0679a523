import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { testAgainst } from "../../testing/differential";

testAgainst({
  folder: "typescript",

  // As `tsc` would, with a lenient tsconfig.json.
  prepare(root) {
    const compilerOptions = {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      alwaysStrict: false,
    };
    for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
      if (!name.endsWith(".ts")) continue;
      const source = readFileSync(path.join(root, name), "utf8");
      const { outputText } = ts.transpileModule(source, { compilerOptions });
      writeFileSync(path.join(root, name.replace(/ts$/, "js")), outputText);
    }
  },

  command(name, folder) {
    const file = readdirSync(folder).find((each) => /^Main\.[cm]?js$/.test(each));
    // Where its output is a terminal, readline itself echoes what is typed.
    return `'${process.execPath}' ${file} "$@"${name.startsWith("readline-") ? " | cat" : ""}`;
  },

  uncaughtIn: (stderr) =>
    /^Node\.js v/m.test(stderr) ? /\^\n+(.*)/.exec(stderr)![1].replace(/^(\w+) \[\w+\]:/, "$1:") : undefined,
});
