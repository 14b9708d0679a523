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

export interface Compiled {
  classes: { source: SourceFile; file: ClassFile }[];
  errors: CompileError[];
}

export interface CompileError {
  source: SourceFile;
  line: number;
  offset: number;
  code: string;
  message: string;
}

export interface Jdk {
  home: string;
  version: number;
}

/** For one compilation. Its memory is capped by the JVM. */
const LIMITS = { ...DEFAULT_LIMITS, cpuSeconds: 10, wallSeconds: 120, memoryMB: Infinity };

/** A warm javac, which compiles one submission at a time. It runs none of their code, and is not confined. */
export class Compiler {
  readonly ready: Promise<Jdk>;
  hasEnded = false;
  private readonly process: ResultPromise;
  private readonly lines: AsyncIterator<string, undefined>;
  private stderr = "";

  constructor() {
    const flags = [...JVM_FLAGS, "-Xmx512m", "-Xms64m", "-Xss16m"];
    this.process = execa(findJava(), [...flags, ...compilerArguments()], {
      env: JAVA_ENVIRONMENT,
      extendEnv: false,
      buffer: false,
      reject: false,
      killSignal: "SIGKILL",
    });
    this.process.stderr!.setEncoding("utf8").on("data", (text: string) => (this.stderr ||= text));
    this.lines = createInterface(this.process.stdout!)[Symbol.asyncIterator]();
    // An idle compiler must not keep a command from ending. It ends when its stdin does.
    this.process.unref();
    for (const stream of this.process.stdio) (stream as unknown as Socket).unref();
    this.ready = this.nextLine((cause) => noJdk(`the one that was found does not work (${cause})`)).then(
      (line) => {
        const [, version, home] = line.split(" ");
        return { version: Number(version), home: decode(home) };
      },
    );
  }

  /** Wait for one to finish before asking for the next. */
  async compile(sources: readonly SourceFile[], options: readonly string[]): Promise<Compiled> {
    await this.ready;
    const files = sources.map(({ path, text }) => `${nameFor(path)} ${Buffer.from(text).toString("base64")}`);
    this.process.stdin!.write(`${[[...JAVAC_OPTIONS, ...options].join(" "), ...files].join("\t")}\n`);
    const answer = await this.nextLine((cause) => graderError(`javac gave up on it (${cause}).`));

    const compiled: Compiled = { classes: [], errors: [] };
    for (const [kind, index, ...fields] of answer.split("\t").map((record) => record.split(" "))) {
      const source = sources[Number(index)];
      if (kind === "class")
        compiled.classes.push({ source, file: new ClassFile(Buffer.from(fields[0], "base64")) });
      if (kind !== "error") continue;
      const [line, offset, code, message] = fields;
      compiled.errors.push({
        source,
        line: Number(line),
        offset: Number(offset),
        code,
        message: decode(message),
      });
    }
    return compiled;
  }

  private async nextLine(faultFor: (cause: string) => Error): Promise<string> {
    const budget = new Budget(LIMITS);
    const watchdog = setInterval(() => {
      void usageOf(this.process.pid!).then((usage) => {
        if (!budget.charge(usage)) return;
        this.stderr = `stopped after ${LIMITS.cpuSeconds} seconds`;
        this.process.kill();
      });
    }, POLL_SECONDS * 1000);
    const { value } = await this.lines.next();
    if (value === undefined) await this.process;
    clearInterval(watchdog);
    if (value !== undefined) return value;
    this.hasEnded = true;
    throw faultFor(cut(this.stderr.trim().split("\n")[0] || "it ended", 200));
  }
}

/** From Java 25 a file may hold methods and no class. Its class is then named after it. */
function nameFor(file: string): string {
  return /^[A-Za-z]\w*/.exec(stemOf(file))?.[0] ?? "Unnamed";
}

function decode(base64: string): string {
  return Buffer.from(base64, "base64").toString();
}
