"""Compiles students' files without running them. compiler.ts sends a line of JSON for each, and gets one back."""

import ast
import base64
import json
import marshal
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def walk_top_level(node: ast.AST) -> Iterator[ast.AST]:
    """Like ast.walk, in order, and without entering functions and classes."""
    yield node
    if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from walk_top_level(child)


def names_used(node: ast.AST) -> set[str]:
    return {
        each.id
        for each in walk_top_level(node)
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load)
    }


def names_defined(node: ast.AST) -> set[str]:
    nodes = list(walk_top_level(node))
    variables = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    imported = {each.asname or each.name.partition(".")[0] for each in nodes if isinstance(each, ast.alias)}
    return variables | imported | {each.name for each in nodes if isinstance(each, DEFINITIONS)}


def names_needed(tree: ast.Module, declared: set[str]) -> set[str]:
    """The top-level names that these use, directly or through others."""
    statements = [
        each for each in walk_top_level(tree) if is_declaration(each) or isinstance(each, ast.Assign)
    ]
    needed, size = {*declared, "*"}, 0
    while size < len(needed):
        size = len(needed)
        for each in statements:
            if names_defined(each) & needed:
                needed |= {node.id for node in ast.walk(each) if isinstance(node, ast.Name)}
    return needed & names_defined(tree)


def is_declaration(node: ast.AST) -> bool:
    is_constant = isinstance(node, (ast.Assign, ast.AnnAssign)) and not any(
        isinstance(each, ast.Call) for each in ast.walk(node)
    )
    return is_constant or isinstance(node, DEFINITIONS + IMPORTS)


def is_wrapper(node: ast.AST) -> bool:
    """Beginners put a whole file inside `try`, or under the main guard."""
    return isinstance(node, ast.Try) or (isinstance(node, ast.If) and "__name__" in names_used(node.test))


def mentions(node: ast.AST, *names: str) -> bool:
    return any(
        getattr(each, "id", None) in names or getattr(each, "attr", None) in names
        for each in walk_top_level(node)
    )


def comparable(name: str) -> str:
    return name.replace("_", "").lower()


class WithoutMain(ast.NodeTransformer):
    """A module that is loaded for one of its functions must not start the program."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Expr) and "main" in names_used(node):
            return ast.copy_location(ast.Pass(), node)
        return node if isinstance(node, DEFINITIONS) else self.generic_visit(node)


def statements_of(tree: ast.Module, path: str, required: set[str]) -> list[tuple[int, CodeType, bool]]:
    """Each top-level statement, with its line and whether it is a demo, whose failure is harmless."""
    futures = [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.module == "__future__"]
    functions = {each.name for each in walk_top_level(tree) if isinstance(each, DEFINITIONS)}
    declared = {name for name in names_defined(tree) if comparable(name) in required} or functions
    needed = names_needed(tree, declared)
    last = max((index for index, each in enumerate(tree.body) if names_defined(each) & declared), default=-1)
    unwrapped = {name for each in tree.body if not is_wrapper(each) for name in names_defined(each)}
    has_main_variable = "main" in names_defined(tree) - functions

    statements = []
    for index, statement in enumerate(tree.body):
        # An ordinary `try` chooses among its definitions, so those stay in it.
        may_hide = not isinstance(statement, ast.Try) or names_defined(statement) & declared
        inner = walk_top_level(statement) if may_hide else []
        hoisted = [
            each for each in inner if is_declaration(each) and names_defined(each) & (needed - unwrapped)
        ]
        ends = mentions(statement, "exit", "quit") or isinstance(statement, ast.Raise)
        matters = ends or (names_defined(statement) | names_used(statement)) & needed
        tries_out = not isinstance(statement, DEFINITIONS) and (
            names_used(statement) & functions or mentions(statement, "argv", "parse_args")
        )
        is_demo = bool(index > last or hoisted or tries_out or not matters)
        for each in [*hoisted, statement if has_main_variable else WithoutMain().visit(statement)]:
            assert isinstance(each, ast.stmt)
            code = compile(ast.Module([*futures, each], []), path, "exec", dont_inherit=True)
            statements.append((each.lineno, code, is_demo))
    return statements


def optional_imports(tree: ast.Module) -> set[str]:
    """The packages that a `try` imports, because the program can do without them."""
    blocks = [
        each.body
        for each in ast.walk(tree)
        if isinstance(each, ast.Try)
        and (
            len(each.body) <= 3
            or any(mentions(handler, "ImportError", "ModuleNotFoundError") for handler in each.handlers)
        )
    ]
    imports = [each for block in blocks for each in block if isinstance(each, IMPORTS)]
    names = [
        alias.name if isinstance(each, ast.Import) else each.module
        for each in imports
        for alias in each.names
    ]
    return {name.partition(".")[0] for name in names if name}


def compile_file(path: str, text: str, required: list[str]) -> dict[str, object]:
    try:
        whole = compile(text, path, "exec", dont_inherit=True)
        tree = ast.parse(text, path)
        calls_main = any(isinstance(each, ast.Name) and each.id == "main" for each in ast.walk(tree))
        optional = optional_imports(tree)
        statements = statements_of(tree, path, {comparable(name) for name in required})
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        return {"error": {"line": error.lineno or 1, "column": error.offset or 1, "message": message}}
    except (ValueError, RecursionError, MemoryError) as error:
        return {"error": {"line": 1, "column": 1, "message": f"{type(error).__name__}: {error}"}}
    # guest/loader.py calls this a CompiledFile.
    return {"code": pack((text, whole, statements, calls_main, optional))}


def pack(value: object) -> str:
    return base64.b64encode(marshal.dumps(value)).decode()  # type: ignore[arg-type]


def describe_python() -> dict[str, object]:
    sources = sorted((Path(__file__).parent / "guest").glob("*.py"))
    return {
        "version": sys.version.split()[0],
        "prefix": sys.base_prefix,
        "libraryFolders": [folder for folder in sys.path[1:] if os.path.exists(folder)],
        "standardModules": sorted(sys.stdlib_module_names),
        "guest": pack(
            {each.stem: compile(each.read_bytes(), "<guest>", "exec", optimize=2) for each in sources}
        ),
    }


def main() -> None:
    warnings.simplefilter("ignore")
    print(json.dumps(describe_python()), flush=True)
    for line in sys.stdin:
        print(json.dumps(compile_file(**json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
