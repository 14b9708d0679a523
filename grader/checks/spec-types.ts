// Reads a manifest's signatures as types, so that an editor completes and checks a spec's calls.
// An imported JSON file keeps the exact text of its keys, which is why the signatures are keys.

import type { Batches, Singles } from "./api";

interface Scalars {
  int: number;
  Integer: number;
  double: number;
  Double: number;
  boolean: boolean;
  Boolean: boolean;
  char: string;
  Character: string;
  String: string;
  string: string;
  Object: object;
  void: undefined;
}

type ValueOf<Type, Modules> = Type extends `${infer Inner}?`
  ? ValueOf<Inner, Modules> | null
  : Type extends `${infer Element}[]` | `${"Array" | ""}List<${infer Element}>`
    ? ValueOf<Element, Modules>[]
    : Type extends `${"Hash" | ""}Map<${infer Key},${infer Value}>`
      ? Map<ValueOf<Key, Modules>, ValueOf<Value, Modules>>
      : Type extends keyof Modules
        ? keyof Modules[Type] extends `enum ${string}{${infer Constants}}`
          ? WordsOf<Constants>
          : ObjectOf<Modules, Type>
        : Scalars[Type & keyof Scalars];

type WordsOf<Text> = Text extends `${infer First},${infer Rest}`
  ? WordsOf<First> | WordsOf<Rest>
  : Text extends `${infer First} ${infer Rest}`
    ? WordsOf<First> | WordsOf<Rest>
    : Exclude<Text, "">;

/** Removes the space after each comma, so that the only spaces left separate a type from a name. */
type WithoutCommaSpaces<Text> = Text extends `${infer Before}, ${infer After}`
  ? `${Before},${WithoutCommaSpaces<After>}`
  : Text;

type ParametersOf<List, Modules> = List extends `${infer Type} ${infer Rest}`
  ? Rest extends `${infer Name},${infer Others}`
    ? [[Name, ValueOf<Type, Modules>], ...ParametersOf<Others, Modules>]
    : [[Rest, ValueOf<Type, Modules>]]
  : [];

type HeadOf<Signature> = Signature extends `${infer Head}(${string})` ? WithoutCommaSpaces<Head> : never;
type ListOf<Signature> = Signature extends `${string}(${infer List})` ? WithoutCommaSpaces<List> : never;
type LastWord<Words> = Words extends `${string} ${infer Rest}` ? LastWord<Rest> : Words & string;
type ReturnsOf<Head> = Head extends `${"static" | "abstract"} ${infer Rest}`
  ? ReturnsOf<Rest>
  : Head extends `${infer Type} ${string}`
    ? Type
    : Head;
type InstanceHead<Head> = Head extends `static ${string}`
  ? never
  : Head extends `${string} ${string}`
    ? Head
    : never;

type ValuesIn<Pairs> = { [Index in keyof Pairs]: Pairs[Index] extends [string, infer Value] ? Value : never };
type ByName<Pair> = { [Each in Pair & [string, unknown] as Each[0]]: Each[1] };

type MethodsAmong<Signatures extends string, Modules> = {
  [Signature in Signatures as LastWord<HeadOf<Signature>>]: {
    args: ValuesIn<ParametersOf<ListOf<Signature>, Modules>>;
    parameters: ByName<ParametersOf<ListOf<Signature>, Modules>[number]>;
    returns: ValueOf<ReturnsOf<HeadOf<Signature>>, Modules>;
  };
};

type InstanceSignatures<Signature> = Signature extends string
  ? InstanceHead<HeadOf<Signature>> extends never
    ? never
    : Signature
  : never;

type ParentsIn<Line> = Line extends `${string} extends ${infer Rest}`
  ? WordsOf<Rest>
  : Line extends `${string} implements ${infer Rest}`
    ? WordsOf<Rest>
    : never;

/** A module's own lines in the manifest, and those of its ancestors. */
type LinesOf<Modules, Module> = Module extends keyof Modules
  ? keyof Modules[Module] | LinesOf<Modules, ParentsIn<keyof Modules[Module]>>
  : never;

type InstanceMethods<Modules, Module> = MethodsAmong<InstanceSignatures<LinesOf<Modules, Module>>, Modules>;

type ObjectOf<Modules, Module> = Singles<InstanceMethods<Modules, Module>> & {
  batch: Batches<InstanceMethods<Modules, Module>>;
};

type SignaturesOf<Modules> = { [Module in keyof Modules]: keyof Modules[Module] }[keyof Modules] & string;

/** The static methods and the constructors. */
export type MethodsOf<Manifest extends { modules: object }> = MethodsAmong<
  Exclude<SignaturesOf<Manifest["modules"]>, InstanceSignatures<SignaturesOf<Manifest["modules"]>>>,
  Manifest["modules"]
>;

/** A student's object of a required class: `StudentObject<typeof assignment, "Stack">`. */
export type StudentObject<
  Manifest extends { modules: object },
  Module extends keyof Manifest["modules"],
> = ObjectOf<Manifest["modules"], Module>;
