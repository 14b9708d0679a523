/** At the root of the zip. Its scripts know the name too. */
export const SETTINGS_FILE = "autograder.json";

/** What `grade gradescope` tells the autograder. */
export interface Settings {
  /** The manifest's folder, by its path in the zip. */
  assignment: string;
  seed: number;
  /** The zip has no other assignment to read them from. */
  otherModules: string[];
  /** setup.sh installs a JDK for it. With none, it installs no JDK. */
  javaVersion?: number;
  /** These override the manifest's policy. */
  cooldown?: number;
  timezone?: string;
  /** Of the zip as it was written, by which an edited one is known. */
  checksum?: string;
}
