import type { Request } from "../../sandbox/protocol";
import type { Bundle } from "./bundle";

const file = (code: string): string =>
  `(function (exports, require, module, name, folder, hooks) { ${code} })`;

const code: Bundle = {
  files: [
    {
      path: "Main.ts",
      script: file(`
        const { Utility } = require("./Utility");
        const echo = (rows) => (console.log(rows.join(), Math.random()), process.stdout.write("."), rows);
        function main() { while (!hooks.skipsMain(this)) echo([]), Utility.pause(1); }
        hooks.expose({ echo: () => echo, main: () => main });
        hooks.step(1, 1);
        main();`),
      imports: { "./Utility": "Utility.ts" },
    },
    {
      path: "Utility.ts",
      script: file("exports.Utility = { pause() {} };"),
      imports: {},
      provides: "Utility",
    },
  ],
  modules: { Main: "Main.ts", Utility: "Utility.ts" },
  required: ["echo", "main"],
  soleExports: {},
  instanceMembers: [],
  classes: [],
  interfaces: [],
  fileAccess: false,
  today: 0,
};

/** What most guests are asked, as lines of the protocol. The build has one answer them, to see which of its code they use. */
export function everydayRequests(): string {
  const [module, watch] = ["Main", { value: true, argsAfter: true, output: true }];
  const check: Request[] = [
    { op: "reset", seed: 1, typed: "\n" },
    { op: "load", module },
    { op: "describe", module, member: "echo", key: "Main.echo(String[])" },
    { op: "call", module, member: "echo", key: "Main.echo(String[])", ...watch, cases: [[[["a", 1]]]] },
    { op: "run", module, member: "main", key: "Main.main()", output: true, pauses: 2 },
  ];
  const install: Request = {
    op: "install",
    code,
    outputLimit: 1024,
    pause: "Utility.pause",
    isBatched: true,
  };
  return [install, ...check, ...check].map((request) => `${JSON.stringify(request)}\n`).join("");
}
