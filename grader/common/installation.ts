import path from "node:path";

/** This code runs from a bundle in dist/, next to the other bundles. */
export function bundlePath(name: string): string {
  return path.join(__dirname, `${name}.js`);
}

export const packageRoot = path.dirname(__dirname);
