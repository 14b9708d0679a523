/** Where one student's work lies. Its files are read only when its turn comes. */
export interface Submission {
  id: string;
  /** Absolute: a folder, a zip or one source file. */
  path: string;
  /** Why it must not be read, where that is known from the paths alone. */
  refusal?: string;
}
