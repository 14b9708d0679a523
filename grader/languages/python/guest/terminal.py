"""A program's standard input and output."""

from __future__ import annotations

import codecs
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PREVIEW_LENGTH = 1000


class Recording:
    """What one call prints, and where it pauses. Without a limit, its output is not judged and only the start is kept."""

    def __init__(self, limit: int = 0, last_pause: int = 0) -> None:
        self.limit, self.last_pause = limit, last_pause
        self.parts: list[str] = []
        self.length = self.pause_count = 0
        self.pauses: list[tuple[int, int]] = []
        self.is_full = False

    def add(self, text: str) -> None:
        if self.is_full:
            return
        self.parts.append(text)
        # The judge counts in UTF-16.
        self.length += len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
        if self.length > (self.limit or PREVIEW_LENGTH):
            self.is_full = True
            self.parts = ["".join(self.parts)[:PREVIEW_LENGTH], "… [the rest is cut]"]

    def pause(self, milliseconds: int) -> bool:
        """Returns whether the call must stop there."""
        self.pause_count += 1
        if self.limit and self.last_pause:
            self.pauses.append((self.length, milliseconds))
        return self.pause_count == self.last_pause

    def summary(self) -> dict[str, object]:
        fields = {"printed": "".join(self.parts), "pauseCount": self.pause_count, "pauses": self.pauses}
        return {name: value for name, value in fields.items() if value}


class Output(io.RawIOBase):
    def __init__(self, on_text: Callable[[str], None]) -> None:
        self.on_text = on_text
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.on_text(self.decode(bytes(data)))
        return len(data)


class Input(io.RawIOBase):
    """As at a terminal, no read takes more than a line."""

    def __init__(self, text: str, on_end: Callable[[], None]) -> None:
        self.lines = io.BytesIO(text.encode(errors="replace"))
        self.on_end = on_end

    def fileno(self) -> int:
        return 0

    def readable(self) -> bool:
        return True

    def readinto(self, target: Any) -> int:
        line = self.lines.readline(len(target))
        if not line:
            self.on_end()
        target[: len(line)] = line
        return len(line)


class Terminal:
    def __init__(
        self, typed: str, on_text: Callable[[str], None], on_end_of_input: Callable[[], None]
    ) -> None:
        self.on_text = on_text
        self.input = Input(typed, on_end_of_input)
        self.stdin = io.TextIOWrapper(io.BufferedReader(self.input), "utf-8")
        self.stdout = self.new_output(on_text)
        sys.stdin = sys.__stdin__ = self.stdin  # type: ignore[misc]
        sys.stdout = sys.__stdout__ = self.stdout  # type: ignore[misc]
        sys.stderr = sys.__stderr__ = self.new_output(lambda text: None)  # type: ignore[misc]

    @staticmethod
    def new_output(on_text: Callable[[str], None]) -> io.TextIOWrapper[Any]:
        # It has no buffer below it, so that a hook which never returns holds no lock.
        return io.TextIOWrapper(Output(on_text), "utf-8", "replace", "\n")

    def flush(self) -> None:
        for stream in (self.stdout, sys.stdout):
            try:
                stream.flush()
            except (ValueError, AttributeError):
                # The program has closed or replaced it. Calls are independent, so the next can print again.
                if stream is self.stdout is sys.stdout:
                    self.stdout = sys.stdout = self.new_output(self.on_text)

    def discard_input(self) -> None:
        self.input.lines = io.BytesIO()
