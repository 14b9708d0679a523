import { type SourceFile, stemOf } from "../../../common/source-file";
import { graderError } from "../../../results/rejection";
import { CompilerProcess } from "../../compiler-process";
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

/** A long-running javac (Compiler.java). */
export class Compiler extends CompilerProcess {
  readonly ready = this.readGreeting();

  constructor() {
    super(
      findJava(),
      [...JVM_FLAGS, "-Xmx512m", "-Xms64m", "-Xss16m", ...compilerArguments()],
      JAVA_ENVIRONMENT,
    );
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
    const response = await this.ask(request, (cause) =>
      graderError(`javac could not finish compiling it (${cause}).`),
    );
    return parseResponse(response, sources);
  }

  private async readGreeting(): Promise<Jdk> {
    const line = await this.nextLine((cause) => noJdk(`the one that was found does not work (${cause})`));
    const [, version, home] = line.split(" ");
    return { version: Number(version), home: decode(home) };
  }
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
