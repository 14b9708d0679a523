// The user's Python: finding it, compiling with it, and starting it as a guest.

import { readFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import pLimit from "p-limit";
import { globSync } from "tinyglobby";
import which from "which";
import { packageRoot } from "../../common/installation";
import { once } from "../../common/once";
import type { SourceFile } from "../../common/source-file";
import { splitLines } from "../../common/words";
import { graderError, Rejection } from "../../results/rejection";
import type { Launch } from "../../sandbox/launch";
import { linkedLibraries } from "../../sandbox/linked-libraries";
import { CompilerProcess } from "../compiler-process";
import { explainIllegalCharacter, MERGE_CONFLICT } from "../illegal-character";
import { newerFeatureAt } from "./newer-syntax";

/** What compiler.py greets with. */
interface Installation {
  version: string;
  prefix: string;
  libraryFolders: string[];
  standardModules: string[];
  guest: string;
}

type Compiled = { code: string } | { error: { line: number; column: number; message: string } };

const SOURCES = path.join(packageRoot, "grader/languages/python");
/** No packages, no .pyc files, and UTF-8 everywhere. `-I` would ignore the hash seed. */
const FLAGS = ["-S", "-B", "-X", "utf8"];
const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONCOERCECLOCALE: "0" };
/** It also prints the real program behind a launcher, a shim or a virtual environment. */
const PROBE =
  "import os, sys; assert sys.version_info >= (3, 10); print(os.path.realpath(getattr(sys, '_base_executable', sys.executable)))";
/** The harmless modules that may need a library of the system's. */
const EXTENSIONS = "{math,zlib,binascii,pyexpat,_decimal,_hashlib,_bz2,_lzma,_sqlite3,_uuid}.*.so";

export const findPython = once((): string => {
  for (const command of ["python3", "python", "py"].flatMap(
    (name) => which.sync(name, { nothrow: true }) ?? [],
  )) {
    const { failed, stdout } = execaSync(command, ["-I", ...FLAGS, "-c", PROBE], {
      reject: false,
      timeout: 30_000,
    });
    if (!failed) return stdout;
  }
  throw noPython("none was found as python3, python or py");
});

function noPython(cause: string): Rejection {
  return new Rejection(
    "grader-error",
    `Grading Python needs Python 3.10 or newer, but ${cause}. Install it (on Debian or Ubuntu, the package python3; elsewhere, from python.org), and put it on PATH.`,
  );
}

let running: { process: CompilerProcess; ready: Promise<Installation> } | undefined;
const queue = pLimit(1);

export function sharedCompiler(): NonNullable<typeof running> {
  if (running && !running.process.hasEnded) return running;
  const process = new CompilerProcess(
    findPython(),
    [...FLAGS, path.join(SOURCES, "compiler.py")],
    ENVIRONMENT,
  );
  const greeting = process.nextLine((cause) => noPython(`the one that was found does not work (${cause})`));
  return (running = { process, ready: greeting.then((line) => JSON.parse(line) as Installation) });
}

/** Resolves to what the guest loads, or throws a `not-compiled` Rejection. `required` are the names that it must define. */
export async function compileFile(file: SourceFile, required: readonly string[]): Promise<string> {
  const answer = await queue(async () => {
    const { process, ready } = sharedCompiler();
    await ready;
    const request = JSON.stringify({ ...file, required });
    return process.ask(request, (cause) => graderError(`Python could not finish compiling it (${cause}).`));
  });
  const compiled = JSON.parse(answer) as Compiled;
  if ("code" in compiled) return compiled.code;
  const { line, column, message } = compiled.error;
  const { version } = await sharedCompiler().ready;
  const feature = newerFeatureAt(file, line, Number(version.split(".")[1]));
  if (feature)
    throw new Rejection(
      "grader-error",
      `${file.path}:${line}: Python 3.${feature.since} allows ${feature.name}, but this machine's Python ${version} does not. Grade with a newer Python, or write the line another way.`,
    );
  const text = splitLines(file.text)[line - 1] ?? "";
  const offset = [...text].slice(0, column - 1).join("").length;
  const isCharacter = /invalid (non-printable )?character/.test(message);
  const cause = /^(<{7}|={7}|>{7})/.test(text)
    ? MERGE_CONFLICT
    : isCharacter && explainIllegalCharacter(text, offset);
  const advice = message.startsWith("TabError") ? ". Indent every line with spaces only." : "";
  throw new Rejection("not-compiled", `${file.path}:${line}: ${cause || message + advice}`);
}

export const guestLaunch = once(async (): Promise<Launch> => {
  const { libraryFolders: folders, prefix, guest } = await sharedCompiler().ready;
  const command = findPython();
  const preamble = Buffer.from(guest, "base64");
  const runtimeFiles = once(() => {
    // On macOS the program starts another, in a framework.
    if (process.platform === "darwin") return { programs: [prefix, ...folders], libraries: [] };
    const extensions = folders.flatMap((cwd) => globSync(EXTENSIONS, { cwd, absolute: true }));
    return { programs: [command, ...folders], libraries: linkedLibraries([command, ...extensions]) };
  });
  const boot = readFileSync(path.join(SOURCES, "guest/boot.py"), "utf8");
  const args = [...FLAGS, "-c", boot, String(preamble.length)];
  return {
    command,
    args,
    env: ENVIRONMENT,
    preamble,
    runtimeFiles,
    outOfMemory: /MemoryError|Cannot allocate memory/,
  };
});
