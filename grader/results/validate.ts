import { Ajv } from "ajv";
import type { Results } from "./results";
import schema from "./results.schema.json";

/** Other people's scripts read results.json, so we never write one that breaks the published schema. */
export function assertValidResults(results: Results): void {
  const ajv = new Ajv({ allowUnionTypes: true, validateSchema: false, code: { optimize: false } });
  if (!ajv.validate(schema, results)) {
    throw new Error(`the results do not match their schema: ${ajv.errorsText()}`);
  }
}
