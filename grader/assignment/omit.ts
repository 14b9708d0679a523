import { type Signature, signaturesNamed } from "../types/signature";

/** The manifest's `omit`: the modules and members of the reference that students need not write. */
export class OmitList {
  private readonly unmatched: Set<string>;

  constructor(private readonly names: readonly string[] = []) {
    this.unmatched = new Set(names);
  }

  /** Whether it names this module, or this member of it. */
  has(module: string, member?: string): boolean {
    const spellings = member === undefined ? [module] : [member, `${module}.${member}`];
    return this.match((name) => spellings.includes(name));
  }

  hasSignature(signature: Signature): boolean {
    return this.match((name) => signaturesNamed(name, [signature]).length > 0);
  }

  /** The index of a name that has matched nothing so far, or -1. */
  indexOfUnmatched(): number {
    return this.names.findIndex((name) => this.unmatched.has(name));
  }

  private match(test: (name: string) => boolean): boolean {
    const matching = this.names.filter(test);
    for (const name of matching) this.unmatched.delete(name);
    return matching.length > 0;
  }
}
