"""The student's code from one reset to the next: its modules, its objects, and the world that it sees."""

from __future__ import annotations

import atexit
import builtins
import os
import sys

from . import guards
from .folder import Folder
from .loader import PROVIDED, Loader
from .members import BUILT_IN, MISSING, attribute, attribute_name, method_of
from .repeatable import Clock, seed_random
from .terminal import Terminal
from .values import Converter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, ModuleType
    from typing import Any

    from .server import Server

ORIGINALS = [(module, dict(vars(module))) for module in (builtins, os)]
RECURSION_LIMIT = sys.getrecursionlimit()
MAX_DIGITS = getattr(sys, "get_int_max_str_digits", int)()


def stack_depth() -> int:
    frame: FrameType | None = sys._getframe()
    depth = 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    return depth


def restore_python() -> None:
    """The standard library stays loaded, so what programs usually change in it is put back."""
    for module, original in ORIGINALS:
        vars(module).update(original)
    sys.setrecursionlimit(RECURSION_LIMIT + stack_depth())
    getattr(sys, "set_int_max_str_digits", bool)(MAX_DIGITS)
    sys.excepthook = sys.__excepthook__
    atexit._clear()
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.DefaultContext)
    if logging := sys.modules.get("logging"):
        logging.root.handlers.clear()
        logging.root.setLevel(logging.WARNING)
        logging.root.manager.loggerDict.clear()


class Program:
    def __init__(self, reset: dict[str, Any], server: Server) -> None:
        self.server, self.bundle = server, server.bundle
        self.setup = reset.get("setup", {})
        self.reads_at_end = 0
        restore_python()
        self.clock = Clock(self.bundle["today"], reset["seed"])
        self.clock.install()
        seed_random(reset["seed"], self.setup.get("random", []))
        self.terminal = Terminal(
            self.setup.get("input", reset.get("typed", "")), server.print, self.read_at_end
        )
        limits = (server.output_limit, self.bundle["maxFiles"]) if self.bundle["maxFiles"] else None
        self.folder = Folder(self.setup.get("files", []), limits, lambda: server.end_guest("output-limit"))
        self.folder.install()
        vars(os).update(
            system=guards.system, _exit=server.halt, read=self.read, write=self.write, fstat=self.fstat
        )
        sys.argv = ["Main.py", *self.setup.get("commandLine", [])]
        self.loader = Loader(server.files, self.bundle["roots"], self.hook_pause)
        self.converter = Converter(self.find_class)
        self.loader.install()

    def read(self, descriptor: int, length: int) -> bytes:
        return self.terminal.stdin.buffer.read(length)

    def fstat(self, descriptor: int) -> os.stat_result:
        return os.stat_result((0, 0, 0, 1, 0, 0, len(self.terminal.input.lines.getvalue()), 0, 0, 0))

    def write(self, descriptor: int, data: bytes) -> int:
        self.terminal.flush()
        return self.terminal.stdout.buffer.write(data) if descriptor == 1 else len(data)

    def read_at_end(self) -> None:
        self.reads_at_end += 1
        if self.reads_at_end == self.bundle["maxReadsAtEnd"]:
            self.server.input_exhausted()

    def hook_pause(self, module: ModuleType) -> None:
        owner, _, name = self.server.pause_name.partition(".")
        spelling = module.__name__ == owner and attribute_name(module, name)
        if spelling:
            setattr(module, spelling, self.pause)

    def pause(self, milliseconds: float = 0) -> None:
        self.clock.milliseconds += max(milliseconds, 0)
        self.server.pause(int(max(milliseconds, 0)))

    def module(self, name: str) -> ModuleType | None:
        """For a type, that of the module which declares it."""
        path = self.bundle["modules"].get(name) or self.loader.path_of(name, [PROVIDED])
        return self.loader.load(path) if path else None

    def find_class(self, name: str) -> Any:
        scopes = [self.module(name), *self.loader.modules.values()]
        found = (vars(scope).get(name) for scope in scopes if scope)
        return next((each for each in found if isinstance(each, type)), MISSING)

    def find_member(self, request: dict[str, Any], signature: dict[str, Any]) -> tuple[Any, object]:
        """A function that uses the member, or MISSING. Also where it should be."""
        name, kind, access = (
            signature.get("special", request["member"]),
            signature["kind"],
            request.get("access"),
        )
        target = self.converter.objects.get(request.get("on", 0))
        if access == "create":
            return (lambda value: value), None
        if access in BUILT_IN:
            return (lambda *args: BUILT_IN[access](target, *args)), None
        if "on" in request and target is None:
            raise TypeError("there is no object to call it on")

        declaring = self.find_class(request["module"]) if target is None else target
        if kind == "constructor":
            return declaring, None
        owners = [
            each
            for each in [declaring, kind == "static" and self.module(request["module"])]
            if each and each is not MISSING
        ]
        owners = [target] if target is not None else owners
        for owner in owners:
            spelling = attribute_name(owner, name)
            if access in ("get", "set") and (spelling or (kind == "instance" and target is None)):
                return accessor(owner, spelling or name, access), owner
            found = (
                MISSING
                if access in ("get", "set")
                else method_of(owner, name)
                if kind == "instance" and (name.startswith("__") or "special" not in signature)
                else attribute(owner, name)
            )
            if found is not MISSING:
                return found, owner
        return MISSING, owners[-1] if owners else None

    def run_script(self, module: str) -> bool:
        """As `python Main.py` does. If the file defines a main and never calls it, we do."""
        path = self.bundle["modules"].get(module)
        if path:
            self.loader.is_program = True
            self.loader.modules.pop(path, None)
            main = vars(self.loader.load(path, "__main__")).get("main")
            if callable(main) and not self.server.files[path][3]:
                self.call_main(main)
        return bool(path)

    @staticmethod
    def call_main(main: Any) -> None:
        code = getattr(main, "__code__", None)
        takes_arguments = code and code.co_argcount > len(main.__defaults__ or ())
        main(*[sys.argv[1:]] if takes_arguments else [])

    def finish(self) -> None:
        """What Python does when a program ends."""
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        atexit._run_exitfuncs()
        self.folder.flush()


def accessor(owner: object, name: str, access: str) -> Any:
    return (lambda value: setattr(owner, name, value)) if access == "set" else (lambda: getattr(owner, name))
