import { check } from "./check";

check(
  "signatures",
  "The class and its members have the required names and parameters",
  { points: 5 },
  ({ expectSignatures }) => expectSignatures(),
);
