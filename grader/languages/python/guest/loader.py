"""Loads the student's modules and the provided ones from memory."""

from __future__ import annotations

import builtins
import posixpath
import sys
from importlib.machinery import ModuleSpec

from .guards import Unavailable
from .repeatable import REAL_TIME, patch_new_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any

    # From compiler.py: its text, its code, its statements, whether it calls main, and its optional imports.
    CompiledFile = tuple[str, CodeType, list[tuple[int, CodeType, bool]], bool, set[str]]
    Place = tuple[str, int]

PROVIDED = "<provided>"
NEED_A_SCREEN = ("tkinter", "turtle", "idlelib", "curses")
REAL_IMPORT = builtins.__import__


class Loader:
    """Python's importer asks it for each module. Each reset makes a new one."""

    def __init__(
        self, files: dict[str, CompiledFile], roots: list[str], on_provided: Callable[[ModuleType], None]
    ) -> None:
        self.files, self.roots, self.on_provided = files, [PROVIDED, *roots], on_provided
        self.modules: dict[str, ModuleType] = {}
        self.registered: list[str] = []
        self.builtins = {
            **vars(builtins),
            "__import__": self.import_module,
            "exit": sys.exit,
            "quit": sys.exit,
        }
        # A whole program runs as Python runs it. Otherwise a demo may fail or be skipped.
        self.is_program = False
        self.skipped: set[Place] = set()
        self.before_demo: Callable[[Place], None] = lambda place: None
        self.running: list[Place] = []
        self.demo: dict[str, Any] = {}

    def install(self) -> None:
        sys.meta_path.insert(0, self)
        if prelude := self.path_of("prelude", [PROVIDED]):
            self.builtins.update(
                {name: value for name, value in vars(self.load(prelude)).items() if name[0] != "_"}
            )

    def uninstall(self) -> None:
        sys.meta_path.remove(self)
        for name in self.registered:
            sys.modules.pop(name, None)

    def path_of(self, name: str, roots: list[str]) -> str | None:
        """A package without an __init__.py is its folder."""
        for stem in [posixpath.join(root, name.replace(".", "/")) for root in roots]:
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if path in self.files:
                    return path
            if any(path.startswith(f"{stem}/") for path in self.files):
                return f"{stem}/"
        return None

    def load(self, path: str, name: str = "") -> ModuleType:
        if path not in self.modules:
            name = name or posixpath.basename(path).partition(".")[0]
            module = type(sys)(name)
            module.__package__ = posixpath.basename(posixpath.dirname(path)).replace(PROVIDED, "")
            if name == "__main__" or name not in sys.stdlib_module_names:
                self.registered.append(name)
                sys.modules[name] = module
            self.execute(module, path)
        return self.modules[path]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # The standard library must get its own modules, even beside a student's random.py.
        found = None if name.partition(".")[0] in sys.stdlib_module_names else self.path_of(name, self.roots)
        if not found:
            return None
        self.registered.append(name)
        return ModuleSpec(name, self, origin=found, is_package=found.endswith(("/", "/__init__.py")))  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None if self.is_program else self.modules.get(spec.origin or "")

    def exec_module(self, module: Any) -> None:
        path = module.__spec__.origin
        if path in self.files and self.modules.get(path) is not module:
            self.execute(module, path)

    def get_source(self, name: str) -> str | None:
        return next(
            (self.files[path][0] for path, module in self.modules.items() if module.__name__ == name), None
        )

    def execute(self, module: ModuleType, path: str) -> None:
        _, whole, statements, _, _ = self.files[path]
        self.modules[path] = module
        scope = vars(module)
        scope.update(__builtins__=self.builtins, __loader__=self, __file__="/" + posixpath.basename(path))
        if self.is_program or path.startswith(PROVIDED):
            exec(whole, scope)
        else:
            for line, code, is_demo in statements:
                self.run_statement((path, line), code, is_demo, scope)
        if path.startswith(PROVIDED):
            self.on_provided(module)

    def run_statement(self, place: Place, code: CodeType, is_demo: bool, scope: dict[str, object]) -> None:
        if place in self.skipped:
            return self.note(place, "stopped")
        # What follows a failed demo may have needed it.
        is_demo = is_demo or "ending" in self.demo
        if is_demo:
            self.before_demo(place)
        self.running.append(place)
        start = REAL_TIME["process_time"]()
        try:
            exec(code, scope)
        except BaseException as error:
            # At home, the student had input to type and files to read.
            if isinstance(error, MemoryError) or not (is_demo or isinstance(error, (EOFError, OSError))):
                raise
            self.note(
                place,
                "exited"
                if isinstance(error, SystemExit)
                else "read"
                if isinstance(error, EOFError)
                else "threw",
            )
        finally:
            self.running.pop()
            if is_demo and not self.running:
                self.demo["seconds"] = self.demo.get("seconds", 0) + REAL_TIME["process_time"]() - start

    def note(self, place: Place, ending: str) -> None:
        if "ending" not in self.demo:
            self.demo.update(at={"file": place[0], "line": place[1], "column": 1}, ending=ending)

    def import_module(
        self, name: str, scope: Any = None, local: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        """The `import` statement of the student's and the provided code."""
        importer = sys._getframe(1).f_code.co_filename
        package = name.partition(".")[0]
        if level == 0 and name in sys.stdlib_module_names and not importer.startswith(PROVIDED):
            own = self.path_of(name, self.roots)
            if own in self.files and own != importer and name not in sys.builtin_module_names:
                return self.shadowing(name, own)
        try:
            if level == 0 and package in NEED_A_SCREEN:
                raise ModuleNotFoundError(f"No module named '{package}'", name=package)
            return REAL_IMPORT(name, scope, local, wanted, level)
        except ModuleNotFoundError as error:
            if (
                level > 0
                or error.name != package
                or importer not in self.files
                or package in self.files[importer][4]
            ):
                raise
            return Unavailable(package)
        finally:
            patch_new_modules()

    def shadowing(self, name: str, path: str) -> ModuleType:
        """A student's random.py is imported as Python would, but also has whatever it lacks of the real one."""
        module = self.load(path, name)
        vars(module).setdefault("__getattr__", lambda member: getattr(REAL_IMPORT(name), member))
        return module
