import type { Assignment } from "../../../assignment/assignment";
import type { OmitList } from "../../../assignment/omit";
import type { SourceFile } from "../../../common/source-file";
import { parse } from "../../../syntax/parse";
import type { Node } from "../../../syntax/tree";
import { MAIN, type Signature, withKey } from "../../../types/signature";
import type { TypeDeclaration } from "../../../types/type-declaration";
import { OBJECT_CLASS, type Parameter, scalar, type ValueType, VOID } from "../../../types/value-type";
import { ANY } from "../../../types/values";
import { type Reference, type Sources, unsupportedType } from "../../language";
import { readHint, typeOfLiteral, UnsupportedHint } from "../hints";
import { SPECIAL_METHODS } from "../notation";
import { compile } from "../program";
import { hasDecorator, nameOf, parametersOf } from "../syntax";
import { declarationsIn, starterFor } from "./starter";

type Member = Omit<Signature, "key" | "module">;

/** The special methods that a check can call, with the results that they have without a hint. */
const SPECIAL_RESULTS: [RegExp, ValueType | undefined][] = [
  [/^__(str|repr)__$/, scalar("String")],
  [/^__(eq|ne|lt|le|gt|ge|contains|bool)__$/, scalar("boolean")],
  [/^__(len|hash)__$/, scalar("int")],
  [/^__iter__$/, { kind: "list", name: "Iterator", of: { kind: "any", name: "unknown" } }],
  [/^__(add|sub|mul|truediv|floordiv|mod|neg|abs|getitem|setitem)__$/, undefined],
];
/** With another language's reference, a special method may stand for each of these. */
const HAS_SPECIAL_FORM = /^(size|length|contains|equals|iterator|toString|hashCode|compareTo)$/;
const BINARY_METHOD = /^__(lt|le|gt|ge|add|sub)__$/;

export async function readReference(
  sources: Sources,
  assignment: Assignment,
  omitted: OmitList,
): Promise<Reference> {
  // This rejects a reference that does not compile.
  await compile(sources, assignment);
  const reader = new ReferenceReader(sources.modules, omitted);
  const { types, signatures, required } = reader;
  const modules = [...sources.modules.keys()].filter((name) =>
    [...required].some(({ file }) => file === sources.modules.get(name)),
  );
  return {
    requirements: { modules, types, signatures },
    starter: modules.map((name) => starterFor(sources.modules.get(name)!, required)),
  };
}

class ReferenceReader {
  readonly types: TypeDeclaration[] = [];
  readonly signatures: Signature[] = [];
  /** The nodes that declare what is required. */
  readonly required = new Set<Node>();
  private readonly classes = new Map<string, Node>();
  private readonly aliases = new Map<string, Node>();

  constructor(
    modules: ReadonlyMap<string, SourceFile>,
    private readonly omitted: OmitList,
  ) {
    const declarations = [...modules].flatMap(([module, file]) =>
      declarationsIn(parse(file, "python")).map((node) => ({ module, node })),
    );
    for (const { module, node } of declarations) {
      if (node.is("class_definition") && !nameOf(node).startsWith("_") && !omitted.has(nameOf(node)))
        this.addClass(module, node);
      if (node.is("assignment") && /^[A-Z]([a-z]\w*)?$/.test(node.get("left")!.text) && node.get("right"))
        this.aliases.set(node.get("left")!.text, node.get("right")!);
    }
    for (const { module, node } of declarations)
      if (!node.is("class_definition")) this.readDeclaration(node, module);
    for (const type of this.types) this.readClass(type);
  }

  private addClass(module: string, node: Node): void {
    const name = nameOf(node);
    const bases = node.get("superclasses")?.text ?? "";
    const members = declarationsIn(node.get("body")!);
    const isEnum = /\b(Int|Str)?Enum\b/.test(bases);
    const isAbstract = members.some((each) => hasDecorator(each, /abstractmethod/));
    this.types.push({
      name,
      kind: isEnum ? "enum" : isAbstract ? "abstract class" : "class",
      parents: bases.split(/\W+/).filter((each) => this.classes.has(each)),
      constants: isEnum ? members.flatMap((each) => each.get("left")?.text ?? []) : [],
      ...(name !== module && { declaredIn: module }),
    });
    this.classes.set(name, node);
    this.required.add(node);
  }

  /** A class's members, and then those that it inherits. */
  private membersOf(name: string): Node[] {
    const { parents } = this.types.find((type) => type.name === name)!;
    return [
      ...declarationsIn(this.classes.get(name)!.get("body")!),
      ...parents.flatMap((parent) => this.membersOf(parent)),
    ];
  }

  private readClass({ name, kind }: TypeDeclaration): void {
    const node = this.classes.get(name)!;
    if (kind === "enum" || /(Error|Exception)\b/.test(node.get("superclasses")?.text ?? "")) return;
    const members = this.membersOf(name);
    const init = members.find((each) => nameOf(each) === "__init__");
    const isDataClass = !init && hasDecorator(node, /dataclass/);
    const fields = isDataClass
      ? members
          .filter((each) => each.get("type") && !each.text.includes("ClassVar"))
          .sort((a, b) => a.start - b.start)
      : [];
    const first = this.signatures.length;
    this.add(init ?? node, name, name, () => {
      const parameters = init
        ? this.parametersOf(init, name)
        : fields.map((each) => ({
            name: each.get("left")!.text,
            type: this.read(each.get("type")!, name),
            ...(each.get("right") && { isOptional: true as const }),
          }));
      // A field is required if it keeps the constructor's parameter of its name.
      const kept = parameters.filter(
        (each) =>
          isDataClass ||
          new RegExp(`\\bself\\.${each.name}\\b[^=\\n]*= *${each.name} *$`, "m").test(init!.text),
      );
      return [
        ...(kind === "class"
          ? [{ kind: "constructor", name, parameters, returns: { kind: "class", name } } as Member]
          : []),
        ...kept
          .filter((each) => !each.name.startsWith("_") && !this.omitted.has(name, each.name))
          .map((each): Member => ({
            kind: "instance",
            name: each.name,
            parameters: [],
            returns: each.type,
            access: "get",
          })),
        ...(isDataClass ? [equalsMember()] : []),
      ];
    });
    for (const field of fields) this.required.add(field);
    for (const member of members.filter((each) => !fields.includes(each)))
      this.readDeclaration(member, name, true);
    if (kind !== "class") for (const signature of this.signatures.slice(first)) signature.isImplied = true;
  }

  private readDeclaration(node: Node, module: string, isInClass = false): void {
    if (node.is("assignment")) {
      const name = node.get("left")!.text;
      const returns = (): ValueType =>
        node.get("type") && node.get("type")!.text !== "Final"
          ? this.read(node.get("type")!, module)
          : typeOfLiteral(node.get("right"));
      // Without a hint, anything but a number or a text is the solution's own table.
      if (/^[A-Z][A-Z\d_]+$/.test(name) && (node.get("type") ?? typeOfLiteral(node.get("right")) !== ANY))
        this.add(node, module, name, () => [
          { kind: "static", name, parameters: [], returns: returns(), access: "get" },
        ]);
      return;
    }
    const written = nameOf(node);
    const special = SPECIAL_RESULTS.find(([pattern]) => isInClass && pattern.test(written));
    if (!node.is("function_definition") || (written.startsWith("_") && !special)) return;
    const name =
      Object.keys(SPECIAL_METHODS).find(
        (each) => each !== "compareTo" && SPECIAL_METHODS[each] === written,
      ) ?? written;
    this.add(node, module, name, () => {
      if (name === "equals" && special) return [equalsMember()];
      const kind = isInClass && !hasDecorator(node, /(static|class)method/) ? "instance" : "static";
      const access = hasDecorator(node, /property$/)
        ? "get"
        : hasDecorator(node, /\.setter$/)
          ? "set"
          : written === "__iter__"
            ? "iterate"
            : undefined;
      const isMain = name === MAIN && kind === "static";
      return [
        {
          kind,
          name,
          parameters: isMain ? [] : this.parametersOf(node, module),
          returns: isMain ? VOID : (special?.[1] ?? this.resultOf(node, module)),
          ...(access && { access }),
          ...((name !== written || HAS_SPECIAL_FORM.test(name)) && { inPython: written }),
        },
      ];
    });
  }

  private parametersOf(node: Node, owner: string): Parameter[] {
    return parametersOf(node).flatMap(({ name, kind, hint, byDefault }): Parameter | [] => {
      if (kind === "keyword-only" && !byDefault)
        throw new UnsupportedHint(`of the keyword-only parameter ${name}`);
      if (kind === "keyword-only") return [];
      const isSameClass = BINARY_METHOD.test(nameOf(node)) && (!hint || hint.text === "object");
      const type = isSameClass
        ? this.read(owner, owner)
        : hint
          ? this.read(hint, owner)
          : typeOfLiteral(byDefault);
      return kind === "rest"
        ? { name, type: { kind: "array", of: type }, isRest: true }
        : { name, type, ...(kind === "optional" && { isOptional: true }) };
    });
  }

  private resultOf(node: Node, owner: string): ValueType {
    const hint = node.get("return_type");
    if (hint) return this.read(hint, owner);
    const body = node.descendants((each) => each.is("function_definition"));
    if (body.some((each) => each.is("yield"))) return this.read("Iterator", owner);
    const results = body
      .filter((each) => each.is("return_statement") && each.items.length > 1)
      .map((each) => each.items[1]);
    const made = results
      .map((each) => each.get("function")?.text ?? (each.text === "self" ? owner : ""))
      .find((each) => this.classes.has(each));
    return made ? this.read(made, owner) : results.length > 0 ? ANY : VOID;
  }

  private read(hint: Node | string, owner: string): ValueType {
    return readHint(hint, (written) => {
      const name = written === "Self" ? owner : written;
      const declared = this.types.find((type) => type.name === name);
      if (declared)
        return declared.kind === "enum"
          ? { kind: "enum", name, constants: declared.constants }
          : { kind: "class", name };
      const alias = this.aliases.get(name);
      if (alias?.text.startsWith("TypeVar") ?? /^[A-Z]$/.test(name)) return { kind: "any", name };
      return alias && !new RegExp(`\\b${name}\\b`).test(alias.text) ? this.read(alias, owner) : undefined;
    });
  }

  private add(node: Node, module: string, name: string, read: () => Member[]): void {
    try {
      // One that overrides another comes first.
      const isNew = (member: Member): boolean =>
        !this.signatures.some(
          (each) => each.module === module && each.name === member.name && each.access === member.access,
        );
      this.signatures.push(
        ...read()
          .filter(isNew)
          .map((member) => withKey({ ...member, module })),
      );
      if (!this.omitted.has(module, name)) this.required.add(node);
    } catch (error) {
      if (!(error instanceof UnsupportedHint)) throw error;
      if (!this.omitted.has(module, name))
        throw unsupportedType(`${node.file.path}:${node.line}`, name, error.message);
    }
  }
}

function equalsMember(): Member {
  return {
    kind: "instance",
    name: "equals",
    inPython: "__eq__",
    parameters: [{ name: "other", type: { kind: "class", name: OBJECT_CLASS } }],
    returns: scalar("boolean"),
  };
}
