import { testAgainst } from "../../testing/differential";
import { PYTHON } from "../../testing/python";

testAgainst({
  folder: "python",
  needs: ["Python 3.10 or newer", PYTHON !== undefined],
  // At a terminal, Python writes a prompt to stderr.
  command: () => `PYTHONHASHSEED=0 '${PYTHON}' -B -S Main.py "$@" | cat`,
  uncaughtIn: (stderr) => (stderr.includes("Traceback") ? stderr.trim().split("\n").at(-1) : undefined),
});
