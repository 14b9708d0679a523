"""Answers the judge's requests.

A program is never stopped by raising, because a bare `except:` would catch that. Instead, the hook that stops it does not
return: it answers the request, and serves the following ones itself.
"""

from __future__ import annotations

import _thread
import binascii
import json
import marshal
import os
import sys

from . import guards
from .errors import status_of, text_of
from .members import MISSING, describe, members_of
from .program import Program, stack_depth
from .repeatable import patch_time
from .terminal import Recording
from .values import UNDEFINED, NotCallableError, shared_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, NoReturn

    from .loader import Place

    Fields = dict[str, Any]

# A student's own are replaced or closed at will.
CHANNEL_IN, CHANNEL_OUT, REAL_EXIT = sys.stdin, sys.stdout, os._exit
ENCODE, DECODE = json.JSONEncoder(separators=(",", ":")).encode, json.JSONDecoder().decode
MAX_FRAMES = 10
# Each stopped program stays on the stack. Beyond this depth, the judge is asked for a new guest.
MAX_DEPTH = 100


class Server:
    def __init__(self, install: Fields) -> None:
        self.bundle: Fields = install["code"]
        self.files = {
            path: marshal.loads(binascii.a2b_base64(code)) for path, code in self.bundle["files"].items()
        }
        self.output_limit: int = install["outputLimit"]
        self.pause_name: str = install.get("pause", "")
        self.recording = Recording()
        self.request = self.last_reset = install
        self.results: list[str] = []
        # The top-level statements that had to be stopped, which later loads skip.
        self.stopped: set[Place] = set()
        self.program: Program

    def serve(self, paused_at: Fields | None = None) -> None:
        """Returns only to resume what was paused, and only if there has been no reset since."""
        while line := CHANNEL_IN.buffer.readline():
            request = DECODE(line.decode())
            self.recording = self.new_recording(request)
            if request["op"] == "resume" and paused_at is self.last_reset:
                return
            self.answer(request)
        REAL_EXIT(0)

    def new_recording(self, request: Fields) -> Recording:
        return Recording(self.output_limit if request.get("output") else 0, request.get("pauses", 0))

    def answer(self, request: Fields) -> None:
        self.request, self.results = request, []
        try:
            self.send(getattr(self, request["op"])(request) or {"outcome": "returned"})
        except NotCallableError:
            self.send({"outcome": "not-callable", "member": {"name": request["member"], "arity": 0}})
        except MemoryError:
            self.end_guest("out-of-memory")
        except SystemExit as error:
            self.end_guest("exited", status=status_of(error), frames=self.frames_of(error))
        except BaseException as error:
            kinds = [each.__name__ for each in type(error).__mro__[:-1]]
            self.send(
                {"outcome": "threw", "error": text_of(error), "kinds": kinds, "frames": self.frames_of(error)}
            )

    def send(self, outcome: Fields) -> None:
        if hasattr(self, "program"):
            if outcome["outcome"] != "output-limit":
                self.program.terminal.flush()
            if self.program.reads_at_end:
                outcome["ranOut"] = True
            if self.request["op"] == "load" and self.program.loader.demo:
                outcome.setdefault("demo", self.program.loader.demo)
        if guards.refused:
            outcome["refused"], guards.refused[:] = list(guards.refused), []
        if _thread._count() > 0 or stack_depth() > MAX_DEPTH:
            outcome["isDirty"] = True
        results = f'"results":[{",".join(self.results)}],' if self.results else ""
        CHANNEL_OUT.buffer.write(
            f"{{{results}{ENCODE({**self.recording.summary(), **outcome})[1:]}\n".encode()
        )
        CHANNEL_OUT.buffer.flush()

    def frames_of(self, error: BaseException | None = None) -> list[Fields]:
        """Innermost first: where the error was raised, or else where the program is now."""
        places: list[Place] = []
        trace = error and error.__traceback__
        frame: FrameType | None = None if error else sys._getframe()
        while trace:
            places.insert(0, (trace.tb_frame.f_code.co_filename, trace.tb_lineno))
            trace = trace.tb_next
        while frame and frame.f_code is not Server.answer.__code__:
            places.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        return [
            {"file": file, "line": line or 1, "column": 1} for file, line in places if file in self.files
        ][:MAX_FRAMES]

    # The requests. Each returns its outcome, unless that is "returned".

    def reset(self, request: Fields) -> None:
        if hasattr(self, "program"):
            self.program.loader.uninstall()
        self.last_reset = request
        self.program = Program(request, self)

    def resume(self, request: Fields) -> None:
        """The program had ended already."""

    def load(self, request: Fields) -> None:
        loader = self.program.loader
        loader.skipped = self.stopped | {(each["file"], each["line"]) for each in request.get("stopsAt", [])}
        if request.get("isStepwise"):
            loader.before_demo = self.pause_before
        self.program.module(request["module"])

    def classify(self, request: Fields) -> Fields:
        found = self.program.find_class(request["module"])
        if found is MISSING:
            return {"outcome": "missing", "members": []}
        return {
            "outcome": "classified",
            "ancestors": [each.__name__ for each in found.__mro__] + self.bundle["interfaces"],
        }

    def describe(self, request: Fields) -> Fields:
        member, owner = self.program.find_member(request, self.bundle["signatures"][request["key"]])
        return (
            missing(owner)
            if member is MISSING
            else {"outcome": "described", "member": describe(request["member"], member)}
        )

    def run(self, request: Fields) -> Fields | None:
        module = self.program.module(request["module"])
        main, _ = self.program.find_member(request, {"kind": "static"})
        text, _, _, calls_main, _ = self.files.get(self.bundle["modules"].get(request["module"]), [""] * 5)
        # The animation, or its set-up, may be under the main guard, or at the top level where loading had to stop it.
        is_script = "__main__" in text and calls_main if main is not MISSING else "pause" in text
        if is_script:
            self.reset(self.last_reset)
            self.program.run_script(request["module"])
        elif main is not MISSING:
            self.program.call_main(main)
        else:
            return missing(module)
        return None

    def call(self, request: Fields) -> Fields | None:
        program, converter = self.program, self.program.converter
        if "commandLine" in program.setup:
            return self.call_program(request)
        signature = self.bundle["signatures"].get(request["key"], {"kind": "instance"})
        member, owner = program.find_member(request, signature)
        if member is MISSING:
            return missing(owner)
        if not program.setup:
            program.terminal.discard_input()
        *types, returns = request.get("types") or signature["types"]
        for case in request["cases"]:
            self.recording = self.new_recording(request)
            converter.callback_calls.clear()
            args = [converter.to_python(each, declared) for each, declared in zip(case, types)]
            if request.get("hasRest"):
                value = member(*args[:-1], *args[-1])
            elif UNDEFINED in case:
                value = call_with_gaps(member, case, args, signature.get("keywords", []))
            else:
                value = member(*args)
            if "as" in request:
                converter.objects[request["as"]] = value
            result: Fields = {}
            if request.get("value"):
                # The judge has a hint for a function that returns nothing.
                is_absent = (
                    value is None
                    and returns["kind"] in ("scalar", "array", "list")
                    and "mayBeNull" not in returns
                )
                result["value"] = UNDEFINED if is_absent else converter.to_wire(value, returns)
            if request.get("argsAfter"):
                result["argsAfter"] = [
                    wire if wire == UNDEFINED else converter.to_wire(*each)
                    for wire, *each in zip(case, args, types)
                ]
                if rows := shared_rows(args):
                    result["sharedRows"] = rows
            if converter.callback_calls:
                result["callbacks"] = converter.callback_calls
            self.add_result(result)
        return None

    def call_program(self, request: Fields) -> Fields | None:
        status = 0
        try:
            if not self.program.run_script(request["module"]):
                return missing(None)
        except SystemExit as error:
            status = status_of(error)
        self.program.finish()
        self.add_result({"argsAfter": request["cases"][0], "status": status})
        return None

    def add_result(self, result: Fields) -> None:
        self.program.terminal.flush()
        encoded = ENCODE({"value": None, **result})
        if len(encoded) > self.bundle["maxValueLength"]:
            self.end_guest("result-too-large")
        rest: Fields = {"printed": "".join(self.recording.parts)} if self.recording.parts else {}
        if self.request.get("files"):
            rest["files"] = self.program.folder.contents()
        self.results.append(f"{encoded[:-1]},{ENCODE(rest)[1:]}" if rest else encoded)
        self.recording = Recording()

    # The hooks, which the student's code calls.

    def print(self, text: str) -> None:
        self.recording.add(text)
        if self.recording.is_full and self.recording.limit:
            self.end_guest("output-limit")

    def pause(self, milliseconds: int) -> None:
        self.stop_loading()
        self.program.terminal.flush()
        if self.recording.pause(milliseconds):
            self.suspend({"outcome": "paused"})

    def pause_before(self, place: Place) -> None:
        self.suspend({"outcome": "paused", "demo": {"at": {"file": place[0], "line": place[1], "column": 1}}})

    def suspend(self, outcome: Fields) -> None:
        request = self.request
        self.send(outcome)
        self.serve(self.last_reset)
        self.request = request

    def input_exhausted(self) -> None:
        self.stop_loading()
        self.send({"outcome": "input-exhausted", "frames": self.frames_of()})
        self.serve()

    def halt(self, status: int) -> None:
        self.stop_loading()
        if "commandLine" not in self.program.setup:
            self.end_guest("exited", status=status, frames=self.frames_of())
        self.add_result({"argsAfter": self.request["cases"][0], "status": status & 0xFF})
        self.send({"outcome": "returned"})
        self.serve()

    def stop_loading(self) -> None:
        """If a top-level statement is running, the load begins again without it."""
        if self.request["op"] != "load" or not self.program.loader.running:
            return
        self.stopped.add(self.program.loader.running[-1])
        self.reset(self.last_reset)
        self.answer(self.request)
        self.serve()

    def end_guest(self, outcome: str, **fields: object) -> NoReturn:
        if outcome == "result-too-large":
            self.results = []
        self.send({"outcome": outcome, **fields})
        REAL_EXIT(0)


def call_with_gaps(function: Any, case: list[Any], args: list[Any], required_names: list[str]) -> object:
    """The arguments after one that is left out go by keyword, under the student's own names if there are any."""
    gap = case.index(UNDEFINED)
    later = [index for index in range(gap, len(case)) if case[index] != UNDEFINED]
    if not later:
        return function(*args[:gap])
    import inspect

    own = [
        each.name
        for each in inspect.signature(function).parameters.values()
        if each.kind < each.VAR_POSITIONAL
    ]
    names = own if len(own) > later[-1] else required_names
    return function(*args[:gap], **{names[index]: args[index] for index in later})


def missing(owner: object) -> Fields:
    return {"outcome": "missing", "members": [] if owner is None else members_of(owner)}


def main() -> None:
    server = Server(DECODE(CHANNEL_IN.buffer.readline().decode()))
    patch_time()
    sys.addaudithook(guards.audit)
    # This tells the judge that any failure from now on is the student's.
    server.send({"outcome": "returned"})
    server.serve()
