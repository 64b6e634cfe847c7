def run_cell(source: str, may_fail: bool = False, shows_value: bool = True) -> None:
    """Runs code as a notebook cell: it may await, and its last value is printed."""
    import ast
    import asyncio
    import inspect
    import sys
    import textwrap
    from typing import Any

    async def evaluate_in_loop(codes: list[Any]) -> object:
        for code in codes:
            value = eval(code, names)
            if code.co_flags & inspect.CO_COROUTINE:
                value = await value
        return value

    names = globals()
    earlier = names.get("result")
    try:
        try:
            tree = ast.parse(source)
        except SyntaxError:
            source = textwrap.dedent(source.removeprefix("\ufeff"))
            if "_magics" in names:
                source = names["_magics"]["translate"](source, "<cell>", names)
            tree = ast.parse(source)
        parts: list[tuple[Any, str]] = [(tree, "exec")]
        if tree.body and isinstance(last := tree.body[-1], ast.Expr) and not source.rstrip().endswith(";"):
            tree.body.pop()
            parts.append((ast.Expression(last.value), "eval"))
        codes = [compile(part, "<cell>", mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT) for part, mode in parts]
        if any(code.co_flags & inspect.CO_COROUTINE for code in codes):
            names["_loop"] = names.get("_loop") or asyncio.new_event_loop()
            value = names["_loop"].run_until_complete(evaluate_in_loop(codes))
        else:
            value = [eval(code, names) for code in codes][-1]
        if value is None and names.get("result") is not earlier:
            value = names.get("result")
        if value is not None and shows_value:
            print(repr(value))
    except (Exception, SystemExit) as error:
        if may_fail:
            print(f"{type(error).__name__}: {error}", file=sys.stderr)
        elif not isinstance(error, SystemExit) or error.code:
            raise
