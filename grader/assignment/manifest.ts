import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import * as json from "jsonc-parser";
import { decodeText } from "../common/decode";
import { BrokenAssignment } from "../common/faults";
import { splitLines } from "../common/words";
import manifestSchema from "./assignment.schema.json";
import type { Limits } from "./limits";
import type { PolicySettings } from "./policy";
import { settingProblem } from "./setting-problems";
import type { TestSettings } from "./suite";
import { syntaxProblem } from "./syntax-problems";
import type { CodeRule, PairSettings } from "./check-settings";

export const MANIFEST_NAME = "assignment.json";

export interface Manifest {
  schemaVersion: 1;
  name: string;
  title?: string;
  seed?: number;
  modules?: Record<string, Record<string, string>>;
  omit?: string[];
  specs?: string[];
  tests?: TestSettings;
  pairs?: Record<string, PairSettings>;
  codeRules?: Record<string, CodeRule>;
  reference?: string;
  starter?: string;
  provided?: string;
  pause?: string;
  fileAccess?: boolean;
  javaVersion?: number;
  play?: string;
  limits?: Partial<Limits>;
  policy?: PolicySettings;
}

export interface ManifestFile<Contents = Manifest> {
  manifest: Contents;
  /** Creates an error that points at the line of one property. */
  faultAt: (place: json.JSONPath, problem: string) => BrokenAssignment;
}

export function readManifest(file: string): ManifestFile {
  return readSettings(file, manifestSchema, "the manifest");
}

/** Reads and validates any JSON settings file. `label` is what error messages call it. */
export function readSettings<Contents>(file: string, schema: object, label: string): ManifestFile<Contents> {
  const text = decodeText(readFileSync(file));
  const faultAtOffset = (offset: number, problem: string): BrokenAssignment =>
    new BrokenAssignment(`${file}:${splitLines(text.slice(0, offset)).length}: ${problem}`);

  const syntaxErrors: json.ParseError[] = [];
  const tree = json.parseTree(text, syntaxErrors, { allowTrailingComma: true });
  if (!tree || syntaxErrors.length > 0)
    throw faultAtOffset(syntaxErrors[0].offset, syntaxProblem(syntaxErrors[0], text));

  const faultAt: ManifestFile["faultAt"] = (place, problem) =>
    faultAtOffset(offsetOf(json.findNodeAtLocation(tree, place) ?? tree), problem);

  const repeated = repeatedKeyIn(tree);
  if (repeated) throw faultAtOffset(repeated.offset, `"${repeated.value}" is given twice.`);

  const manifest: unknown = JSON.parse(JSON.stringify(json.getNodeValue(tree)));
  const validate = new Ajv({
    verbose: true,
    allowUnionTypes: true,
    allErrors: true,
    validateSchema: false,
    code: { optimize: false },
  }).compile<Contents>(schema);
  if (validate(manifest)) return { manifest, faultAt };
  throw faultAt(...settingProblem(validate.errors!, label));
}

/** Points at the property's name, since its value may start on a later line. */
function offsetOf(node: json.Node): number {
  return node.parent?.type === "property" ? node.parent.offset : node.offset;
}

/** JSON parsers keep the last of two equal keys, and silently drop the first. */
function repeatedKeyIn({ type, children = [] }: json.Node): json.Node | undefined {
  const keys = type === "object" ? children.map((property) => property.children![0]) : [];
  const repeated = keys.find((key) => key !== keys.find(({ value }) => value === key.value));
  return repeated ?? children.map(repeatedKeyIn).find(Boolean);
}
