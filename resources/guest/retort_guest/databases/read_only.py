"""Refuses, by its words, a statement that could write. A server's read-only transaction is the second guard."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .faults import Fault, place_of
from .statement import Statement

QUERIES = frozenset(["select", "with", "values", "table", "from"])
_EXPLANATIONS = frozenset(["explain", "describe", "desc"])
_EXPLAIN_OPTIONS = _EXPLANATIONS.union(
    ["analyze", "analyse", "verbose", "format", "json", "text", "xml", "yaml", "tree", "costs", "buffers", "timing"],
    ["settings", "summary", "wal", "memory", "serialize", "true", "false", "on", "off", ""],
)
_WRITING_WORDS = frozenset(["into", "insert", "update", "delete", "create"])


@dataclass(frozen=True)
class ReadOnlyRules:
    verbs: frozenset[str] = frozenset()  # Besides queries, SHOW and explanations.
    words: frozenset[str] = frozenset()  # Refused wherever they stand unquoted.
    pairs: frozenset[str] = frozenset()  # Of tokens, with a space between them, and quoted or not.
    # Refused even in strings and comments, so that no reading of those can hide it. A group marks the word to name.
    anywhere: str = "(?!)"
    plans_writes: bool = False  # Where EXPLAIN is known to run nothing, and the second guard lets it through.

    def check(self, statement: Statement) -> None:
        tokens, has_names = statement.tokens, isinstance(statement.values, dict)
        if statement.verb not in QUERIES | _EXPLANATIONS | self.verbs | {"show"}:
            raise statement.fault_at(tokens[0], "verb", tokens[0].text.upper())
        if found := re.search(self.anywhere, statement.text, re.IGNORECASE):
            part = found.lastindex or 0
            raise Fault("word", found[part], *place_of(statement.text, found.start(part)))
        # With ANALYZE, what is explained is also run. PostgreSQL takes that word in quotes too.
        analyzes = any(token.text.strip('"').lower() in ("analyze", "analyse") for token in tokens)
        only_plans = self.plans_writes and statement.verb == "explain" and not analyzes
        for before, token, after in zip([tokens[0], *tokens], tokens, [*tokens[1:], tokens[-1]]):
            is_name = before.text == "." or (before.word == "as" and token.word != "into")
            is_harmless = (
                is_name or only_plans or statement.verb == "show" or (token.word, after.text) == ("insert", "(")
            )
            word = token.text[1:].lower() if token.kind == "slot" and not has_names else token.word
            if word in self.words or (word in _WRITING_WORDS and not is_harmless):
                raise statement.fault_at(token, "word", token.text.upper())
            if (pair := f"{token.text} {after.text}".replace('"', "").lower()) in self.pairs:
                raise statement.fault_at(token, "word", pair.upper())
        if statement.verb in _EXPLANATIONS and analyzes:
            explained = next((token for token in tokens if token.word not in _EXPLAIN_OPTIONS), tokens[0])
            if explained.word not in QUERIES:
                raise statement.fault_at(explained, "verb", explained.text.upper())
