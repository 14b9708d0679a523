"""Converts between the values of types/wire.ts and Python's, by the types of types/value-type.ts."""

from __future__ import annotations

import math
import operator
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Set
from enum import Enum
from itertools import islice

from .members import MISSING, attribute, snake_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Type = dict[str, Any]

ANY: Type = {"kind": "any", "name": "any"}
UNDEFINED = {"$": "undefined"}
MAX_SAFE_INTEGER = 2**53 - 1
MAX_DEPTH = 16
# Beyond this, an iterator is taken to be endless.
MAX_ELEMENTS = 500_000
OPERATIONS: dict[str, Callable[[Any, Any], object]] = {
    "+": lambda left, right: f"{left}{right}" if isinstance(right, str) else left + right,
    **{"-": operator.sub, "*": operator.mul, "<": operator.lt, ">": operator.gt, "==": operator.eq},
    "%": lambda left, right: type(left)(math.fmod(left, right)),
    "compare": lambda left, right: (left > right) - (left < right),
}
# The kinds of type that a value of each class may have, to choose among a union's.
KINDS: dict[type, str] = {
    list: "array list tuple",
    tuple: "tuple array list",
    set: "set",
    dict: "map dictionary record",
}
TAGS = {"set": set, "map": dict, "object": dict}


class NotCallableError(Exception):
    """A spec's own JavaScript function cannot be passed."""


def opaque(text: str) -> dict[str, str]:
    return {"$": "opaque", "text": text}


def type_at(container: Type, index: int) -> Type:
    elements = container.get("elements")
    found: Type = (
        container.get("of", ANY) if elements is None else elements[index] if index < len(elements) else ANY
    )
    return found


def unwrapped(declared: Type, python_class: type) -> Type:
    if declared["kind"] == "nullable":
        return unwrapped(declared["of"], python_class)
    if declared["kind"] != "union":
        return declared
    options: list[Type] = declared["options"]
    fitting = [
        each for each in options if each["kind"] in KINDS.get(python_class, "class enum function").split()
    ]
    exact = [each for each in fitting if each.get("inPython") == python_class.__name__]
    return ANY if python_class in (int, float, str, bool) else [*exact, *fitting, ANY][0]


def is_plain(value: object, declared: Type) -> bool:
    """Whether it is a list that is the same on the wire. Converting grids cell by cell would double a guest's time."""
    if type(value) is not list or declared["kind"] != "array" or declared.get("inPython", "list") != "list":
        return False
    inner, classes = declared["of"], set(map(type, value))
    if inner["kind"] != "scalar":
        return False
    if classes == {int}:
        return inner["name"] in ("int", "long") and bool(max(map(abs, value)) <= MAX_SAFE_INTEGER)
    return classes == {str} and inner["name"] in ("char", "String")


class Converter:
    """It also keeps the objects that the judge has handles to."""

    def __init__(self, find_class: Callable[[str], Any]) -> None:
        self.find_class = find_class
        self.objects: dict[int, object] = {}
        self.ids: dict[int, int] = {}
        self.callback_calls: list[object] = []

    def to_python(self, wire: Any, declared: Type, is_key: bool = False) -> Any:
        if wire is None:
            return None
        if not is_key and is_plain(wire, declared):
            return wire[:]
        expected = unwrapped(declared, TAGS.get(wire["$"], object) if isinstance(wire, dict) else type(wire))
        if isinstance(wire, dict):
            return self.tagged_to_python(wire, expected)
        if isinstance(wire, list):
            items = [
                self.to_python(each, type_at(expected, index), is_key) for index, each in enumerate(wire)
            ]
            if is_key or expected.get("inPython", "tuple" if expected["kind"] == "tuple" else "") == "tuple":
                return tuple(items)
            name = expected.get("name", "")
            return (
                iter(items)
                if name == "Iterator"
                else deque(items)
                if name.endswith(("Queue", "Deque"))
                else items
            )
        if expected["kind"] == "enum":
            return getattr(self.find_class(expected["name"]), wire, wire)
        return float(wire) if expected.get("name") in ("double", "float") else wire

    def tagged_to_python(self, wire: dict[str, Any], expected: Type) -> Any:
        tag = wire["$"]
        inner: Type = expected.get("of", ANY)
        if tag == "handle":
            return self.objects.get(wire["id"])
        if tag in ("number", "bigint"):
            return (float if tag == "number" else int)(wire["text"])
        if tag == "set":
            return {self.to_python(each, inner, True) for each in wire["items"]}
        if tag == "map":
            return {
                self.to_python(key, expected.get("key", ANY), True): self.to_python(each, inner)
                for key, each in wire["entries"]
            }
        if tag == "function":
            return self.callback(wire["code"], expected)
        if tag != "object":
            return None
        types: dict[str, Type] = {each["name"]: each["type"] for each in expected.get("fields", [])}
        fields = {name: self.to_python(each, types.get(name, inner)) for name, each in wire["fields"]}
        record = self.find_class(expected["name"]) if types and "name" in expected else MISSING
        return fields if record is MISSING else record(*[fields.get(name) for name in types])

    def callback(self, code: dict[str, Any], expected: Type) -> Callable[..., object]:
        if "source" in code:
            raise NotCallableError

        def evaluate(part: dict[str, Any], args: tuple[Any, ...]) -> Any:
            if part["op"] == "argument":
                return args[part["index"]]
            if part["op"] == "constant":
                return self.to_python(part["value"], ANY)
            if part["op"] in OPERATIONS:
                return OPERATIONS[part["op"]](evaluate(part["left"], args), evaluate(part["right"], args))
            owner = evaluate(part["of"], args)
            return len(owner) if part["op"] == "length" else self.field(owner, part["name"])

        def call(*args: object) -> object:
            if "body" in code:
                return evaluate(code["body"], args)
            self.callback_calls.append(
                [self.to_wire(arg, each["type"]) for arg, each in zip(args, expected["parameters"])]
            )
            return None

        return call

    @staticmethod
    def field(owner: Any, name: str) -> Any:
        return (
            owner.get(name, owner.get(snake_case(name), MISSING))
            if isinstance(owner, Mapping)
            else attribute(owner, name)
        )

    def to_wire(self, value: Any, declared: Type, depth: int = 0) -> Any:
        if value is None or type(value) is bool or (type(value) is str and declared["kind"] != "enum"):
            return value
        if is_plain(value, declared):
            return value[:]
        expected = unwrapped(declared, type(value))
        kind, name = expected["kind"], expected.get("name")
        if isinstance(value, Enum) and kind in ("enum", "any"):
            return value.name
        if isinstance(value, str):
            is_constant = kind == "enum" and self.find_class(expected["name"]) is not MISSING
            return f"the string {value}" if is_constant else str.__str__(value)
        if isinstance(value, (int, float)) or (
            kind == "scalar" and type(value).__name__ in ("Decimal", "Fraction")
        ):
            return number_to_wire(value, name)
        if depth >= MAX_DEPTH:
            return opaque("…")
        is_own_object = type(value).__module__ not in ("builtins", "collections")
        if (is_own_object and (kind == "class" or name == "Object")) or (
            kind == "function" and callable(value)
        ):
            self.objects[self.ids.setdefault(id(value), len(self.ids) + 1)] = value
            return {"$": "handle", "id": self.ids[id(value)]}
        return self.collection_to_wire(
            value, expected, lambda part, part_type: self.to_wire(part, part_type, depth + 1)
        )

    def collection_to_wire(self, value: Any, expected: Type, convert: Callable[[Any, Type], Any]) -> Any:
        kind, name, inner = expected["kind"], expected.get("name", ""), expected.get("of", ANY)
        if kind == "record" and not isinstance(value, (list, Set)):
            fields = [(each, self.field(value, each["name"])) for each in expected["fields"]]
            return {
                "$": "object",
                "fields": [
                    [each["name"], convert(part, each["type"])]
                    for each, part in fields
                    if part is not MISSING
                ],
            }
        if isinstance(value, Mapping):
            if kind == "dictionary":
                return {
                    "$": "object",
                    "fields": [[str(key), convert(each, inner)] for key, each in value.items()],
                }
            return {
                "$": "map",
                "entries": [
                    [convert(key, expected.get("key", ANY)), convert(each, inner)]
                    for key, each in value.items()
                ],
            }
        if isinstance(value, Iterator if name == "Iterator" else Iterable) and name in (
            "Iterator",
            "Iterable",
            "Collection",
        ):
            items = list(islice(value, MAX_ELEMENTS))
            if len(items) == MAX_ELEMENTS:
                return opaque("an iterator that never ends")
            return (
                {"$": "unordered", "items": [convert(each, inner) for each in items]}
                if isinstance(value, Set)
                else [convert(each, inner) for each in items]
            )
        if isinstance(value, Set):
            # A Python set has no order of its own.
            is_sorted = (
                name.startswith(("Sorted", "Navigable", "Tree")) and len({type(each) for each in value}) == 1
            )
            return {
                "$": "set",
                "items": [convert(each, inner) for each in (sorted(value) if is_sorted else value)],
            }
        required = {"list": list, "tuple": tuple, "deque": deque}.get(
            expected.get("inPython", ""), (list, tuple, deque)
        )
        if isinstance(value, required) and name != "Iterator":
            return [convert(each, type_at(expected, index)) for index, each in enumerate(value)]
        shown = f", {repr(value)[:100]}" if type(value) in (list, tuple, range) else ""
        return opaque(f"a {type(value).__name__}{shown}")


def number_to_wire(value: Any, type_name: str | None) -> Any:
    if not isinstance(value, int) or (type_name in ("double", "float") and value.bit_length() < 1024):
        number = float(value)
        return (
            number
            if math.isfinite(number)
            else {"$": "number", "text": str(number).replace("inf", "Infinity")}
        )
    if abs(value) <= MAX_SAFE_INTEGER and type_name != "BigInteger":
        return int(value)
    if value.bit_length() > 33_000:
        return opaque("a number with over 9,000 digits")
    # By default Python refuses to write over 4,300 digits. A reset restores that.
    getattr(sys, "set_int_max_str_digits", bool)(0)
    return {"$": "bigint", "text": str(int(value))}


def shared_rows(args: list[Any]) -> list[int] | None:
    """Two rows of an argument that have become one list, which JSON would not show."""
    for position, rows in enumerate(args):
        first_seen: dict[int, int] = {}
        for index, row in enumerate(rows if type(rows) is list else []):
            if type(row) is not list:
                break
            if first_seen.setdefault(id(row), index) != index:
                return [position, first_seen[id(row)], index]
    return None
