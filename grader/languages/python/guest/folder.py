"""A program's private folder. It exists only in memory, so no path leads out of it."""

from __future__ import annotations

import builtins
import errno
import io
import os
import posixpath
import stat
import sys

from .guards import refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def name_of(path: Any) -> str:
    """The working folder and the root both mean this folder."""
    return posixpath.normpath("/" + os.fsdecode(path).replace("\\", "/").lstrip("/")).lstrip("/")


def failure(code: int, path: object) -> OSError:
    return OSError(code, os.strerror(code), os.fspath(path))  # type: ignore[call-overload]


class OpenFile(io.RawIOBase):
    def __init__(self, contents: bytearray, name: object, mode: str, on_write: Callable[[], None]) -> None:
        self.contents, self.name, self.mode, self.on_write = contents, name, mode, on_write
        self.position = len(contents) if "a" in mode else 0

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self.position = offset + (0, self.position, len(self.contents))[whence]
        return self.position

    def truncate(self, size: int | None = None) -> int:
        del self.contents[self.position if size is None else size :]
        return len(self.contents)

    def readinto(self, target: Any) -> int:
        data = self.contents[self.position : self.position + len(target)]
        target[: len(data)] = data
        self.position += len(data)
        return len(data)

    def write(self, data: Any) -> int:
        start = len(self.contents) if "a" in self.mode else self.position
        self.position = start + len(data)
        self.contents[start : self.position] = data
        self.on_write()
        return len(data)


class Entry:
    def __init__(self, path: str, name: str) -> None:
        self.path, self.name = path, name
        self.is_dir = lambda **_: current.is_folder(path)
        self.is_file = lambda **_: current.is_file(path)
        self.is_symlink = self.is_junction = lambda: False
        self.stat = lambda **_: current.stat(path)

    def __fspath__(self) -> str:
        return self.path


class Listing:
    """What os.scandir returns, for glob and os.walk."""

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = iter(entries)

    def __iter__(self) -> Listing:
        return self

    def __next__(self) -> Entry:
        return next(self.entries)

    def __enter__(self) -> Listing:
        return self

    def __exit__(self, *error: object) -> None:
        pass


class Forwarder:
    """The standard library keeps some functions that it imports, so these always go to the latest folder."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, *args: object, **keywords: object) -> Any:
        return getattr(current, self.__name__)(*args, **keywords)


class Folder:
    """`limits` is None if the assignment has no `fileAccess`."""

    def __init__(
        self, given: list[list[str]], limits: tuple[int, int] | None, on_full: Callable[[], None]
    ) -> None:
        self.files = {name: bytearray(text.encode(errors="replace")) for name, text in given}
        self.made_folders = {""}
        self.limits, self.on_full = limits, on_full
        self.flushers: list[Callable[[], Any]] = []

    def install(self) -> None:
        global current
        current = self
        builtins.open = io.open = Forwarder("open")
        vars(os.path).update(
            exists=Forwarder("exists"),
            lexists=Forwarder("exists"),
            isfile=Forwarder("is_file"),
            isdir=Forwarder("is_folder"),
        )
        vars(os).update(
            {name: Forwarder(name) for name in ["stat", "listdir", "scandir", "mkdir", "remove", "rename"]}
        )
        vars(os).update(lstat=os.stat, unlink=os.remove, replace=os.rename, getcwd=lambda: "/")
        vars(os).update(access=lambda path, *_: current.exists(path), chmod=lambda *_, **__: None)

    def open(
        self, file: Any, mode: str = "r", buffering: int = -1, encoding: str | None = None, errors: str | None = None,
        newline: str | None = None, closefd: bool = True, opener: object = None,
    ) -> Any:  # fmt: skip
        standard = {0: sys.__stdin__, "/dev/stdin": sys.__stdin__, 1: sys.__stdout__, 2: sys.__stderr__}.get(
            file
        )
        if standard:
            return standard.buffer if "b" in mode else standard
        # The standard library looks for settings such as .pdbrc.
        if isinstance(file, int) or not (self.limits or ("r" in mode and name_of(file).endswith("rc"))):
            raise refuse("open on a file")
        name = name_of(file)
        if self.is_folder(name):
            raise failure(errno.EISDIR, file)
        if ("r" in mode and name not in self.files) or ("x" in mode and name in self.files):
            raise failure(errno.ENOENT if "r" in mode else errno.EEXIST, file)
        contents = self.files.setdefault(name, bytearray())
        if "w" in mode:
            contents.clear()
        self.check_size()
        raw = OpenFile(contents, file, mode, self.check_size)
        buffered: Any = (
            io.BufferedRandom if "+" in mode else io.BufferedReader if "r" in mode else io.BufferedWriter
        )(raw)
        encoding = "utf-8" if encoding in (None, "locale") else encoding
        # Text is written as on Linux, whatever the system.
        newline = "\n" if newline is None and "r" not in mode else newline
        stream = buffered if "b" in mode else io.TextIOWrapper(buffered, encoding, errors, newline)
        if "b" not in mode:
            vars(stream)["mode"] = mode
        if raw.writable():
            import weakref

            self.flushers.append(weakref.ref(stream))
        return stream

    def check_size(self) -> None:
        max_bytes, max_files = self.limits or (0, 0)
        if len(self.files) > max_files or sum(map(len, self.files.values())) > max_bytes:
            self.on_full()

    def flush(self) -> None:
        """Python does this when a program ends."""
        for stream in [each() for each in self.flushers]:
            if stream and not stream.closed:
                stream.flush()

    def contents(self) -> list[tuple[str, str]]:
        return [(name, data.decode(errors="replace")) for name, data in sorted(self.files.items())]

    def is_file(self, path: Any) -> bool:
        return name_of(path) in self.files

    def is_folder(self, path: Any) -> bool:
        return name_of(path) in self.made_folders or bool(self.names_in(path))

    def exists(self, path: Any) -> bool:
        return self.is_file(path) or self.is_folder(path)

    def names_in(self, path: Any) -> list[str]:
        prefix = f"{name_of(path)}/".lstrip("/")
        inside = [name for name in [*self.files, *self.made_folders] if name and name.startswith(prefix)]
        return sorted({name[len(prefix) :].partition("/")[0] for name in inside})

    def require(self, path: Any) -> str:
        if not self.exists(path):
            raise failure(errno.ENOENT, path)
        return name_of(path)

    def stat(self, path: Any, **options: object) -> os.stat_result:
        data = self.files.get(self.require(path))
        return os.stat_result(
            (stat.S_IFDIR if data is None else stat.S_IFREG, 0, 0, 1, 0, 0, len(data or b""), 0, 0, 0)
        )

    def listdir(self, path: Any = ".") -> list[str]:
        return self.names_in(self.require(path))

    def scandir(self, path: Any = ".") -> Listing:
        return Listing([Entry(os.path.join(path, name), name) for name in self.listdir(path)])

    def mkdir(self, path: Any, mode: int = 0) -> None:
        if self.exists(path):
            raise failure(errno.EEXIST, path)
        self.made_folders.add(name_of(path))

    def remove(self, path: Any) -> None:
        self.files.pop(self.require(path), None)

    def rename(self, path: Any, target: Any) -> None:
        self.files[name_of(target)] = self.files.pop(self.require(path))


current: Folder
