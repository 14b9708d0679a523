/** What the compiler hands to the guest. guest/Program.java reads it. */
export interface Bundle {
  /** Each class file in Base64, by its name. */
  classes: Record<string, string>;
  /** The name of each module's class, provided ones too. */
  modules: Record<string, string>;
  /** By "Module.member". Each type among the parameters ends in a semicolon. */
  members: Record<string, { owner: string; name: string; parameters: string }>;
  /** Whether it changes settings of the JVM, which a new class loader does not put back. */
  leavesTraces: boolean;
  largestValue: number;
  /** 0 where there is no folder. */
  mostFiles: number;
  mostReadsAtEnd: number;
}
