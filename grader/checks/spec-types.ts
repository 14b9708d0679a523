// Reads a manifest's signatures as types, so that an editor completes and checks a spec's calls.
// An imported JSON file keeps the exact text of its keys, which is why the signatures are keys.

import type { AnyMethods, ObjectWith } from "./api";

/** For what these types cannot read, such as a type variable. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Unchecked = any;

type Scalars = Record<"byte" | "short" | "int" | "long" | "float" | "double", number> &
  Record<"Byte" | "Short" | "Integer" | "Long" | "Float" | "Double", number> &
  Record<"char" | "Character" | "String" | "string" | "Scanner" | "PrintStream", string> &
  Record<"boolean" | "Boolean", boolean> & { BigInteger: bigint; void: undefined };

type ListName = `${string}${"List" | "Queue" | "Deque"}` | "Stack" | "Collection" | "Iterable" | "Iterator";

type ValueOf<Type, Modules> = Type extends `${infer Inner}?`
  ? ValueOf<Inner, Modules> | null
  : Type extends `${infer Element}${"[]" | "..."}`
    ? ValueOf<Element, Modules>[]
    : Type extends `${infer Name}<${infer Arguments}>`
      ? GenericOf<Name, Arguments, Modules>
      : Type extends keyof Modules
        ? DeclaredOf<Type, Modules>
        : Type extends keyof Scalars
          ? Scalars[Type]
          : Unchecked;

type GenericOf<Name, Arguments, Modules> = Name extends keyof Modules
  ? DeclaredOf<Name, Modules>
  : Name extends ListName
    ? ValueOf<Arguments, Modules>[]
    : Name extends `${string}Set`
      ? Set<ValueOf<Arguments, Modules>>
      : [Name, Arguments] extends [`${string}Map`, `${infer Key},${infer Value}`]
        ? Map<ValueOf<Key, Modules>, ValueOf<Value, Modules>>
        : Unchecked;

type DeclaredOf<
  Name extends keyof Modules,
  Modules,
> = keyof Modules[Name] extends `enum ${string}{${infer Constants}}`
  ? WordsOf<Constants>
  : keyof Modules[Name] extends `record ${string}`
    ? Unchecked
    : ObjectOf<Modules, Name>;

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

/** A field has no list of parameters, and a type's declaration is no signature. */
type HeadOf<Signature> = Signature extends `public ${infer Rest}`
  ? HeadOf<Rest>
  : Signature extends `${"class" | "abstract class" | "interface" | "enum" | "record"} ${string}`
    ? never
    : WithoutCommaSpaces<Signature extends `${infer Head}(${string}` ? Head : Signature>;
type ListOf<Signature> = Signature extends `${string}(${infer List})${string}`
  ? WithoutCommaSpaces<List>
  : "";
type LastWord<Words> = Words extends `${string} ${infer Rest}` ? LastWord<Rest> : Words & string;
type ReturnsOf<Head> = Head extends `${"static" | "abstract" | "final"} ${infer Rest}`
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

type ObjectOf<Modules, Module> = ObjectWith<InstanceMethods<Modules, Module>>;

type SignaturesOf<Modules> = { [Module in keyof Modules]: keyof Modules[Module] }[keyof Modules] & string;

type UncheckedMethod = { args: Unchecked[]; parameters: Unchecked; returns: Unchecked; members: Unchecked };

/** The static methods and the constructors, from a manifest that has `modules` or from a generated signatures.d.ts. */
export type MethodsOf<Source> = Source extends { modules: infer Modules }
  ? MethodsAmong<Exclude<SignaturesOf<Modules>, InstanceSignatures<SignaturesOf<Modules>>>, Modules>
  : Source extends { methods: infer Methods extends AnyMethods }
    ? Methods
    : Record<string, UncheckedMethod>;

/** A student's object of a required class: `StudentObject<typeof assignment, "Stack">`. */
export type StudentObject<Source, Name extends ClassesOf<Source>> = Source extends { modules: infer Modules }
  ? ObjectOf<Modules, Name>
  : Source extends { classes: infer Classes }
    ? ObjectWith<Classes[Name & keyof Classes]>
    : Unchecked;

type ClassesOf<Source> = Source extends { modules: infer Names } | { classes: infer Names }
  ? keyof Names
  : string;
