"""Replace what a rule finds with a `[REDACTED:kind]` marker."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Rule(NamedTuple):
    """A kind of sensitive text. The pattern's last matched named group, else all of it, is hidden.

    The pattern is compiled and run only when one of the lower-case `hints` occurs in the text.
    `judge` confirms a match, and may name a more exact kind.
    """

    kind: str
    hints: tuple[str, ...]
    pattern: str
    judge: Callable[[re.Match[str]], bool | str] | None = None


def apply_rules(text: str, rules: Iterable[Rule]) -> tuple[str, list[str]]:
    """Return the text with every find replaced, and the kinds found, each once."""
    kinds: list[str] = []
    lowered = text.lower()
    for rule in rules:
        for hint in rule.hints:
            if hint in lowered:
                text = _apply(rule, text, kinds)
                break
    return text, list(dict.fromkeys(kinds))


def _apply(rule: Rule, text: str, kinds: list[str]) -> str:
    def replace(match: re.Match[str]) -> str:
        verdict = rule.judge(match) if rule.judge else True
        if not verdict:
            return match[0]
        kinds.append(verdict if isinstance(verdict, str) else rule.kind)
        start, end = match.span(match.lastgroup or 0)
        return f"{text[match.start() : start]}[REDACTED:{kinds[-1]}]{text[end : match.end()]}"

    return re.sub(rule.pattern, replace, text, flags=re.ASCII)
