// Run by the build: writes the bytecode of our programs, and our Java classes. V8's bytecode is good
// only under the flags that it was made with, so this program starts itself again with each set.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Script } from "node:vm";
import { bytecodePath, preload } from "./common/bytecode";
import { packageRoot } from "./common/installation";
import { precompileJava } from "./languages/java/precompiled";
import { preloadTypeScript, TYPESCRIPT_BYTECODE } from "./languages/typescript/precompiled";
import { WORKER_FLAGS } from "./workers/worker-process";

function save(name: string, script: Script): void {
  writeFileSync(bytecodePath(name), script.createCachedData());
}

async function precompileWorker(): Promise<void> {
  const script = preloadTypeScript();
  // V8 compiles a function when it is first called, so TypeScript is given some everyday work.
  const { default: ts } = await import("typescript");
  const { TypeCheck } = await import("./languages/typescript/type-check");
  const samples = ["compare/values.ts", "failures/figures.ts", "sandbox/budget.ts"].map((name) => ({
    path: name,
    text: readFileSync(path.join(packageRoot, "grader", name), "utf8"),
  }));
  new TypeCheck(samples, samples, []).errors();
  for (const { text } of samples)
    ts.transpileModule(text, { compilerOptions: { module: ts.ModuleKind.CommonJS, sourceMap: true } });
  save(TYPESCRIPT_BYTECODE, script);
}

/** It reads the default assignment, and gets as far as finding that there is nothing to grade. */
function precompileCommand(): void {
  process.argv.splice(2, Infinity, "no-such-submission");
  const script = preload("command");
  process.once("exit", () => {
    save("command", script);
    process.exitCode = 0;
  });
}

const [part] = process.argv.slice(2);
if (part === "worker") void precompileWorker();
else if (part === "command") precompileCommand();
else if (part === "java") precompileJava();
else {
  execFileSync(process.execPath, [...WORKER_FLAGS, __filename, "worker"]);
  execFileSync(process.execPath, [__filename, "command"], { stdio: "pipe" });
}
