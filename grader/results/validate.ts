import { Ajv } from "ajv";
import { once } from "../common/once";
import type { Results } from "./results";
import schema from "./results.schema.json";

/** Compiling the schema is slow, so it is done only when needed. */
export const resultsValidator = once(() =>
  new Ajv({ allowUnionTypes: true, validateSchema: false, code: { optimize: false } }).compile(schema),
);

/** Other people's scripts read results.json, so we never write one that breaks the published schema. */
export function assertValidResults(results: Results): void {
  const validate = resultsValidator();
  if (validate(results)) return;
  const [{ instancePath, message }] = validate.errors!;
  throw new Error(`the results do not match their schema: ${instancePath} ${message}`);
}
