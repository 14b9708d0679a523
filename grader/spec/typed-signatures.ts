// Reads a manifest's signatures as types, so that an editor completes and checks a spec's calls.
// An imported JSON file keeps the exact text of its keys, which is why the signatures are keys.

import type { Batches, Singles } from "./api";

interface Scalars {
  int: number;
  double: number;
  boolean: boolean;
  char: string;
  String: string;
  string: string;
  void: undefined;
}

type ValueOf<Type, Modules> = Type extends `${infer Element}[]`
  ? ValueOf<Element, Modules>[]
  : Type extends keyof Modules
    ? ObjectOf<Modules, Type>
    : Scalars[Type & keyof Scalars];

type ArgumentsOf<List, Modules> = List extends ` ${infer Trimmed}`
  ? ArgumentsOf<Trimmed, Modules>
  : List extends `${infer First},${infer Rest}`
    ? [...ArgumentsOf<First, Modules>, ...ArgumentsOf<Rest, Modules>]
    : List extends `${infer Type} ${string}`
      ? [ValueOf<Type, Modules>]
      : [];

type HeadOf<Signature> = Signature extends `${infer Head}(${string})` ? Head : never;
type LastWord<Words> = Words extends `${string} ${infer Rest}` ? LastWord<Rest> : Words & string;
type ReturnsOf<Head> = Head extends `static ${infer Rest}`
  ? ReturnsOf<Rest>
  : Head extends `${infer Type} ${string}`
    ? Type
    : Head;
type OfObjects<Head> = Head extends `static ${string}`
  ? never
  : Head extends `${string} ${string}`
    ? Head
    : never;

type MethodsAmong<Signatures extends string, Modules> = {
  [Signature in Signatures as LastWord<HeadOf<Signature>>]: {
    args: Signature extends `${string}(${infer List})` ? ArgumentsOf<List, Modules> : never;
    returns: ValueOf<ReturnsOf<HeadOf<Signature>>, Modules>;
  };
};

type InstanceSignatures<Signature> = Signature extends string
  ? OfObjects<HeadOf<Signature>> extends never
    ? never
    : Signature
  : never;

type InstanceMethods<Modules, Module extends keyof Modules> = MethodsAmong<
  InstanceSignatures<keyof Modules[Module]>,
  Modules
>;

type ObjectOf<Modules, Module extends keyof Modules> = Singles<InstanceMethods<Modules, Module>> & {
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
