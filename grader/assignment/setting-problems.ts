// Turns ajv's errors for a manifest or another settings file into messages for instructors.

import type { ErrorObject } from "ajv";
import { closest, distance } from "fastest-levenshtein";
import type { JSONPath } from "jsonc-parser";
import { cut } from "../common/words";
import schema from "./assignment.schema.json";

export const NAME_RULE =
  'letters, digits, "-", "_" and ".", beginning with a letter or a digit, such as "lab-1"';

export function isAssignmentName(name: string): boolean {
  return new RegExp(schema.properties.name.pattern).test(name);
}

type Rules = Record<string, unknown>;

const SIGNATURES = '{ "static int sum(int[] values)": "Adds them up." }';

/** Descriptions for settings whose schema type is not enough. A * matches any name. */
const EXPECTED: Record<string, string | undefined> = {
  schemaVersion: "1",
  name: `a name of ${NAME_RULE}`,
  modules: `an object with each module's signatures, such as { "Main": ${SIGNATURES} }`,
  "modules.*": `an object of signatures and what each does, such as ${SIGNATURES}`,
  "modules.*.*": "a string in double quotes that says what it does",
  specs: 'a list of file names, such as ["sum.spec.ts"]',
  pairs: 'an object of names and their settings, such as { "*": { "ignoreCase": true } }',
  "pairs.*": 'an object of settings, as in "pairs": { "*": { "points": 2 } }',
  "codeRules.*": 'an object, such as { "points": 1, "forbid": ["loops"] }',
  pause: 'a provided module and its method, such as "Utility.pause"',
  policy: 'an object, such as { "deadline": "2026-03-08 23:59:59", "timezone": "America/Chicago" }',
  limits: 'an object, such as { "cpuSeconds": 2 }',
};

const KINDS: Record<string, string | undefined> = {
  integer: "a whole number",
  number: "a number",
  string: "a string in double quotes",
  boolean: "true or false",
  array: "a list",
  "string,array": "a string or a list",
  object: "an object in braces",
};

/** Picks the error that is most likely the root cause, and returns its location and message. */
export function settingProblem(errors: ErrorObject[], label: string): [JSONPath, string] {
  // A newer version explains its unknown settings, and a misspelt setting explains a missing one.
  const error =
    errors.find(({ instancePath }) => instancePath === "/schemaVersion") ??
    errors.find(({ keyword }) => keyword === "additionalProperties") ??
    errors[0];
  const { keyword, params, data, propertyName } = error;
  const place = placeOf(error);
  const subject = subjectAt(place, label);

  if (error.instancePath === "/schemaVersion")
    return [place, `this Plumbline reads schemaVersion 1, not ${shown(data)}.`];
  if (propertyName !== undefined) return [[...place, propertyName], moduleNameProblem(propertyName)];
  switch (keyword) {
    case "additionalProperties": {
      const unknown = String(params.additionalProperty);
      const advice = adviceOn(unknown, Object.keys(error.parentSchema?.properties as object));
      return [[...place, unknown], `${subject} has no setting "${unknown}". ${advice}`];
    }
    case "required": {
      const missing = String(params.missingProperty);
      const rules = (error.parentSchema?.properties as Record<string, Rules>)[missing];
      return [
        place,
        `${subject} needs "${missing}", which must be ${expectedAt([...place, missing], rules)}.`,
      ];
    }
    case "dependencies":
      return [[String(params.property)], `"${params.property}" needs the setting "${params.deps}" too.`];
    case "uniqueItems": {
      const later = Math.max(Number(params.i), Number(params.j));
      return [[...place, later], `${subject} lists ${shown((data as unknown[])[later])} twice.`];
    }
    default:
      return [place, `${subject} must be ${expectedAt(place, error.parentSchema)}, not ${shown(data)}.`];
  }
}

function placeOf({ instancePath }: ErrorObject): JSONPath {
  return instancePath
    .split("/")
    .slice(1)
    .map((step) =>
      /^\d+$/.test(step) && !/^\/(policy|(pairs|codeRules)\/\d+)/.test(instancePath)
        ? Number(step)
        : step.replaceAll("~1", "/").replaceAll("~0", "~"),
    );
}

function subjectAt(place: JSONPath, label: string): string {
  const last = place.at(-1);
  if (last === undefined) return label;
  if (typeof last === "number") return `item ${last + 1} of ${subjectAt(place.slice(0, -1), label)}`;
  if (place.length === 1) return `"${last}"`;
  // A list item is named together with its list. Any other parent is named alone.
  const isInListItem = typeof place.at(-2) === "number";
  const parent = isInListItem ? place.slice(0, -1) : place.slice(-2, -1);
  return `"${last}" in ${subjectAt(parent, label)}`;
}

function expectedAt(place: JSONPath, rules: Rules = {}): string {
  const special = EXPECTED[place.map((step, depth) => (depth === 0 ? step : "*")).join(".")];
  if (special) return special;
  if (place.at(-1) === "voids") return '"all" or a list of check ids';
  if (Array.isArray(rules.enum)) return rules.enum.map(shown).join(" or ");
  const { minimum, maximum, exclusiveMinimum } = rules as Record<string, number | undefined>;
  const kind = KINDS[String(rules.type)] ?? "as the schema says";
  if (exclusiveMinimum !== undefined) return `${kind} above ${exclusiveMinimum}`;
  if (minimum === undefined) return kind;
  return maximum === undefined ? `${kind} of at least ${minimum}` : `${kind} from ${minimum} to ${maximum}`;
}

function moduleNameProblem(name: string): string {
  return name.includes("(")
    ? `a signature goes inside its module: "modules": { "Main": { "${name}": "…" } }.`
    : `a module is named as its class or file, with no extension or folder, such as "Main", not "${name}".`;
}

function adviceOn(unknown: string, known: string[]): string {
  const home = (["limits", "policy"] as const).find((name) =>
    Object.hasOwn(schema.properties[name].properties, unknown),
  );
  if (home) return `It goes inside "${home}".`;
  const nearest = closest(unknown, known);
  const isNear = distance(unknown.toLowerCase(), nearest.toLowerCase()) <= 2;
  return isNear ? `Did you mean "${nearest}"?` : `Its settings are: ${known.join(", ")}.`;
}

function shown(value: unknown): string {
  return cut(JSON.stringify(value), 60);
}
