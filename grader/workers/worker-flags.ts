import { onTriedNodes, optimiseLate } from "../common/v8-tuning";

export const WORKER_FLAGS = [
  "--max-old-space-size=768",
  ...optimiseLate(8),
  ...onTriedNodes(["--min-semi-space-size=16", "--initial-old-space-size=192"]),
];
