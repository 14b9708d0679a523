import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { decodeText } from "../common/decode";
import { messageOf, UsageError } from "../common/faults";
import { packageRoot } from "../common/installation";
import { listOf } from "../common/words";
import { isKit, KIT } from "./kit";
import { MANIFEST_NAME, readManifest } from "./manifest";

/** The folder of the assignment that `--assignment` names, or of the default one. */
export function findAssignment(nameOrFolder: string | undefined): string {
  const course = courseAround(process.cwd());
  if (nameOrFolder === undefined) return defaultOf(course);
  if (isKit(course) && nameOrFolder === nameOfKit(course)) return defaultOf(course);

  const isName = !/[\\/]|^\.+$/.test(nameOrFolder);
  const named = isName ? [course, packageRoot].map((root) => path.join(root, "specs", nameOrFolder)) : [];
  const given = path.resolve(
    path.basename(nameOrFolder) === MANIFEST_NAME ? path.dirname(nameOrFolder) : nameOrFolder,
  );
  const folder = [...named, given].find((each) => existsSync(path.join(each, MANIFEST_NAME)));
  if (folder) return folder;
  if (isCourse(given)) return defaultOf(given);
  const unfinished = named.find(existsSync);
  if (unfinished) throw new UsageError(`${unfinished} has no ${MANIFEST_NAME}, so it is not an assignment.`);

  const known = [
    ...new Set([course, packageRoot].flatMap(assignmentsOf)),
    ...(isKit(course) ? [nameOfKit(course)] : []),
  ];
  throw new UsageError(
    `There is no assignment "${nameOrFolder}". Name a folder that holds an ${MANIFEST_NAME}, ${known.length > 0 ? `or one of: ${known.join(", ")}` : "or a kit"}.`,
  );
}

/**
 * Searches upwards. Otherwise a run from a course's submissions/ would use a bundled assignment, and give everyone
 * zero.
 */
function courseAround(folder: string): string {
  if (isCourse(folder)) return folder;
  return folder === path.dirname(folder) ? packageRoot : courseAround(path.dirname(folder));
}

/** A kit counts as a course with one assignment. */
function isCourse(folder: string): boolean {
  return isKit(folder) || assignmentsOf(folder).length > 0;
}

function nameOfKit(root: string): string {
  return readManifest(path.join(root, KIT.checks, MANIFEST_NAME)).manifest.name;
}

export function assignmentsOf(course: string): string[] {
  const specs = path.join(course, "specs");
  if (!existsSync(specs)) return [];
  return globSync(`*/${MANIFEST_NAME}`, { cwd: specs })
    .map((manifest) => path.dirname(manifest))
    .sort();
}

function defaultOf(course: string): string {
  if (isKit(course)) return path.join(course, KIT.checks);
  const names = assignmentsOf(course);
  if (names.length === 0)
    throw new UsageError(
      "There is no assignment here. Run this in your kit's folder, or name it with --assignment.",
    );
  const name = names.length === 1 ? names[0] : configuredDefault(course);
  if (name !== undefined && names.includes(name)) return path.join(course, "specs", name);
  throw new UsageError(
    `This course has the assignments ${listOf(names)}. Choose one with --assignment, ` +
      `or in its package.json: "plumbline": { "defaultAssignment": "${names[0]}" }.`,
  );
}

function configuredDefault(course: string): string | undefined {
  const file = path.join(course, "package.json");
  if (!existsSync(file)) return undefined;
  try {
    const settings = JSON.parse(decodeText(readFileSync(file))) as {
      plumbline?: { defaultAssignment?: string };
    };
    return settings.plumbline?.defaultAssignment;
  } catch (error) {
    throw new UsageError(`Cannot read the default assignment from ${file}: ${messageOf(error)}`);
  }
}
