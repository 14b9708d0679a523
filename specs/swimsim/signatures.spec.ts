import { check } from "./check";

check(
  "signatures",
  "The five methods have the required names and parameters",
  { points: 5 },
  ({ expectSignatures }) => expectSignatures(),
);
