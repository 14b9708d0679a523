// What counts as the public part of a TypeScript or JavaScript reference.

import ts = require("typescript");
import { isInLibrary } from "./types";

const { SymbolFlags: Flags } = ts;

export interface Exported {
  name: string;
  symbol: ts.Symbol;
  /** False if the file only exports what another declares. */
  isDeclaredHere: boolean;
}

/** A file's functions, classes and constants. An exported object of functions stands for those functions. */
export function exportsOf(tree: ts.SourceFile, module: string, checker: ts.TypeChecker): Exported[] {
  const resolve = (name: string, given: ts.Symbol): Exported[] => {
    const symbol = targetOf(given, checker);
    if (!(symbol.flags & Flags.Value) || symbol.flags & Flags.Enum || !symbol.valueDeclaration) return [];
    const type = checker.getTypeOfSymbol(symbol);
    const isCallable = (each: ts.Type): boolean =>
      each.getCallSignatures().length + each.getConstructSignatures().length > 0;
    const isSole = name === "default" || name === "export=";
    const isGroup =
      !isCallable(type) && (type.getSymbol()?.flags ?? 0) & (Flags.ObjectLiteral | Flags.ValueModule);
    const members = isGroup ? checker.getPropertiesOfType(type) : [];
    if (isGroup && (isSole || members.some((each) => isCallable(checker.getTypeOfSymbol(each)))))
      return members.flatMap((each) => resolve(each.name, each));
    const ownName = ts.getNameOfDeclaration(symbol.valueDeclaration)?.getText();
    const soleName = ownName && !/^(default|exports)$|\W/.test(ownName) ? ownName : camelCase(module);
    const isDeclaredHere = symbol.valueDeclaration.getSourceFile() === tree;
    return [{ name: isSole ? soleName : name, symbol, isDeclaredHere }];
  };
  const found = topLevelSymbols(tree, checker).flatMap((symbol) => resolve(symbol.name, symbol));
  return found
    .filter(
      ({ name }, index) => !name.startsWith("_") && found.findIndex((other) => other.name === name) === index,
    )
    .sort((a, b) => a.symbol.valueDeclaration!.pos - b.symbol.valueDeclaration!.pos);
}

/** A script that exports nothing has its functions and classes instead. */
function topLevelSymbols(tree: ts.SourceFile, checker: ts.TypeChecker): ts.Symbol[] {
  const { symbol: module } = tree as { symbol?: ts.Symbol };
  const whole = module?.exports?.get(ts.InternalSymbolName.ExportEquals);
  // The checker would count the static members of `module.exports = Class` among the exports.
  const exported = whole ? [...module!.exports!.values()] : module ? checker.getExportsOfModule(module) : [];
  if (exported.length > 0) return exported;
  const isFunction = (symbol: ts.Symbol): boolean =>
    checker.getTypeOfSymbol(symbol).getCallSignatures().length > 0;
  return checker
    .getSymbolsInScope(tree, Flags.Function | Flags.Class | Flags.Variable)
    .filter(
      (symbol) =>
        symbol.valueDeclaration?.getSourceFile() === tree && (isClass(symbol) || isFunction(symbol)),
    );
}

/** Follows an alias, a shorthand property or a variable to the function or class that it stands for. */
function targetOf(given: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  const symbol = given.flags & Flags.Alias ? checker.getAliasedSymbol(given) : given;
  const node = symbol.valueDeclaration;
  if (node && ts.isShorthandPropertyAssignment(node))
    return targetOf(checker.getShorthandAssignmentValueSymbol(node) ?? symbol, checker);
  const ofType = checker.getTypeOfSymbol(symbol).getSymbol();
  return ofType && isClass(ofType) && checker.getTypeOfSymbol(ofType) === checker.getTypeOfSymbol(symbol)
    ? ofType
    : symbol;
}

/** In JavaScript, a function that assigns to `this` or has a prototype is a class too. */
export function isClass({ flags, members }: ts.Symbol): boolean {
  return (
    (flags & Flags.Class) !== 0 ||
    ((flags & Flags.Function) !== 0 &&
      [...(members?.values() ?? [])].some((each) => each.flags & (Flags.Property | Flags.Method)))
  );
}

export function publicMembersOf(type: ts.Type, checker: ts.TypeChecker): ts.Symbol[] {
  const members = checker.getPropertiesOfType(type).filter(isPublic);
  const resultOf = (member: ts.Symbol): ts.Type | undefined =>
    checker.getTypeOfSymbol(member).getCallSignatures().at(0)?.getReturnType();
  const isField = (member: ts.Symbol): boolean => !resultOf(member) && !(member.flags & Flags.Accessor);
  const showsState = (member: ts.Symbol): boolean =>
    !isField(member) && !((resultOf(member)?.flags ?? 0) & ts.TypeFlags.Void);
  // JavaScript cannot say which fields are internal. Where methods show an object's state, we take the others to be.
  return members.some(showsState)
    ? members.filter((member) => !isField(member) || isStatedField(member))
    : members;
}

/** Whether a field is declared in TypeScript, is marked as public, or keeps the constructor's parameter of its name. */
function isStatedField({ name, declarations = [] }: ts.Symbol): boolean {
  return declarations.some((node) => {
    const isAssigned = ts.isBinaryExpression(node) || ts.isPropertyDeclaration(node);
    if (!isAssigned || !/\.[cm]?js$/.test(node.getSourceFile().fileName)) return true;
    const isFromParameter = ts.isBinaryExpression(node) && node.right.getText() === name;
    return isFromParameter || ts.getJSDocPublicTag(node) !== undefined;
  });
}

export function staticMembersOf(type: ts.Type, checker: ts.TypeChecker): ts.Symbol[] {
  return checker
    .getPropertiesOfType(type)
    .filter(
      (member) => member.name !== "prototype" && isPublic(member) && !isClass(targetOf(member, checker)),
    );
}

function isPublic(member: ts.Symbol): boolean {
  const { name, declarations = [] } = member;
  if (
    isInLibrary(member) ||
    (/^[_#]/.test(name) && !name.startsWith("__@iterator")) ||
    name === "constructor"
  )
    return false;
  return !declarations.some(
    (node) =>
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
      ts.getJSDocPrivateTag(node),
  );
}

function camelCase(name: string): string {
  return name.replace(/\W+(\w?)/g, (_, letter: string) => letter.toUpperCase());
}
