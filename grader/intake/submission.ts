/** The location of one student's work. Its files are read only when it is graded. */
export interface Submission {
  id: string;
  /** An absolute path to a folder, an archive or a source file. */
  path: string;
  /** Why it must not be read, if that is known from the paths alone. */
  refusal?: string;
  /** If `path` is an LMS download: this student's part of it. Nothing else is read. */
  share?: Share;
}

export interface Share {
  /** The student's files, once for each download that has them. */
  copies: Part[][];
  /** Whether the LMS adds a number to a file name that was uploaded before. */
  mayBeRenamed?: boolean;
  /** Whether the student typed into the LMS's own form. */
  hasTextEntry?: boolean;
  notes?: string[];
}

/** A file or folder, under the name that the student gave it. A folder with no name is the submission's root. */
export type Part = { name: string } & Place;

/** `pathBytes` is in base64, since a name unpacked from an old zip may not be UTF-8. */
export type Place = { pathBytes: string } | { packed: Packed };

/** What is needed to unpack one file of a zip without reading the zip's index again. */
export interface Packed {
  zip: string;
  start: number;
  packedSize: number;
  size: number;
  crc32: number;
  isDeflated: boolean;
}
