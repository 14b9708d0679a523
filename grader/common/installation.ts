import path from "node:path";

/** This code runs from a bundle in dist/, so the other bundles lie beside it. */
export function bundlePath(name: string): string {
  return path.join(__dirname, `${name}.js`);
}

export const packageRoot = path.dirname(__dirname);
