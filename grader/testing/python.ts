import { findPython } from "../languages/python/compiler";
import { testNeeding } from "./needs";

export const PYTHON = pythonOrNothing();

export const testWithPython = testNeeding("Python 3.10 or newer", PYTHON !== undefined);

function pythonOrNothing(): string | undefined {
  try {
    return findPython();
  } catch {
    return undefined;
  }
}
