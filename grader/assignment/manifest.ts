import { readFileSync } from "node:fs";
import { Ajv, type ErrorObject } from "ajv";
import * as json from "jsonc-parser";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import { splitLines } from "../common/words";
import manifestSchema from "./assignment.schema.json";
import type { Limits } from "./limits";

export const MANIFEST_NAME = "assignment.json";

export interface Manifest {
  schemaVersion: 1;
  name: string;
  title?: string;
  seed?: number;
  modules: Record<string, Record<string, string>>;
  specs?: string[];
  reference?: string;
  starter?: string;
  provided?: string;
  pause?: string;
  fileAccess?: boolean;
  play?: string;
  limits?: Partial<Limits>;
}

export interface ManifestFile<Contents = Manifest> {
  manifest: Contents;
  /** A fault that points at the line of one property. */
  faultAt: (place: json.JSONPath, problem: string) => BrokenAssignment;
}

export function readManifest(file: string): ManifestFile {
  return readSettings(file, manifestSchema, "the manifest");
}

/** Any JSON file that an author writes. `whole` is what a message calls it. */
export function readSettings<Contents>(file: string, schema: object, whole: string): ManifestFile<Contents> {
  const text = decodeText(readFileSync(file));
  const faultAtOffset = (offset: number, problem: string): BrokenAssignment =>
    new BrokenAssignment(`${file}:${splitLines(text.slice(0, offset)).length}: ${problem}`);

  const syntaxErrors: json.ParseError[] = [];
  const tree = json.parseTree(text, syntaxErrors, { allowTrailingComma: true });
  if (!tree || syntaxErrors.length > 0) {
    const { offset, error } = syntaxErrors[0];
    const problem = json
      .printParseErrorCode(error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw faultAtOffset(offset, `this is not valid JSON: ${problem}.`);
  }

  const faultAt: ManifestFile["faultAt"] = (place, problem) =>
    faultAtOffset(json.findNodeAtLocation(tree, place)?.offset ?? 0, problem);

  const repeated = repeatedKeyIn(tree);
  if (repeated) throw faultAtOffset(repeated.offset, `"${repeated.value}" is given twice.`);

  const manifest: unknown = JSON.parse(JSON.stringify(json.getNodeValue(tree)));
  const validate = new Ajv({
    verbose: true,
    allErrors: true,
    validateSchema: false,
    code: { optimize: false },
  }).compile<Contents>(schema);
  if (validate(manifest)) return { manifest, faultAt };
  throw faultAt(...explain(rootCauseOf(validate.errors!), whole));
}

/** JSON keeps the last of two, and would silently drop the first. */
function repeatedKeyIn({ type, children = [] }: json.Node): json.Node | undefined {
  const keys = type === "object" ? children.map((property) => property.children![0]) : [];
  const repeated = keys.find((key) => key !== keys.find(({ value }) => value === key.value));
  return repeated ?? children.map(repeatedKeyIn).find(Boolean);
}

/** A newer version explains its unknown settings, and a misspelt setting explains a missing one. */
function rootCauseOf(errors: ErrorObject[]): ErrorObject {
  return (
    errors.find(({ instancePath }) => instancePath === "/schemaVersion") ??
    errors.find(({ keyword }) => keyword === "additionalProperties") ??
    errors[0]
  );
}

function explain(error: ErrorObject, whole: string): [json.JSONPath, string] {
  const place = error.instancePath
    .split("/")
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const subject = place.length > 0 ? `"${place.join(".")}"` : whole;
  if (error.keyword === "additionalProperties") {
    const unknown = String(error.params.additionalProperty);
    const known = Object.keys(error.parentSchema?.properties as object).join(", ");
    return [[...place, unknown], `${subject} has no setting "${unknown}". It knows: ${known}.`];
  }
  if (error.instancePath === "/schemaVersion") {
    return [place, `this Plumbline reads schemaVersion 1, not ${JSON.stringify(error.data)}.`];
  }
  if (error.propertyName !== undefined) {
    return [[...place, error.propertyName], `the name "${error.propertyName}" ${error.message}.`];
  }
  return [place, `${subject} ${error.message}.`];
}
