"""Describes an exception that a student's code raised."""

from __future__ import annotations

import sys

MAX_ERROR_LENGTH = 2000


def status_of(error: SystemExit) -> int:
    return error.code & 0xFF if isinstance(error.code, int) else int(error.code is not None)


def text_of(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")[:MAX_ERROR_LENGTH] + suggestion_for(
            error
        )
    except BaseException:
        return "something that cannot be shown"


def suggestion_for(error: BaseException) -> str:
    """As a traceback of a recent Python has."""
    if not isinstance(error, (NameError, AttributeError)) or not error.name:
        return ""
    if isinstance(error, NameError) and error.name in sys.stdlib_module_names:
        return f". Did you forget to import '{error.name}'?"
    import difflib
    import traceback

    frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
    known = (
        dir(error.obj)
        if isinstance(error, AttributeError)
        else [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    )
    return "".join(
        f". Did you mean '{name}'?" for name in difflib.get_close_matches(error.name, known, 1, 0.7)
    )
