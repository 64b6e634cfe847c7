def run_cell(source: str, may_fail: bool = False, shows_value: bool = True) -> None:
    """Runs code as a notebook cell: it may await, and its last value is displayed."""
    import ast
    import asyncio
    import builtins
    import codeop
    import inspect
    import sys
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
        statements = ast.parse(names.get("_transform", str)(source.removeprefix("\n").removeprefix("\ufeff"))).body
        parts: list[tuple[Any, str]] = [(ast.Module([each], []), "exec") for each in statements or [ast.Pass()]]
        if statements and isinstance(last := statements[-1], ast.Expr) and not source.rstrip().endswith(";"):
            parts[-1] = (ast.Expression(last.value), "eval")
        compiler = names.setdefault("_compiler", codeop.Compile())  # It remembers imports from __future__.
        compiler.flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        codes = [compiler(ast.fix_missing_locations(part), "<cell>", mode) for part, mode in parts]
        if any(code.co_flags & inspect.CO_COROUTINE for code in codes):
            names["_loop"] = names.get("_loop") or asyncio.new_event_loop()
            value = names["_loop"].run_until_complete(evaluate_in_loop(codes))
        else:
            value = [eval(code, names) for code in codes][-1]
        if value is None and names.get("result") is not earlier:
            value = names.get("result")
        if value is not None and shows_value:
            vars(builtins)["display"](value)
    except (Exception, SystemExit) as error:
        if may_fail:
            print(f"This cell failed, as in the chat: {error!r}", file=sys.stderr)
        elif not isinstance(error, SystemExit) or error.code:
            raise
