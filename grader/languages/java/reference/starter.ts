import type { OmitList } from "../../../assignment/omit";
import type { SourceFile } from "../../../common/source-file";
import { groupBy } from "../../../common/group";
import { NOT_WRITTEN } from "../../language";
import { CONSTRUCTOR } from "../class-file/class-file";
import { binaryName, simpleName, typesIn } from "../class-file/descriptors";
import type { CompiledClass } from "../compile/compiler";
import { outlineOf } from "../compile/outline";
import type { FoundMethod } from "../members";
import { hasFlag, headerOf, lineOf } from "./declarations";
import type { PublicClass } from "./public-classes";

const INDENT = "    ";

/** It is written from the class files, so that no comment or private member of the reference can be in it. */
export function starterFor(
  classes: PublicClass[],
  all: readonly CompiledClass[],
  omitted: OmitList,
): SourceFile[] {
  const own = classes.filter(({ isProvided }) => !isProvided);
  return [...groupBy(own, ({ source }) => source.path)].map(([path, inFile]) => ({
    path,
    text: new StarterFile(inFile[0].source, classes, all, omitted).write(inFile),
  }));
}

class StarterFile {
  private readonly imports = new Set<string>();
  private readonly packageName: string;

  constructor(
    source: SourceFile,
    private readonly classes: readonly PublicClass[],
    private readonly all: readonly CompiledClass[],
    private readonly omitted: OmitList,
  ) {
    this.packageName = outlineOf(source).packageName;
  }

  write(inFile: readonly PublicClass[]): string {
    const outerOf = ({ file }: PublicClass): PublicClass | undefined =>
      inFile.find((other) => file.name.replace(/\$[^$]*$/, "") === other.file.name && other.file !== file);
    const declare = (each: PublicClass): string =>
      this.declare(
        each,
        outerOf(each) !== undefined,
        inFile.filter((inner) => outerOf(inner) === each).map(declare),
      );
    const declarations = inFile.filter((each) => !outerOf(each)).map(declare);
    const imports = [...this.imports].sort().map((name) => `import ${name};`);
    const parts = [this.packageName && `package ${this.packageName};`, imports.join("\n"), ...declarations];
    return `${parts.filter(Boolean).join("\n\n")}\n`;
  }

  private declare(each: PublicClass, isNested: boolean, nested: string[]): string {
    const header = headerOf(each, this.classes, this.show);
    const isPublic = isNested || (hasFlag(each.file, "public") && !each.file.name.includes("$"));
    const modifiers = (isPublic ? "public " : "") + (isNested && header.includes("class ") ? "static " : "");
    if (hasFlag(each.file, "enum")) return modifiers + header;
    const members = each.members
      .filter(({ method }) => !this.omitted.has(each.name, method.name))
      .map((member) => this.declareMember(member, each));
    const body = [...members, ...nested].join("\n\n").replace(/^(?=.)/gm, INDENT);
    return `${modifiers}${header} {${body && `\n${body}\n`}}`;
  }

  private declareMember(member: FoundMethod, owner: PublicClass): string {
    const { method } = member;
    const line = lineOf(member, this.show);
    const isInterface = hasFlag(owner.file, "interface");
    if (!method.descriptor.startsWith("(")) {
      const value = hasFlag(method, "static") ? ` = ${zeroOf(typesIn(method.descriptor)[0])}` : "";
      return `public ${line}${value}; // TODO`;
    }
    if (hasFlag(method, "abstract"))
      return isInterface ? `${line.replace("abstract ", "")};` : `public ${line};`;
    const statements = [
      ...(method.name === CONSTRUCTOR ? this.superCall(owner) : []),
      `throw new UnsupportedOperationException("${NOT_WRITTEN}");`,
    ];
    const modifier = isInterface && !hasFlag(method, "static") ? "default" : "public";
    return [`${modifier} ${line} {`, ...statements.map((each) => INDENT + each), "}"].join("\n");
  }

  /** A constructor compiles only if it calls one that its superclass has. */
  private superCall({ file }: PublicClass): string[] {
    const parent = this.classes.find((each) => each.file.name === file.superclass);
    // The starter of an abstract class has only the default constructor.
    if (!parent || (hasFlag(parent.file, "abstract") && !parent.isProvided)) return [];
    const lists = parent.file.methods
      .filter((method) => method.name === CONSTRUCTOR && !hasFlag(method, "private"))
      .map(({ descriptor }) => typesIn(descriptor).slice(0, -1));
    if (lists.length === 0 || lists.some((types) => types.length === 0)) return [];
    const values = lists[0].map((type) => (zeroOf(type) === "null" ? "null" : `(${type}) ${zeroOf(type)}`));
    return [`super(${values.join(", ")});`];
  }

  private isHelper(shown: string): boolean {
    const isNamed = ({ file }: CompiledClass): boolean => simpleName(file.name) === shown;
    return this.all.some(isNamed) && !this.classes.some(isNamed);
  }

  private readonly show = (name: string): string => {
    const packageName = name.slice(0, Math.max(name.lastIndexOf("."), 0));
    const simple = name.slice(name.lastIndexOf(".") + 1).replaceAll("$", ".");
    const clashes = this.classes.some((each) => each.name === simple && binaryName(each.file.name) !== name);
    if (clashes) return name;
    if (![this.packageName, "java.lang", ""].includes(packageName))
      this.imports.add(name.replace(/\$.*/, ""));
    // A helper that students do not write can only be in a `throws` clause.
    return this.isHelper(simpleName(name)) ? "Exception" : simple;
  };
}

function zeroOf(type: string): string {
  if (type === "boolean") return "false";
  return /^(byte|short|int|long|float|double|char)$/.test(type) ? "0" : "null";
}
