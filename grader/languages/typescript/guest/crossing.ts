import { type LeafType, mapLeaves, type ValueType } from "../../../types/value-type";
import type { Handle } from "../../../types/wire";
import type { Program } from "./program";

/** Turns one call's values into the student's and back, where they hold objects, constants of enums or maps. */
export class Crossing {
  constructor(
    private readonly types: readonly ValueType[],
    private readonly program: Program,
  ) {}

  argumentsIn(args: readonly unknown[]): unknown[] {
    return args.map((value, index) =>
      this.program.realm.rehome(mapLeaves(value, this.types[index], this.leafIn)),
    );
  }

  argumentsOut(args: readonly unknown[]): unknown[] {
    return args.map((value, index) => mapLeaves(value, this.types[index], this.leafOut));
  }

  resultOut(value: unknown): unknown {
    return mapLeaves(value, this.types.at(-1)!, this.leafOut);
  }

  private readonly leafIn = (leaf: unknown, type: LeafType): unknown => {
    if (type.kind === "class") return this.program.objects.find(leaf as Handle);
    return type.kind === "enum" ? this.constant(type.name, leaf as string) : leaf;
  };

  private readonly leafOut = (leaf: unknown, type: LeafType): unknown => {
    if (type.kind === "class") return this.program.objects.keep(leaf);
    if (type.kind !== "enum") return leaf;
    // A constant travels as its name, which a mere string must not pass for.
    const other = type.constants.includes(leaf as string) ? `the string ${leaf as string}` : leaf;
    return type.constants.find((name) => this.constant(type.name, name) === leaf) ?? other;
  };

  /** A union of strings leaves nothing at run time, and its constants are their names. */
  private constant(type: string, name: string): unknown {
    return Reflect.get(this.program.loader.provided(type), name) ?? name;
  }
}
