import { variableFor } from "../failures/call";
import { needsNoObject, type Signature } from "../types/signature";

/** Tells a spec's author what to write instead, if `calls` does not name a method that can be called on cases. */
export function explainUnknownMethod(name: string | undefined, signatures: readonly Signature[]): string {
  const named = signatures.find((each) => each.name === name);
  if (named) {
    const what = {
      instance: `a method of ${named.module}'s objects`,
      constructor: "a constructor",
      static: "a method that takes or returns objects",
    }[named.kind];
    return `\`calls\` is for static methods without objects, and ${named.name} is ${what}. Leave \`calls\` out, and write a body after the options: ${bodyCalling(named, signatures)}`;
  }
  const problem =
    name === undefined ? "it needs a body" : `the manifest has no method ${String(name)}. It needs a body`;
  const callable = signatures.filter(needsNoObject).map((each) => each.name);
  if (callable.length > 0) return `${problem}, or \`calls\` with one of ${callable.join(", ")}`;
  const example = signatures.find(({ kind }) => kind === "instance") ?? signatures.at(0);
  return example ? `${problem} after its options, such as ${bodyCalling(example, signatures)}` : problem;
}

function bodyCalling(method: Signature, signatures: readonly Signature[]): string {
  const callOn = (object: string, { name, parameters }: Signature): string =>
    `await ${object}.${name}(${parameters.map((each) => each.name).join(", ")})`;
  const constructor = signatures.find(
    ({ kind, module }) => kind === "constructor" && module === method.module,
  );
  const object = method.kind === "instance" ? variableFor(method.module, 1) : "student";
  const creation =
    method.kind === "instance"
      ? `const ${object} = ${constructor ? callOn("student", constructor) : "…"}; `
      : "";
  const call = callOn(object, method);
  const returnsValue = method.returns.kind !== "void" && method.kind !== "constructor";
  const assertion = returnsValue ? `expect(${call}).toEqual(…);` : `${call}; …`;
  return `async ({ student }) => { ${creation}${assertion} }`;
}
