import { type LeafType, mapLeaves, type ValueType } from "../../../../types/value-type";
import type { Handle } from "../../../../types/wire";
import type { Program } from "./program";

/** Converts a call's objects, enum constants and maps between their wire form and the student's values. */
export class Converter {
  constructor(
    private readonly types: readonly ValueType[],
    private readonly program: Program,
  ) {}

  importArguments(args: readonly unknown[]): unknown[] {
    return args.map((value, index) =>
      this.program.realm.adopt(mapLeaves(value, this.types[index], this.importLeaf)),
    );
  }

  exportArguments(args: readonly unknown[]): unknown[] {
    return args.map((value, index) => mapLeaves(value, this.types[index], this.exportLeaf));
  }

  exportResult(value: unknown): unknown {
    return mapLeaves(value, this.types.at(-1)!, this.exportLeaf);
  }

  private readonly importLeaf = (leaf: unknown, type: LeafType): unknown => {
    if (type.kind === "class") return this.program.objects.fromHandle(leaf as Handle);
    return type.kind === "enum" ? this.constant(type.name, leaf as string) : leaf;
  };

  private readonly exportLeaf = (leaf: unknown, type: LeafType): unknown => {
    if (type.kind === "class") return this.program.objects.toHandle(leaf);
    if (type.kind !== "enum") return leaf;
    const name = type.constants.find((each) => this.constant(type.name, each) === leaf);
    if (name !== undefined) return name;
    // A constant is sent as its name, so a plain string with that text must be told apart from it.
    return type.constants.includes(leaf as string) ? `the string ${leaf as string}` : leaf;
  };

  /** A union of string literals does not exist at run time, so its constants are just their names. */
  private constant(type: string, name: string): unknown {
    return Reflect.get(this.program.loader.provided(type), name) ?? name;
  }
}
