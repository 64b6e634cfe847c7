"""MySQL sends a TIMESTAMP as the session's clock shows it, which repeats an hour when the clocks go back.

Setting the session to UTC would change what NOW() and the query's own dates mean, so the server converts the result.
"""

from __future__ import annotations

from .statement import Statement

_IN_UTC = "TIMESTAMP '1970-01-01 00:00:00' + INTERVAL NULLIF(UNIX_TIMESTAMP({}), 0) SECOND"
# A subquery keeps its order only if it has a limit.
_NO_LIMIT = " LIMIT 18446744073709551615"


def _outer_words(statement: Statement) -> set[str]:
    words, depth = set(), 0
    for token in statement.tokens:
        depth += (token.text == "(") - (token.text == ")")
        if depth == 0:
            words.add(token.word)
    return words


def query_in_utc(statement: Statement, text: str, are_timestamps: list[bool]) -> str:
    """`text` is the statement with its values. Empty if its order would be lost."""
    words = _outer_words(statement)
    if statement.tokens[0].text == "(" and "order" not in words:
        return ""
    limit = _NO_LIMIT if "order" in words and not words & {"limit", "fetch"} else ""
    names = [f"c{at}" for at in range(len(are_timestamps))]
    cells = [_IN_UTC.format(name) if is_timestamp else name for name, is_timestamp in zip(names, are_timestamps)]
    return f"WITH in_utc ({', '.join(names)}) AS ({text}{limit}) SELECT {', '.join(cells)} FROM in_utc"
