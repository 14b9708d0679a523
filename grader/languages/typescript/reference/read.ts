import ts = require("typescript");
import type { Assignment } from "../../../assignment/assignment";
import type { OmitList } from "../../../assignment/omit";
import type { Requirements } from "../../../assignment/requirements";
import { type Signature, withKey } from "../../../types/signature";
import type { TypeDeclaration } from "../../../types/type-declaration";
import { type ValueType, VOID } from "../../../types/value-type";
import { type Reference, type Sources, unsupportedType } from "../../language";
import { link } from "../link";
import { providedFiles } from "../provided";
import { lineOf } from "../syntax";
import { programOf } from "./checker";
import { exportsOf, isClass, publicMembersOf, staticMembersOf } from "./members";
import { starterFor } from "./starter";
import { type Classes, isInLibrary, nameOfType, TypeReader, UnsupportedType } from "./types";

export async function readReference(
  sources: Sources,
  assignment: Assignment,
  omitted: OmitList,
): Promise<Reference> {
  // This rejects a reference that does not compile.
  await link(sources, assignment);
  const program = programOf(sources.files, providedFiles(assignment));
  const reader = new ReferenceReader(program.getTypeChecker(), omitted, assignment.suite !== undefined);
  const trees = new Map(
    [...sources.modules].map(([module, { path }]) => [module, program.getSourceFile(`/${path}`)!]),
  );
  const requirements = reader.read(trees);
  const starter = (assignment.suite ? [...trees.keys()] : requirements.modules).map((module) => ({
    path: sources.modules.get(module)!.path,
    text: starterFor(trees.get(module)!, reader.declarations, program.getTypeChecker()),
  }));
  return { requirements, starter };
}

class ReferenceReader implements Classes {
  /** The nodes that declare what is required. */
  readonly declarations = new Set<ts.Node>();
  private readonly signatures: Signature[] = [];
  private readonly types = new Map<
    ts.Symbol,
    { declaration: TypeDeclaration; type: ts.Type; isExported: boolean }
  >();
  private readonly reader: TypeReader;
  /** The module that is being read. */
  private module = "";

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly omitted: OmitList,
    /** Tests can pass any value, so a type that checks cannot carry is no fault. */
    private readonly hasTests: boolean,
  ) {
    this.reader = new TypeReader(checker, this);
  }

  read(trees: Map<string, ts.SourceFile>): Requirements {
    const exported = [...trees].flatMap(([module, tree]) =>
      exportsOf(tree, module, this.checker).map((each) => ({ ...each, module })),
    );
    // A file may export again what another declares.
    const distinct = exported
      .filter(
        (each) =>
          each === (exported.find((other) => other.symbol === each.symbol && other.isDeclaredHere) ?? each),
      )
      .filter(({ name, symbol }) => !isClass(symbol) || !this.omitted.has(name));
    for (const { module, name, symbol } of distinct) if (isClass(symbol)) this.addClass(module, name, symbol);
    for (const { module, name, symbol } of distinct) {
      this.module = module;
      if (isClass(symbol)) this.readStatics(symbol);
      else this.readMember("static", module, name, symbol);
    }
    // Reading a type's members may add further types.
    for (const { declaration, type, isExported } of this.types.values())
      this.readInstance(declaration, type, isExported);

    const types = [...this.types.values()].map(({ declaration }) => declaration);
    return {
      modules: [...new Set(distinct.map(({ module }) => module))],
      types,
      signatures: this.signatures,
    };
  }

  classFor(type: ts.Type, resultName: string | undefined): ValueType | undefined {
    const symbol = type.getSymbol();
    if (!symbol || isInLibrary(symbol)) return undefined;
    if (!this.types.has(symbol)) {
      const name = nameOfType(type) ?? resultName;
      const isMethod = (each: ts.Symbol): boolean =>
        this.checker.getTypeOfSymbol(each).getCallSignatures().length > 0;
      const hasMethods =
        type.getCallSignatures().length === 0 && this.checker.getPropertiesOfType(type).some(isMethod);
      if (!name || !hasMethods) return undefined;
      // Students need not declare this type: any object with these members will do.
      const declaration: TypeDeclaration = {
        kind: "interface",
        name,
        parents: [],
        constants: [],
        declaredIn: this.module,
      };
      this.types.set(symbol, { declaration, type, isExported: false });
    }
    return { kind: "class", name: this.types.get(symbol)!.declaration.name };
  }

  private addClass(module: string, name: string, symbol: ts.Symbol): void {
    const type = this.instanceTypeOf(symbol);
    const hasOnlyStatics = publicMembersOf(type, this.checker).length === 0 && !type.getBaseTypes()?.length;
    this.declarations.add(symbol.valueDeclaration!);
    if (hasOnlyStatics) return;
    const isAbstract = ts.getCombinedModifierFlags(symbol.valueDeclaration!) & ts.ModifierFlags.Abstract;
    const kind = isAbstract ? "abstract class" : "class";
    const declaration: TypeDeclaration = {
      kind,
      name,
      parents: [],
      constants: [],
      ...(name !== module && { declaredIn: module }),
    };
    this.types.set(type.symbol, { declaration, type, isExported: true });
  }

  private instanceTypeOf(symbol: ts.Symbol): ts.Type {
    return this.checker.getDeclaredTypeOfSymbol(symbol);
  }

  private readStatics(symbol: ts.Symbol): void {
    const { declaration } = this.types.get(this.instanceTypeOf(symbol).symbol) ?? {};
    const owner = declaration?.name ?? this.module;
    const type = this.checker.getTypeOfSymbol(symbol);
    if (declaration?.kind === "class") {
      const returns: ValueType = { kind: "class", name: owner };
      const constructors =
        type.getConstructSignatures().length > 0 ? type.getConstructSignatures() : type.getCallSignatures();
      for (const each of constructors.filter(({ declaration: node }) => !node || isPublic(node)))
        this.add(each.declaration ?? symbol.valueDeclaration!, owner, owner, () => [
          { kind: "constructor", parameters: this.reader.readParameters(each), returns },
        ]);
    }
    for (const member of staticMembersOf(type, this.checker))
      this.readMember("static", owner, member.name, member);
  }

  private readInstance(declaration: TypeDeclaration, type: ts.Type, isExported: boolean): void {
    this.module = declaration.declaredIn ?? declaration.name;
    const node = type.symbol.valueDeclaration;
    const clauses = node && ts.isClassLike(node) ? (node.heritageClauses ?? []) : [];
    const supertypes = clauses.flatMap(({ types }) =>
      types.map((each) => this.checker.getTypeAtLocation(each)),
    );
    declaration.parents = supertypes.flatMap(({ symbol }) => {
      const parent = this.types.get(symbol);
      // A class that is only implemented leaves no trace at run time.
      const isExtended = type.getBaseTypes()?.some((base) => base.symbol === symbol);
      return parent && (parent.isExported ? isExtended : !isExtended) ? parent.declaration.name : [];
    });

    const first = this.signatures.length;
    for (const member of publicMembersOf(type, this.checker))
      this.readMember("instance", declaration.name, member.name, member);
    if (!isExported || declaration.kind === "abstract class")
      for (const signature of this.signatures.slice(first)) signature.isImplied = true;
  }

  private readMember(kind: Signature["kind"], module: string, written: string, symbol: ts.Symbol): void {
    const { checker, reader } = this;
    const isIterator = written.startsWith("__@iterator");
    const name = isIterator ? "iterator" : written;
    const type = checker.getTypeOfSymbol(symbol);
    const at = { resultName: `${name[0].toUpperCase()}${name.slice(1)}Result` };
    const calls = symbol.flags & ts.SymbolFlags.Accessor ? [] : type.getCallSignatures();
    const nodes = symbol.declarations ?? [];
    this.add(nodes.at(0), module, name, () => {
      if (calls.length > 0)
        return calls.map((each) => ({
          ...{
            kind,
            parameters: reader.readParameters(each),
            returns: reader.readResult(each.getReturnType(), at),
          },
          ...(isIterator && { access: "iterate" as const }),
        }));
      const value = reader.read(type, { ...at, widens: true });
      const getter = { kind, parameters: [], returns: value, access: "get" as const };
      const setter = {
        kind,
        parameters: [{ name: "value", type: value }],
        returns: VOID,
        access: "set" as const,
      };
      return symbol.flags & ts.SymbolFlags.SetAccessor && kind === "instance" ? [getter, setter] : [getter];
    });
    if (!this.omitted.has(module, name)) for (const node of nodes) this.declarations.add(node);
  }

  private add(
    node: ts.Node | undefined,
    module: string,
    name: string,
    read: () => Omit<Signature, "key" | "module" | "name">[],
  ): void {
    try {
      const signatures = read().map((each) => withKey({ ...each, module, name }));
      this.signatures.push(
        ...signatures.filter(({ key }) => !this.signatures.some((other) => other.key === key)),
      );
    } catch (error) {
      if (!(error instanceof UnsupportedType)) throw error;
      if (this.omitted.has(module, name) || this.hasTests) return;
      const place = node ? `${node.getSourceFile().fileName.slice(1)}:${lineOf(node)}` : module;
      throw unsupportedType(place, name, error.message);
    }
  }
}

function isPublic(node: ts.Declaration): boolean {
  return !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
}
