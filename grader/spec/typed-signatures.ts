// Reads a manifest's signatures as types, so that an editor completes and checks a spec's calls.
// An imported JSON file keeps the exact text of its keys, which is why the signatures are keys.

interface Scalars {
  int: number;
  double: number;
  boolean: boolean;
  char: string;
  String: string;
  void: undefined;
}

type ValueOf<Type> = Type extends `${infer Element}[]` ? ValueOf<Element>[] : Scalars[Type & keyof Scalars];

type ArgumentsOf<List> = List extends ` ${infer Trimmed}`
  ? ArgumentsOf<Trimmed>
  : List extends `${infer First},${infer Rest}`
    ? [...ArgumentsOf<First>, ...ArgumentsOf<Rest>]
    : List extends `${infer Type} ${string}`
      ? [ValueOf<Type>]
      : [];

type NameOf<Signature> = Signature extends `static ${string} ${infer Name}(${string})` ? Name : never;

type MethodOf<Signature> = Signature extends `static ${infer Returns} ${string}(${infer List})`
  ? { args: ArgumentsOf<List>; returns: ValueOf<Returns> }
  : never;

type SignaturesOf<Modules> = { [Module in keyof Modules]: keyof Modules[Module] }[keyof Modules] & string;

export type MethodsOf<Manifest extends { modules: object }> = {
  [Signature in SignaturesOf<Manifest["modules"]> as NameOf<Signature>]: MethodOf<Signature>;
};
