import { mapLeaves, type Shape, type ValueType } from "../../../assignment/value-type";
import type { Handle } from "../../../sandbox/values";
import type { Program } from "./program";

type Leaf = Extract<Shape, { name: string }>;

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

  private readonly leafIn = (leaf: unknown, shape: Leaf): unknown => {
    if (shape.kind === "class") return this.program.objects.find(leaf as Handle);
    return shape.kind === "enum" ? this.constant(shape.name, leaf as string) : leaf;
  };

  private readonly leafOut = (leaf: unknown, shape: Leaf): unknown => {
    if (shape.kind === "class") return this.program.objects.keep(leaf);
    if (shape.kind !== "enum") return leaf;
    // A constant travels as its name, which a mere string must not pass for.
    const other = shape.constants.includes(leaf as string) ? `the string ${leaf as string}` : leaf;
    return shape.constants.find((name) => this.constant(shape.name, name) === leaf) ?? other;
  };

  /** A union of strings leaves nothing at run time, and its constants are their names. */
  private constant(type: string, name: string): unknown {
    return Reflect.get(this.program.loader.provided(type), name) ?? name;
  }
}
