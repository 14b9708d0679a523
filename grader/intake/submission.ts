/** Where one student's work lies. Its files are read only when its turn comes. */
export interface Submission {
  id: string;
  /** Absolute: a folder, a zip or one source file. */
  path: string;
  /** Why it must not be read, where that is known from the paths alone. */
  refusal?: string;
  /** Where `path` is a class's download: what is this student's in it. Nothing else is read. */
  share?: Share;
}

export interface Share {
  /** The student's files, once for each download that has them. */
  copies: Part[][];
  /** Whether the LMS numbers a file whose name it has seen before. */
  mayBeRenamed?: boolean;
  /** Whether the student typed into the LMS's own form. */
  hasTextEntry?: boolean;
  notes?: string[];
}

/** A file or folder, under the name that the student gave it. A folder with no name is the submission's root. */
export type Part = { name: string } & Place;

/** `pathBytes` is in base64, as a name that was unpacked from an old zip may not be UTF-8. */
export type Place = { pathBytes: string } | { packed: Packed };

/** All that it takes to unpack one file of a zip without reading the zip's index. */
export interface Packed {
  zip: string;
  start: number;
  packedSize: number;
  size: number;
  crc32: number;
  isDeflated: boolean;
}
