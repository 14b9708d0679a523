"""Runs as `python -c`. The rest of the guest arrives on stdin, so it can run as a user who cannot read our files."""

import marshal
import sys

# It is the working folder.
del sys.path[0]
compiled = marshal.loads(sys.stdin.buffer.read(int(sys.argv[1])))
# Each imports only those before it.
for name in [
    "__init__",
    "guards",
    "terminal",
    "folder",
    "repeatable",
    "loader",
    "members",
    "values",
    "program",
    "errors",
    "server",
]:
    full_name = f"guest.{name}".removesuffix(".__init__")
    module = sys.modules[full_name] = type(sys)(full_name)
    module.__package__ = "guest"
    exec(compiled[name], module.__dict__)
# A student's own file may be called guest.py.
for name in [each for each in sys.modules if each.partition(".")[0] == "guest"]:
    del sys.modules[name]
module.main()
