import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { execa, type ResultPromise } from "execa";
import { DEFAULT_LIMITS } from "../../../assignment/limits";
import { type SourceFile, stemOf } from "../../../common/source-file";
import { cut } from "../../../common/words";
import { graderError } from "../../../results/rejection";
import { Budget, POLL_SECONDS } from "../../../sandbox/budget";
import { usageOf } from "../../../sandbox/usage";
import { ClassFile } from "../class-file/class-file";
import { findJava, JAVA_ENVIRONMENT, JAVAC_OPTIONS, noJdk, JVM_FLAGS } from "../jdk";
import { compilerArguments } from "../precompiled";
import { binaryName } from "../class-file/descriptors";

export interface CompiledClass {
  source: SourceFile;
  file: ClassFile;
}

export interface Compiled {
  classes: CompiledClass[];
  errors: CompileError[];
}

export interface CompileError {
  source: SourceFile;
  line: number;
  offset: number;
  code: string;
  message: string;
}

export interface ClassPath {
  jars?: readonly string[];
  classes?: readonly ClassFile[];
}

export interface Jdk {
  home: string;
  version: number;
}

/** The limits for one compilation. The JVM limits the memory itself. */
const LIMITS = { ...DEFAULT_LIMITS, cpuSeconds: 10, wallSeconds: 120, memoryMB: Infinity };

/** A long-running javac (Compiler.java). It runs no student code, so it is not sandboxed. */
export class Compiler {
  readonly ready: Promise<Jdk>;
  hasEnded = false;
  private readonly process = startCompiler();
  private readonly lines: AsyncIterator<string, undefined> = createInterface(this.process.stdout)[
    Symbol.asyncIterator
  ]();

  constructor() {
    this.ready = this.readGreeting();
  }

  /** Wait for one compilation to finish before starting the next. */
  async compile(
    sources: readonly SourceFile[],
    options: readonly string[],
    { jars = [], classes = [] }: ClassPath,
  ): Promise<Compiled> {
    await this.ready;
    const files = sources.map(({ path, text }) => `${nameFor(path)} ${encode(text)}`);
    const binaries = classes.map(
      ({ name, bytes }) => `${encode(binaryName(name))} ${bytes.toString("base64")}`,
    );
    const request = [
      [...JAVAC_OPTIONS, ...options].join(" "),
      jars.map(encode).join(" "),
      binaries.join(" "),
      ...files,
    ].join("\t");
    this.process.stdin.write(`${request}\n`);
    const response = await this.nextLine((cause) =>
      graderError(`javac could not finish compiling it (${cause}).`),
    );
    return parseResponse(response, sources);
  }

  private async readGreeting(): Promise<Jdk> {
    const line = await this.nextLine((cause) => noJdk(`the one that was found does not work (${cause})`));
    const [, version, home] = line.split(" ");
    return { version: Number(version), home: decode(home) };
  }

  private async nextLine(errorFor: (cause: string) => Error): Promise<string> {
    const budget = new Budget(LIMITS);
    let timeout: string | undefined;
    const watchdog = setInterval(() => {
      void usageOf(this.process.pid!).then((usage) => {
        if (!budget.charge(usage)) return;
        timeout = `stopped after ${LIMITS.cpuSeconds} seconds`;
        this.process.kill();
      });
    }, POLL_SECONDS * 1000);
    try {
      const { value } = await this.lines.next();
      if (value !== undefined) return value;
      const { stderr } = await this.process;
      this.hasEnded = true;
      throw errorFor(timeout ?? cut(stderr.trim().split("\n")[0] || "it ended", 200));
    } finally {
      clearInterval(watchdog);
    }
  }
}

const PROCESS_OPTIONS = {
  env: JAVA_ENVIRONMENT,
  extendEnv: false,
  buffer: { stdout: false },
  maxBuffer: 2 ** 20,
  reject: false,
  killSignal: "SIGKILL",
} as const;

function startCompiler(): ResultPromise<typeof PROCESS_OPTIONS> {
  const flags = [...JVM_FLAGS, "-Xmx512m", "-Xms64m", "-Xss16m"];
  const subprocess = execa(findJava(), [...flags, ...compilerArguments()], PROCESS_OPTIONS);
  // An idle compiler must not keep a command from ending. It ends when its stdin closes.
  subprocess.unref();
  for (const stream of subprocess.stdio) (stream as unknown as Socket).unref();
  return subprocess;
}

function parseResponse(response: string, sources: readonly SourceFile[]): Compiled {
  const compiled: Compiled = { classes: [], errors: [] };
  for (const record of response.split("\t")) {
    const [kind, index, ...fields] = record.split(" ");
    const source = sources[Number(index)];
    if (kind === "class") {
      compiled.classes.push({ source, file: new ClassFile(Buffer.from(fields[0], "base64")) });
    } else if (kind === "error") {
      const [line, offset, code, message] = fields;
      compiled.errors.push({
        source,
        line: Number(line),
        offset: Number(offset),
        code,
        message: decode(message),
      });
    }
  }
  return compiled;
}

/** From Java 25, a file may have methods but no class. javac then names the class after the file. */
function nameFor(file: string): string {
  return /^[A-Za-z]\w*/.exec(stemOf(file))?.[0] ?? "Unnamed";
}

function encode(text: string): string {
  return Buffer.from(text).toString("base64");
}

function decode(base64: string): string {
  return Buffer.from(base64, "base64").toString();
}
