// Translates TypeScript's types into ours.

import ts = require("typescript");
import { type Parameter, scalar, type ValueType, VOID } from "../../../types/value-type";
import { ANY } from "../../../types/values";
import { LIBRARY } from "../type-check";

/** A type that checks cannot carry. Its message is the type's text. */
export class UnsupportedType extends Error {}

/** Decides which object types stay in the guest. */
export interface Classes {
  /** Undefined if the type is plain data. `name` is for a type that has none of its own. */
  classFor(type: ts.Type, name: string | undefined): ValueType | undefined;
}

export interface Position {
  /** Set for a result: the name to give to an anonymous type that has methods. */
  resultName?: string;
  /** Whether a literal stands for its whole type. A constant's type must not give its value away. */
  widens?: boolean;
  /** The object types that it is inside. */
  enclosing?: readonly ts.Type[];
}

const { TypeFlags: Flags } = ts;
/** A generic alias may expand without end. */
const MAX_NESTING = 8;
const ITERATORS = /^(Iterator|IterableIterator|Generator|\w+Iterator|IteratorObject)$/;

export class TypeReader {
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly classes: Classes,
  ) {}

  read(given: ts.Type, at: Position = {}): ValueType {
    const type = at.widens ? this.checker.getBaseTypeOfLiteralType(given) : given;
    const { flags } = type;
    if (flags & Flags.Unknown) return { kind: "any", name: "unknown" };
    if (flags & Flags.Boolean) return scalar("boolean");
    if (flags & Flags.EnumLike) return this.readEnum(type);
    if (type.isUnion()) return this.readUnion(type, at);
    if (type.isStringLiteral() || type.isNumberLiteral()) return { kind: "literal", value: type.value };
    if (flags & Flags.BooleanLiteral) return { kind: "literal", value: type === this.checker.getTrueType() };
    if (flags & Flags.Null) return { kind: "literal", value: null };
    if (flags & Flags.VoidLike) return { kind: "literal" };
    if (flags & Flags.NumberLike) return scalar("number");
    if (flags & Flags.StringLike) return scalar("String");
    if (flags & Flags.BigIntLike) return scalar("BigInteger");
    if (flags & Flags.ESSymbolLike) throw new UnsupportedType("symbol");
    if (type.isTypeParameter()) return this.readVariable(type, at);
    return flags & (Flags.Object | Flags.Intersection) ? this.readObject(type, at) : ANY;
  }

  readResult(type: ts.Type, at: Position): ValueType {
    return type.flags & (Flags.Void | Flags.Undefined | Flags.Never) ? VOID : this.read(type, at);
  }

  readParameters(signature: ts.Signature, at: Position = {}): Parameter[] {
    return signature.parameters.map((symbol, index): Parameter => {
      const node = symbol.valueDeclaration as ts.ParameterDeclaration | undefined;
      const name = symbol.name.startsWith("__") ? `argument${index + 1}` : symbol.name;
      const type = this.checker.getTypeOfSymbol(symbol);
      if (node?.dotDotDotToken) {
        const list = this.read(type, at);
        return { name, type: list.kind === "array" ? list : { kind: "array", of: ANY }, isRest: true };
      }
      const isOptional = node !== undefined && isOptionalParameter(node);
      return this.readPart(name, type, isOptional, at);
    });
  }

  private readPart(name: string, type: ts.Type, isOptional: boolean, at: Position): Parameter {
    if (!isOptional) return { name, type: this.read(type, at) };
    const present = type.isUnion() ? this.readUnion(type, at, Flags.Undefined) : this.read(type, at);
    return { name, type: present, isOptional };
  }

  private readEnum(type: ts.Type): ValueType {
    const { symbol } = this.checker.getBaseTypeOfLiteralType(type);
    return { kind: "enum", name: symbol.name, constants: [...(symbol.exports?.keys() ?? [])].map(String) };
  }

  private readUnion(union: ts.UnionType, at: Position, leftOut = 0): ValueType {
    const members = union.types.filter(({ flags }) => !(flags & leftOut));
    const hasBothBooleans = members.filter(({ flags }) => flags & Flags.BooleanLiteral).length === 2;
    const inner = { ...at, enclosing: [...(at.enclosing ?? []), union] };
    const all = members.map((each) =>
      hasBothBooleans && each.flags & Flags.BooleanLiteral ? scalar("boolean") : this.read(each, inner),
    );
    const options = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
    // TypeScript lists null and undefined first, and people write them last.
    const isAbsent = (each: ValueType): number =>
      Number(each.kind === "literal" && (each.value ?? null) === null);
    return options.length === 1
      ? options[0]
      : { kind: "union", options: options.sort((a, b) => isAbsent(a) - isAbsent(b)) };
  }

  private readVariable(type: ts.TypeParameter, at: Position): ValueType {
    const bound = this.checker.getBaseConstraintOfType(type);
    const isBounded = bound && bound !== type && !(bound.flags & Flags.Unknown);
    if (!isBounded) return { kind: "any", name: type.symbol.name };
    // The keys of another variable are not just any strings.
    const isKey = bound.isUnion() && bound.types.some(({ flags }) => flags & Flags.ESSymbolLike);
    return isKey ? ANY : this.read(bound, at);
  }

  private readObject(type: ts.Type, outer: Position): ValueType {
    const { checker } = this;
    const { enclosing = [] } = outer;
    const name = nameOfType(type);
    const declared = this.classes.classFor(type, outer.resultName);
    if (declared) return declared;
    if (enclosing.length > 2 * MAX_NESTING) return ANY;
    const at = { ...outer, enclosing: [...enclosing, type] };

    if (checker.isTupleType(type)) return this.readTuple(type as ts.TupleTypeReference, at);
    // Record and Partial are in the library too, but as anonymous types.
    if (isInLibrary(type.getSymbol()) && type.getSymbol()!.name !== "__type")
      return this.readLibraryType(type, at);
    if (enclosing.includes(type)) return name ? { kind: "any", name } : ANY;

    const [call] = type.getCallSignatures();
    if (call) {
      const parameters = this.readParameters(call, { enclosing: at.enclosing });
      return { kind: "function", parameters, returns: this.readResult(call.getReturnType(), at) };
    }
    if (type.getConstructSignatures().length > 0) throw new UnsupportedType(checker.typeToString(type));
    const properties = checker.getPropertiesOfType(type);
    const values = type.getStringIndexType() ?? type.getNumberIndexType();
    if (values && properties.length === 0)
      return {
        kind: "dictionary",
        key: scalar(type.getStringIndexType() ? "String" : "int"),
        of: this.read(values, at),
      };
    // In JavaScript, `{}` may be given any fields later.
    if (properties.length === 0) return ANY;
    const fields = properties.map((each) =>
      this.readPart(
        each.name,
        checker.getTypeOfSymbol(each),
        (each.flags & ts.SymbolFlags.Optional) !== 0,
        at,
      ),
    );
    return { kind: "record", ...(name && { name }), fields };
  }

  private readTuple(type: ts.TupleTypeReference, at: Position): ValueType {
    const isFixed = type.target.elementFlags.every((flags) => flags & ts.ElementFlags.Required);
    if (!isFixed) return { kind: "array", of: this.read(type.getNumberIndexType()!, at) };
    return {
      kind: "tuple",
      elements: this.checker.getTypeArguments(type).map((each) => this.read(each, at)),
    };
  }

  private readLibraryType(type: ts.Type, at: Position): ValueType {
    const name = type.symbol.name.replace(/^Readonly/, "");
    const typeArguments = this.checker.getTypeArguments(type as ts.TypeReference);
    const argument = (index: number): ValueType => this.read(typeArguments[index], at);
    if (name === "Array") return { kind: "array", of: argument(0) };
    if (name === "Set") return { kind: "set", name, of: argument(0) };
    if (name === "Map") return { kind: "map", name, key: argument(0), of: argument(1) };
    if (name === "Date") return scalar("Date");
    if (name === "Promise") return { kind: "promise", of: this.readResult(typeArguments[0], at) };
    if (name === "Iterable") return { kind: "list", name, of: argument(0) };
    if (ITERATORS.test(name) && !name.startsWith("Async"))
      return { kind: "list", name: "Iterator", of: argument(0) };
    if (name === "Object" || name === "Function") return ANY;
    throw new UnsupportedType(this.checker.typeToString(type));
  }
}

/** The name that its declaration gives it. A type such as Partial<T> has none of its own. */
export function nameOfType({ aliasSymbol, symbol }: ts.Type): string | undefined {
  const named = aliasSymbol ?? symbol;
  return named && !isInLibrary(named) && !named.name.startsWith("__") ? named.name : undefined;
}

export function isInLibrary(symbol: ts.Symbol | undefined): boolean {
  return symbol?.declarations?.some((each) => each.getSourceFile().fileName === LIBRARY) ?? false;
}

function isOptionalParameter(node: ts.ParameterDeclaration): boolean {
  const isBracketed = (tag: ts.JSDocParameterTag): boolean =>
    tag.isBracketed || tag.typeExpression?.type.kind === ts.SyntaxKind.JSDocOptionalType;
  return Boolean(node.questionToken ?? node.initializer) || ts.getJSDocParameterTags(node).some(isBracketed);
}
