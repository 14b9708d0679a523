import { type ClassFile, type Member, type Reference, TAG } from "../class-file/class-file";
import { ConstantPool } from "../class-file/constant-pool";
import { applyEdits, type Edit, overwrite, u2 } from "../class-file/edits";
import { MethodPatch, type Redirections } from "./method-patch";

/** The values of a MethodHandle constant's reference_kind. */
const REF = { invokeVirtual: 5, invokeStatic: 6, invokeInterface: 9 };

/**
 * Redirects a class's references. Each method here edits the constant pool, and `finish` makes the instructions
 * match. Constants and code are only overwritten or appended, so jumps and line numbers stay valid.
 */
export class ClassPatch {
  private readonly pool: ConstantPool;
  private readonly edits: Edit[] = [];
  private readonly redirections: Redirections = {
    hooked: new Set(),
    refused: new Map(),
    refusedClasses: new Map(),
    subclasses: new Map(),
  };

  constructor(private readonly file: ClassFile) {
    this.pool = new ConstantPool(file);
  }

  /** Points the reference at the same member of another class. */
  changeOwner(reference: Reference, owner: string): void {
    const classIndexOffset = reference.offset + 1;
    this.edits.push(overwrite(classIndexOffset, u2(this.pool.addClass(owner))));
  }

  /**
   * Turns each use of a method or a constructor into a call of a static method. With `exceptMethodReferences`,
   * a method reference to an instance method, such as `thread::join`, still calls the original.
   */
  useHook(reference: Reference, hook: Member, exceptMethodReferences = false): void {
    const { bytes, constants } = this.file;
    for (const { offset } of constants.filter(({ tag }) => tag === TAG.MethodHandle)) {
      const [kindOffset, indexOffset] = [offset + 1, offset + 2];
      if (bytes.readUInt16BE(indexOffset) !== reference.index) continue;
      const isInstanceMethod = [REF.invokeVirtual, REF.invokeInterface].includes(bytes[kindOffset]);
      if (exceptMethodReferences && isInstanceMethod) {
        const original = this.pool.addReference(reference.tag, reference);
        this.edits.push(overwrite(indexOffset, u2(original)));
      } else {
        this.edits.push(overwrite(kindOffset, [REF.invokeStatic]));
      }
    }
    this.edits.push(overwrite(reference.offset, this.pool.encodeReference(TAG.Methodref, hook)));
    this.redirections.hooked.add(reference.index);
  }

  /** Code that instantiates or extends the constructor's class gets the subclass instead. */
  useSubclass(constructor: Reference, subclass: string): void {
    this.changeOwner(constructor, subclass);
    this.redirections.subclasses.set(constructor.owner, this.pool.addClass(subclass));
  }

  /** Using the member loads the class `refusal`, which throws. With `isWholeClass`, so does `new` for its class. */
  refuse(reference: Reference, refusal: string, isWholeClass: boolean): void {
    this.changeOwner(reference, refusal);
    this.redirections.refused.set(reference.index, refusal);
    if (isWholeClass) this.redirections.refusedClasses.set(reference.owner, this.pool.addClass(refusal));
  }

  /** Each constructor passes `this` to the static method, as soon as `super(…)` has returned. */
  callAfterSuper(hook: Member): void {
    this.redirections.afterSuper = this.pool.addReference(TAG.Methodref, hook);
  }

  /** The static initialiser passes the static method the name of each refusal that it skips. */
  callWhenSkipping(hook: Member): void {
    this.redirections.whenSkipping = this.pool.addReference(TAG.Methodref, hook);
  }

  /** Returns the new class file, and the refused members that its static initialiser skips. */
  finish(): { bytes: Buffer; skipped: Reference[] } {
    const { file, pool, redirections } = this;
    const methods = file.methods
      .filter(({ code }) => code)
      .map((method) => new MethodPatch(file, method, pool, redirections).apply());
    const edits = [
      ...this.edits,
      ...this.superclassEdits(),
      ...methods.map(({ edit }) => edit),
      ...pool.edits(),
    ];
    return { bytes: applyEdits(file.bytes, edits), skipped: methods.flatMap(({ skipped }) => skipped) };
  }

  private superclassEdits(): Edit[] {
    const subclass = this.redirections.subclasses.get(this.file.superclass);
    // super_class follows the constant pool, access_flags and this_class.
    return subclass ? [overwrite(this.file.constantPoolEnd + 4, u2(subclass))] : [];
  }
}
