"""Finds a required member among the student's, in either spelling of its name."""

from __future__ import annotations

import operator
import re
from types import FunctionType, MethodType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MISSING: Any = object()

# How Python spells the methods that other languages name, and the special methods of which a class needs one.
SPECIAL: dict[str, tuple[Callable[..., Any], tuple[str, ...]]] = {
    "toString": (str, ("__str__", "__repr__")),
    "equals": (operator.eq, ("__eq__",)),
    "hashCode": (hash, ("__hash__",)),
    "compareTo": (lambda self, other: -1 if self < other else int(other < self), ("__lt__", "__gt__")),
    "iterator": (iter, ("__iter__", "__getitem__")),
    "size": (len, ("__len__",)),
    "length": (len, ("__len__",)),
    "contains": (operator.contains, ("__contains__",)),
    "__str__": (str, ("__str__", "__repr__")),
    "__eq__": (operator.eq, ("__eq__",)),
    "__iter__": (iter, ("__iter__", "__getitem__")),
    # Python tries the mirror image of a comparison too.
    "__lt__": (operator.lt, ("__lt__", "__gt__")),
    "__gt__": (operator.gt, ("__gt__", "__lt__")),
    "__le__": (operator.le, ("__le__", "__ge__")),
    "__ge__": (operator.ge, ("__ge__", "__le__")),
    "__ne__": (operator.ne, ("__ne__", "__eq__")),
}

# What a check can do with a function or a list that stays in the guest.
BUILT_IN: dict[str, Callable[..., Any]] = {
    "invoke": lambda function, *args: function(*args),
    "get-element": operator.getitem,
    "set-element": operator.setitem,
}


def snake_case(name: str) -> str:
    """common/snake-case.ts has the same rule."""
    return (
        name
        if not name[:1].islower()
        else re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
    )


def spelling_in(names: Any, name: str) -> str | None:
    """If there are both, a function wins over a variable, and then the later one, as when one is defined twice."""
    first, wanted = name[:2], snake_case(name)
    matches = [
        each for each in names if each == name or (each[:1] == first[:1] and snake_case(each) == wanted)
    ]
    return max(reversed(matches), key=lambda each: callable(names[each]), default=None)


def attribute_name(owner: object, name: str) -> str | None:
    classes = owner.__mro__ if isinstance(owner, type) else type(owner).__mro__
    scopes = [getattr(owner, "__dict__", {}), *[vars(each) for each in classes if each is not object]]
    return next(filter(None, (spelling_in(scope, name) for scope in scopes)), None)


def attribute(owner: object, name: str) -> Any:
    spelling = attribute_name(owner, name)
    return getattr(owner, spelling) if spelling else MISSING


def method_of(target: object, name: str) -> Any:
    """`target` is an object, or its class if the method is only described."""
    found = attribute(target, name)
    if name in SPECIAL and (name.startswith("__") or not callable(found)):
        function, needed = SPECIAL[name]
        if any(attribute_name(target, each) for each in needed):
            return lambda *args: function(target, *args)
    return found


def function_of(member: Any) -> Any:
    """Calling a class runs its __init__."""
    return attribute(member, "__init__") if isinstance(member, type) else member


def describe(name: str, member: Any) -> dict[str, object]:
    """Its arity is how many arguments it needs, without `self`."""
    function = function_of(member)
    function = getattr(function, "__wrapped__", function)
    function = function.__func__ if isinstance(function, MethodType) else function
    if not isinstance(function, FunctionType):
        return {"name": name, "arity": 0}
    code = function.__code__
    has_self = code.co_varnames[:1] in (("self",), ("cls",)) and code.co_argcount > 0
    arity = code.co_argcount - len(function.__defaults__ or ()) - has_self
    return {
        "name": name,
        "arity": arity,
        "definedAt": {"file": code.co_filename, "line": code.co_firstlineno, "column": 1},
    }


def members_of(owner: object) -> list[dict[str, object]]:
    scope = vars(type(owner) if not isinstance(owner, (type, type(re))) else owner)
    return [
        describe(name, each) for name, each in list(scope.items())[:200] if callable(each) and name[:1] != "_"
    ]
