"""Stops accidents, and names them. Nothing inside a Python process can stop a determined program."""

import os
import sys

REFUSED_EVENTS = tuple(
    "subprocess.Popen os.system os.exec os.fork os.spawn os.posix_spawn os.startfile os.kill pty.spawn webbrowser.open "
    "socket.connect socket.bind socket.send socket.getaddrinfo socket.gethostby ctypes.dlsym "
    "os.remove os.rename os.rmdir os.mkdir os.link os.symlink os.truncate os.chmod os.chown os.utime".split()
)
READING_EVENTS = ("open", "os.listdir", "os.scandir")
LIBRARY_FOLDERS = tuple(sys.path)
MAX_REFUSALS = 20

# Since the last observation.
refused: list[str] = []


def refuse(what: str) -> PermissionError:
    if what not in refused and len(refused) < MAX_REFUSALS:
        refused.append(what)
    return PermissionError(
        f"{what} is not available to a submission. "
        "It is graded in a sandbox, without real files, the network, windows, other programs or installed packages."
    )


def audit(event: str, args: tuple[object, ...]) -> None:
    if event in READING_EVENTS:
        flags = args[2] if event == "open" else 0
        writes = isinstance(flags, int) and flags & (os.O_WRONLY | os.O_RDWR)
        if writes or not os.path.normpath(str(args[0])).startswith(LIBRARY_FOLDERS):
            raise refuse(f"{event} on a real file")
    elif event.startswith(REFUSED_EVENTS) or (event == "sqlite3.connect" and args[0] != ":memory:"):
        raise refuse(event)


def system(command: str) -> int:
    """Animations clear the screen in this way."""
    if command.strip() not in ("cls", "clear", "cls||clear", "cls || clear", "pause", ""):
        raise refuse("os.system")
    return 0


class Unavailable:
    """Stands for a package that is not installed, and for all that is in it. Only using it fails."""

    __all__: list[str] = []

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __or__(self, other: object) -> "Unavailable":
        """As in a type hint."""
        return self

    def __getattr__(self, name: str) -> "Unavailable":
        return self

    def __call__(self, *args: object, **keywords: object) -> None:
        if self.__name__ in sys.stdlib_module_names:
            raise refuse(self.__name__)
        raise ModuleNotFoundError(f"No module named '{self.__name__}'")

    __add__ = __radd__ = __mul__ = __rmul__ = __sub__ = __rsub__ = __truediv__ = __rtruediv__ = __call__
