/** A file at the root of the zip. The scripts in template/ use this name too. */
export const SETTINGS_FILE = "autograder.json";

/** What `grade gradescope` tells the autograder. */
export interface Settings {
  /** The manifest's folder, by its path in the zip. */
  assignment: string;
  seed: number;
  /** Stored here, since the zip does not contain the course's other assignments. */
  otherModules: string[];
  /** setup.sh installs a JDK for it. With none, it installs no JDK. */
  javaVersion?: number;
  /** Whether setup.sh makes sure of Python. */
  python?: boolean;
  /** These override the manifest's policy. */
  cooldown?: number;
  timezone?: string;
  /** The checksum of the zip as it was written, to detect edits. */
  checksum?: string;
}
