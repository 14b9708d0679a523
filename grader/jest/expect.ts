// A bundle of its own, for load-without-jest.ts.

export { expect } from "expect";
