import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { decodeText } from "../common/decode";
import { messageOf, WrongCall } from "../common/faults";
import { packageRoot } from "../common/installation";
import { listOf } from "../common/words";
import { MANIFEST_NAME } from "./manifest";

/** The folder of the assignment that `--assignment` names, or of the default one. */
export function findAssignment(nameOrFolder: string | undefined): string {
  const course = courseAround(process.cwd());
  if (nameOrFolder === undefined) return defaultOf(course);

  const isName = !/[\\/]|^\.+$/.test(nameOrFolder);
  const named = isName ? [course, packageRoot].map((root) => path.join(root, "specs", nameOrFolder)) : [];
  const given = path.resolve(
    path.basename(nameOrFolder) === MANIFEST_NAME ? path.dirname(nameOrFolder) : nameOrFolder,
  );
  const folder = [...named, given].find((each) => existsSync(path.join(each, MANIFEST_NAME)));
  if (folder) return folder;
  if (assignmentsOf(given).length > 0) return defaultOf(given);
  const unfinished = named.find(existsSync);
  if (unfinished) throw new WrongCall(`${unfinished} has no ${MANIFEST_NAME}, so it is not an assignment.`);

  const known = [...new Set([course, packageRoot].flatMap(assignmentsOf))];
  throw new WrongCall(
    `There is no assignment "${nameOrFolder}". Name a folder that holds an ${MANIFEST_NAME}, or one of: ${known.join(", ")}.`,
  );
}

/** Run from a course's submissions/, a bundled assignment would give the whole class zeros. */
function courseAround(folder: string): string {
  if (assignmentsOf(folder).length > 0) return folder;
  return folder === path.dirname(folder) ? packageRoot : courseAround(path.dirname(folder));
}

export function assignmentsOf(course: string): string[] {
  const specs = path.join(course, "specs");
  if (!existsSync(specs)) return [];
  return globSync(`*/${MANIFEST_NAME}`, { cwd: specs })
    .map((manifest) => path.dirname(manifest))
    .sort();
}

function defaultOf(course: string): string {
  const names = assignmentsOf(course);
  const name = names.length === 1 ? names[0] : configuredDefault(course);
  if (name !== undefined && names.includes(name)) return path.join(course, "specs", name);
  throw new WrongCall(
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
    throw new WrongCall(`Cannot read the default assignment from ${file}: ${messageOf(error)}`);
  }
}
