import { check } from "./check";

check(
  "signatures",
  "The four functions have the required names and parameters",
  { points: 5 },
  ({ expectSignatures }) => expectSignatures(),
);
