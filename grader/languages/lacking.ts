// The types that a language has no counterpart for.

import type { Requirements } from "../assignment/requirements";
import { FUNCTIONS } from "../types/library-types";
import { isRequired, type Signature, typesOf } from "../types/signature";
import { isScalar, typesWithin, type ValueType } from "../types/value-type";
import { LANGUAGE_NAMES, type LanguageName } from "./names";

interface Gaps {
  title: string;
  extension: RegExp;
  inType: (type: ValueType) => string | false;
  inSignature: (signature: Signature) => string | false;
}

const GAPS: Record<LanguageName, Gaps> = {
  java: {
    title: "Java",
    extension: /\.java$/i,
    inType(type) {
      if (type.kind === "tuple" || type.kind === "promise") return `a ${type.kind}`;
      if (type.kind === "union") return !isJavaType(type.options) && "a union";
      if (type.kind === "record") return !type.name && "an object type without a name";
      if (type.kind === "function") return !functionalInterfaceFor(type) && "a function of this type";
      return isScalar(type, "Date") && "a Date";
    },
    inSignature: ({ parameters, access }) =>
      access === "set"
        ? "a setter"
        : parameters.some(({ isOptional }) => isOptional) && "an optional parameter",
  },
  typescript: {
    title: "TypeScript or JavaScript",
    extension: /\.[cm]?[jt]s$/i,
    inType: (type) => type.kind === "scalar" && isScalar(type, "Scanner", "PrintStream") && `a ${type.name}`,
    inSignature: () => false,
  },
  python: {
    title: "Python",
    extension: /\.py$/i,
    inType: (type) =>
      type.kind === "promise"
        ? "a promise"
        : type.kind === "scalar" && isScalar(type, "Scanner", "PrintStream", "Date") && `a ${type.name}`,
    inSignature: () => false,
  },
};

/** Undefined if students can write everything that is required in this language. */
export function whyUnwritableIn(
  language: LanguageName,
  { signatures, suite }: Requirements,
): string | undefined {
  const { title, inType, inSignature } = GAPS[language];
  if (suite && language !== (suite.junit ? "java" : "typescript"))
    return `this assignment cannot be written in ${title}, because it has ${suite.junit ? "JUnit" : "Jest"} tests.`;
  for (const signature of signatures.filter(isRequired)) {
    const gap = inSignature(signature) || typesOf(signature).flatMap(typesWithin).map(inType).find(Boolean);
    if (gap) return `this assignment cannot be written in ${title}, because ${signature.name} uses ${gap}.`;
  }
  return undefined;
}

/** A sentence for each language that students cannot use. With `files`, only for the languages among those. */
export function languageGaps(requirements: Requirements, files?: readonly string[]): string[] {
  const used = LANGUAGE_NAMES.filter(
    (language) => files?.some((file) => GAPS[language].extension.test(file)) ?? true,
  );
  const gaps = used.flatMap((language) => whyUnwritableIn(language, requirements) ?? []);
  return gaps.map((gap) => gap[0].toUpperCase() + gap.slice(1));
}

/** One type and null, or only strings. */
function isJavaType(options: readonly ValueType[]): boolean {
  const present = options.filter((each) => each.kind !== "literal" || (each.value ?? null) !== null);
  return (
    present.length === 1 || present.every((each) => each.kind === "literal" && typeof each.value === "string")
  );
}

/** The interface of Java's library that has a function's shape. */
export function functionalInterfaceFor(type: Extract<ValueType, { kind: "function" }>): string | undefined {
  if (type.name && FUNCTIONS.has(type.name)) return type.name;
  const arity = type.parameters.length;
  if (type.returns.kind === "void") return ["Runnable", "Consumer", "BiConsumer"].at(arity);
  return (
    isScalar(type.returns, "boolean")
      ? ["Supplier", "Predicate", "BiPredicate"]
      : ["Supplier", "Function", "BiFunction"]
  ).at(arity);
}
