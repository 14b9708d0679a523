import { testAgainst } from "../../testing/differential";
import { PYTHON } from "../../testing/python";
import { execFileSync } from "node:child_process";

testAgainst({
  folder: "python",
  needs: ["Python 3.10 or newer", PYTHON !== undefined],
  // Installed packages may import modules before the program starts.
  prepare: (root) => execFileSync(PYTHON, ["-m", "venv", "--without-pip", "venv"], { cwd: root }),
  // At a terminal, Python writes a prompt to stderr.
  command: () => 'PYTHONHASHSEED=0 ../venv/bin/python -B Main.py "$@" | cat',
  uncaughtIn: (stderr) => (stderr.includes("Traceback") ? stderr.trim().split("\n").at(-1) : undefined),
});
