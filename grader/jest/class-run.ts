import type { CheckInfo } from "../results/results";

/** The global under which the class environment leaves a ClassRun for class-suite.ts. */
export const CLASS_RUN = Symbol.for("plumbline.class-run");

export interface ClassRun {
  /** Loads each spec file once, and gives the checks that they declare. */
  loadSpecs(load: (file: string) => unknown): CheckInfo[];
  examineReference(checkId: string): Promise<void>;
  /** Lets the results of the submissions go out, until the parent ends this process. */
  serveClass(): Promise<void>;
}
