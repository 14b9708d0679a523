// Works out what each name in a program refers to, from its syntax alone.

import { groupBy } from "../common/group";
import { type SourceFile, stemOf } from "../common/source-file";
import {
  CONSTRUCTOR,
  DEFAULT_EXPORT,
  type Definition,
  type Dialect,
  EVERYTHING,
  type Use,
} from "../syntax/dialect";
import type { Node } from "../syntax/tree";

export interface Meaning {
  /** The student's definitions that it may name. */
  own: Definition[];
  /** False if it may just as well name something else, such as a list's method or another overload. */
  isCertain: boolean;
  /** True for a name that libraries have too, on an object of unknown type. */
  mayBeLibrary?: boolean;
  /** If it names something outside the student's code: that name, as qualified as we know it. */
  library?: string;
}

/** What is known about the object before a dot. */
type Type = { classes: Node[]; isSuper?: boolean } | { library: string } | "own-module" | undefined;

/** Students give their own methods these names too, so a call of one on an unknown object proves little. */
const LIBRARY_METHODS = new Set([
  ...[Array, String, Map, Set, Object].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype)),
  ..."append extend insert remove index count copy update items discard contains put isEmpty equals hashCode compareTo iterator next hasNext peek poll offer sorted sum min max".split(
    " ",
  ),
]);
/** These return a collection of the library's, where others may return one of the student's objects. */
const COPIES = /^(slice|concat|filter|map|split|from|copy)$/;
/** How far a variable's type is followed through other variables. */
const MAX_DEPTH = 20;

export class Names {
  readonly roots: Node[];
  readonly definitions: Definition[];
  private readonly byName: Map<string, Definition[]>;
  private readonly classes = new Map<Node, Definition>();
  private depth = 0;

  /** `libraryNames` come from the compiler, and tell which wildcard import supplies a name. */
  constructor(
    private readonly files: readonly SourceFile[],
    readonly dialect: Dialect,
    private readonly libraryNames?: ReadonlySet<string>,
  ) {
    this.roots = files.map((file) => dialect.parse(file));
    const all = this.roots.flatMap((root) =>
      root.descendants().flatMap((node) => dialect.definitionsAt(node)),
    );
    const declared = all.filter(({ aliasOf }) => !aliasOf);
    const aliases = all.flatMap(({ name, aliasOf }) =>
      declared
        .filter((each) => each.name === aliasOf && aliasOf !== name && !each.scope.parent)
        .map((each) => ({ ...each, name })),
    );
    // Where two have one node, the last gives it its name.
    this.definitions = [...aliases, ...declared];
    this.byName = groupBy(this.definitions, ({ name }) => name);
    for (const each of declared) if (each.kind === "class") this.classes.set(each.node, each);
  }

  /** Undefined unless the node is the use of a name. */
  meaningOf(node: Node): Meaning | undefined {
    const use = this.dialect.useAt(node);
    if (!use) return undefined;
    const meaning = use.receiver ? this.member(use, use.receiver) : this.lookUp(use, node);
    // Calling a class is calling its constructor.
    const own = meaning.own.flatMap((each) =>
      each.kind === "class" && use.args ? [each, ...this.membersOf([each.node], CONSTRUCTOR)] : each,
    );
    return this.chooseOverload({ ...meaning, own }, use);
  }

  /** The name of the class that has this member. */
  ownerOf({ scope }: Definition): string | undefined {
    return this.classes.get(scope)?.name;
  }

  private lookUp(use: Use, at: Node): Meaning {
    const named = this.named(use).filter(({ isMember }) => !isMember);
    for (let scope: Node | undefined = at; scope; scope = scope.parent) {
      const members =
        this.dialect.hasImplicitThis && this.classes.has(scope)
          ? this.membersOf([scope], use.name).filter((each) => fits(each, use))
          : [];
      const found = [...members, ...named.filter((each) => each.scope === scope)];
      const imported = found.find(({ kind }) => kind === "import");
      if (imported) return this.imported(imported.from!, use);
      if (found.length > 0) return { own: found, isCertain: true };
    }
    const own = this.exported(use);
    return own.length > 0 && this.seesOtherFiles(at)
      ? { own, isCertain: true }
      : { own: [], isCertain: true, library: this.qualify(use.name, at) };
  }

  /** Java's classes need no import of each other, and nor do scripts that import nothing. */
  private seesOtherFiles({ file }: Node): boolean {
    const imports = this.definitions.filter(({ kind, node }) => kind === "import" && node.file === file);
    return (
      this.dialect.hasImplicitThis || imports.length === 0 || imports.some(({ name }) => name === EVERYTHING)
    );
  }

  private imported({ module, member }: NonNullable<Definition["from"]>, use: Use): Meaning {
    const library = [module.replace(/^node:/, "").replaceAll("/", "."), member ?? []].flat().join(".");
    if (!this.isOwnModule(module, member)) return { own: [], isCertain: true, library };
    const names = member ? [member] : [DEFAULT_EXPORT, use.name];
    return { own: names.flatMap((name) => this.exported({ ...use, name })), isCertain: true };
  }

  private isOwnModule(module: string, member?: string): boolean {
    if (this.libraryNames)
      return ![module, `${module}.${member}`].some((name) => this.libraryNames!.has(name));
    const last = /[^./]*$/.exec(module.replace(/\.[cm]?[jt]s$/, ""))![0];
    return this.files.some(
      ({ path }) =>
        [last, ...(last === "" ? [member] : [])].includes(stemOf(path)) || path.includes(`${last}/`),
    );
  }

  /** What another file could import by this name. */
  private exported(use: Use): Definition[] {
    return this.named(use).filter(({ kind, scope, isMember, isStatic }) =>
      kind === "import"
        ? false
        : !scope.parent ||
          (isMember &&
            (this.classes.has(scope)
              ? isStatic && this.dialect.hasImplicitThis && this.isImportedStatically(scope)
              : kind === "function")),
    );
  }

  private isImportedStatically(owner: Node): boolean {
    const { name } = this.classes.get(owner)!;
    return this.definitions.some(({ from }) => from?.module.split(".").at(-1) === name);
  }

  private qualify(name: string, at: Node): string {
    const wildcards = (this.byName.get(EVERYTHING) ?? [])
      .filter(({ node }) => node.file === at.file)
      .map(({ from }) => from!.module);
    const known = this.libraryNames;
    if (!known)
      return wildcards.length === 1 && !this.isOwnModule(wildcards[0]) ? `${wildcards[0]}.${name}` : name;
    return (
      [...wildcards, "java.lang"].map((each) => `${each}.${name}`).find((each) => known.has(each)) ?? name
    );
  }

  private member(use: Use, receiver: Node): Meaning {
    const type = this.typeOf(receiver);
    const { name } = use;
    if (type === "own-module") return { own: this.exported(use), isCertain: true };
    if (type && "classes" in type) {
      const own = (
        name === CONSTRUCTOR
          ? this.named(use).filter(({ scope }) => type.classes.includes(scope))
          : this.membersOf(type.classes, name, type.isSuper)
      ).filter((each) => fits(each, use));
      if (own.length > 0 || name === CONSTRUCTOR) return { own, isCertain: true };
    }
    const instanceMembers =
      name === CONSTRUCTOR ? [] : this.named(use).filter(({ isMember, isStatic }) => isMember && !isStatic);
    if (type && "library" in type) {
      const simpleName = type.library.split(".").at(-1)!;
      const own = instanceMembers.filter(({ scope }) =>
        this.classes.get(scope)?.supertypes?.includes(simpleName),
      );
      return {
        own,
        isCertain: false,
        library: [type.library, name].filter((part) => part && part !== CONSTRUCTOR).join("."),
      };
    }
    const own = instanceMembers.filter((each) => takes(each, use));
    const isAmbiguous = LIBRARY_METHODS.has(name);
    const isLibrary = own.length === 0 || (isAmbiguous && !this.isOwnVariable(receiver));
    return {
      own,
      isCertain: !isAmbiguous && own.length <= 1 && use.args !== undefined,
      mayBeLibrary: isAmbiguous,
      library: isLibrary && name !== CONSTRUCTOR ? name : undefined,
    };
  }

  /** A field or a local variable may hold the student's own object. A parameter usually holds what a check passed. */
  private isOwnVariable(expression: Node): boolean {
    return (
      this.meaningOf(expression)?.own.some(
        ({ kind, isMember, value }) => kind === "variable" && (isMember ?? value),
      ) ?? false
    );
  }

  private typeOf(expression: Node): Type {
    if (this.depth >= MAX_DEPTH) return undefined;
    this.depth++;
    const type = this.findType(expression);
    this.depth--;
    return type;
  }

  private findType(expression: Node): Type {
    const { dialect } = this;
    if (dialect.isLiteral(expression)) return { library: "" };
    if (/^(this|self|cls|super(\(\))?)$/.test(expression.text)) {
      const owner = expression.ancestor((node) => this.classes.has(node));
      if (!owner || !expression.text.startsWith("super")) return owner && { classes: [owner] };
      const parent = this.typeNamed(this.classes.get(owner)!.supertypes?.at(0) ?? "Object", owner);
      return typeof parent === "object" ? { ...parent, isSuper: true } : parent;
    }
    if (/^(module\.)?exports$/.test(expression.text)) return "own-module";
    if (expression.is("cast_expression")) return this.typeNamed(expression.get("type")!.text, expression);
    if (expression.is("parenthesized_expression", "non_null_expression", "generic_type"))
      return this.typeOf(expression.items[0]);

    const node = expression.get("function") ?? expression;
    const [use, meaning] = [dialect.useAt(node), this.meaningOf(node)];
    if (!use || !meaning) return undefined;
    if (use.name === CONSTRUCTOR) return this.typeOf(use.receiver!);
    if (use.args && meaning.own.length === 0 && COPIES.test(use.name)) return { library: "" };
    // A library's method may return one of the student's own objects.
    if (meaning.library !== undefined)
      return (use.args && use.receiver) || (use.receiver && !meaning.library.includes("."))
        ? undefined
        : { library: meaning.library };
    if (meaning.own.length === 0) return use.receiver ? undefined : "own-module";
    for (const { kind, node: definition, type, value } of meaning.own) {
      const found =
        kind === "class"
          ? { classes: [definition] }
          : type
            ? this.typeNamed(type, definition)
            : value && this.typeOf(value);
      if (found) return found;
    }
    return undefined;
  }

  private typeNamed(name: string, at: Node): Type {
    if (name.endsWith("]")) return { library: "" };
    const { own, library } = this.lookUp({ name: name.replace(/<.*/s, ""), kinds: ["class"] }, at);
    const classes =
      own.length > 0
        ? own
        : this.named({ name: name.split(".").at(-1)!, kinds: ["class"] }).filter(
            () => !library?.startsWith("java."),
          );
    const nodes = classes.filter(({ kind }) => kind === "class").map(({ node }) => node);
    if (nodes.length > 0) return { classes: nodes };
    // TypeScript's interfaces and aliases, and type parameters, may stand for the student's classes.
    const isKnown = library && (/\.|^[a-z]/.test(library) || /^(Array|Map|Set|ReadonlyArray)$/.test(library));
    return isKnown ? { library } : undefined;
  }

  /** The members of these classes, with those that they inherit and, unless `super` is meant, those that override them. */
  private membersOf(classes: readonly Node[], name: string, isSuper = false): Definition[] {
    const isParent = (parent: Node, child: Node): boolean =>
      this.classes
        .get(child)
        ?.supertypes?.some((each) => each.split(".").at(-1) === this.classes.get(parent)?.name) ?? false;
    const closure = (isNext: (next: Node, from: Node) => boolean): Set<Node> => {
      const reached = new Set(classes);
      for (const from of reached)
        for (const next of this.classes.keys()) if (isNext(next, from)) reached.add(next);
      return reached;
    };
    const members = (this.byName.get(name) ?? []).filter(({ isMember }) => isMember);
    if (members.length === 0) return [];
    const [above, below] = [
      closure(isParent),
      closure((next, from) => name !== CONSTRUCTOR && !isSuper && isParent(from, next)),
    ];
    return members.filter(({ scope }) => above.has(scope) || below.has(scope));
  }

  private named(use: Use): Definition[] {
    return (this.byName.get(use.name) ?? []).filter((each) => fits(each, use));
  }

  private chooseOverload(meaning: Meaning, use: Use): Meaning {
    const overloads = meaning.own.filter(({ parameterTypes }) => parameterTypes);
    if (overloads.length === 0) return meaning;
    const callable = overloads.filter((each) => takes(each, use));
    const types = use.args?.map((argument) => this.declaredTypeOf(argument)) ?? [];
    const exact = callable.filter(({ parameterTypes }) =>
      types.every((type, at) => !type || type === parameterTypes![at]),
    );
    const chosen = exact.length > 0 ? exact : callable;
    const isCertain =
      meaning.isCertain && new Set(chosen.map(({ parameterTypes }) => String(parameterTypes))).size <= 1;
    const library =
      meaning.library ?? (chosen.length === 0 && use.name !== CONSTRUCTOR ? use.name : undefined);
    return {
      ...meaning,
      own: meaning.own.filter((each) => !overloads.includes(each) || chosen.includes(each)),
      isCertain,
      library,
    };
  }

  private declaredTypeOf(argument: Node): string | undefined {
    if (argument.is("string_literal")) return "String";
    if (argument.is("cast_expression", "object_creation_expression")) return argument.get("type")!.text;
    return argument.is("identifier", "field_access") ? this.meaningOf(argument)?.own.at(0)?.type : undefined;
  }
}

function fits({ kind }: Definition, { kinds }: Use): boolean {
  return kind === "import" || (kinds?.includes(kind) ?? true);
}

function takes({ arity }: Definition, { args }: Use): boolean {
  return !arity || !args || (arity.min <= args.length && args.length <= arity.max);
}
