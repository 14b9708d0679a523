/** What the compiler hands to the guest. guest/Program.java reads it. */
export interface Bundle {
  /** Each class file in Base64, by its name. */
  classes: Record<string, string>;
  /** The names of those that are provided code. */
  provided: string[];
  /** The name of each module's class, provided ones too. */
  modules: Record<string, string>;
  /** By the signature's key. Each type among the parameters ends in a semicolon. */
  members: Record<string, { owner: string; name: string; parameters: string }>;
  /** Where the clock starts, in days since 1970. */
  today: number;
  largestValue: number;
  /** 0 where there is no folder. */
  mostFiles: number;
  mostReadsAtEnd: number;
}
