import path from "node:path";

/** This code runs from a bundle in dist/, next to the other bundles. */
export function bundlePath(name: string): string {
  return path.join(__dirname, `${name}.js`);
}

/** Unit tests run this file from grader/common. */
export const packageRoot = path.resolve(__dirname, path.basename(__dirname) === "common" ? "../.." : "..");
