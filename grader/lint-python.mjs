// Runs ruff on all our Python, and mypy on the source.

import { execaSync } from "execa";

const STRICT = ["--strict", "--python-version", "3.10", "--cache-dir", "node_modules/.cache/mypy"];
const COMMANDS = [
  ["ruff", "check", "--quiet", "--no-cache"],
  ["ruff", "format", "--check", "--quiet", "--no-cache"],
  ["mypy", ...STRICT, "grader/languages/python", "fixtures/provided", "fixtures/starters"],
];

for (const [command, ...args] of COMMANDS) {
  const { failed, code } = execaSync(command, args, { stdio: "inherit", reject: false });
  if (code === "ENOENT") console.error(`Linting the Python sources needs ${command} on PATH.`);
  if (failed) process.exitCode = 1;
}
