// The os level on macOS: a profile for sandbox-exec.

import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Launch } from "./launch";

export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

/** What any program loads, and Homebrew's libraries on both kinds of processor. */
const SYSTEM_FOLDERS = [
  ...["/usr/lib", "/usr/share", "/System/Library", "/System/Volumes/Preboot/Cryptexes"],
  ...["/private/var/db/dyld", "/private/var/db/timezone", "/private/preboot/Cryptexes"],
  ...["/opt/homebrew", "/usr/local"].flatMap((prefix) =>
    ["Cellar", "opt", "etc/openssl@3"].map((each) => `${prefix}/${each}`),
  ),
];
const DEVICES = ["/dev/null", "/dev/random", "/dev/urandom"];

/** The last rule that matches wins. With no rule for it, there is no network. */
const RULES = [
  "(version 1)",
  "(deny default)",
  `(allow file-read* (literal "/") ${DEVICES.map((each) => `(literal "${each}")`).join(" ")})`,
  `(allow file-read* file-map-executable ${SYSTEM_FOLDERS.map((each) => `(subpath "${each}")`).join(" ")})`,
  '(allow file-read-metadata (literal "/tmp") (literal "/var") (literal "/etc"))',
  '(allow file-write-data (literal "/dev/null"))',
  '(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.") (sysctl-name-prefix "machdep.cpu."))',
  // These list other processes, with their arguments and environments.
  '(deny sysctl-read (sysctl-name-prefix "kern.proc"))',
  '(allow sysctl-write (sysctl-name "kern.grade_cputype"))',
  '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
  // "deny default" does not cover it.
  "(deny process-info*)",
  "(allow signal process-info-pidinfo (target self))",
];

/** Paths go in as parameters, so that no character in one can change the profile. */
export function seatbeltOptions(launch: Launch): string[] {
  const { programs, libraries } = launch.runtimeFiles();
  const parameters = new Map<string, string>();
  const filters = (kind: string, files: readonly string[]): string =>
    files
      .map((file) => {
        if (!parameters.has(file)) parameters.set(file, `P${parameters.size}`);
        return `(${kind} (param "${parameters.get(file)}"))`;
      })
      .join(" ");
  // The system's own libraries are in a cache, and are no files.
  const present = [launch.command, ...programs, ...libraries].filter(existsSync);
  const real = (files: readonly string[]): string[] => [
    ...new Set(files.filter(existsSync).map((file) => realpathSync(file))),
  ];
  const profile = [
    ...RULES,
    `(allow file-read* file-map-executable ${filters("subpath", real(present))})`,
    `(allow process-exec ${filters("subpath", real([launch.command, ...programs]))})`,
    // A runtime resolves its own path, one folder or link at a time.
    `(allow file-read-metadata ${filters("literal", [...new Set([...present, ...real(present)].flatMap(stepsTo))])})`,
  ];
  return [...[...parameters].flatMap(([file, name]) => ["-D", `${name}=${file}`]), "-p", profile.join("\n")];
}

function stepsTo(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [...stepsTo(parent), file];
}
