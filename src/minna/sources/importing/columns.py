"""What people call the parts of a fact."""

import re
from collections.abc import Iterable
from functools import lru_cache

# In order of preference, without case, spaces or punctuation.
_NAMES = {
    "text": "text fact memory content statement observation note body learning message",
    "value": "value object",
    "attribute": "attribute predicate property",
    "entity": "entity",
    "at": "at date datetime timestamp when createdat created time",
    "tags": "tags tag labels topics keywords",
    "confidence": "confidence trust trustscore",
    **{name: name for name in ("context", "category", "source", "metadata", "pinned", "agent")},
    **{name: name for name in ("kind", "thread", "speaker", "uid")},
}
_CHINESE = {
    "text": "内容 文本 事实 记忆",
    "value": "值",
    "attribute": "属性",
    "entity": "实体",
    "at": "日期 时间",
    "tags": "标签",
    "category": "分类 类别",
    "source": "来源",
}
_PLURALS = ("facts", "memories", "notes")


def fields_in(names: Iterable[str]) -> dict[str, str]:
    """Which of the names holds each field."""
    return _fields(tuple(names))


def is_fact(names: Iterable[str]) -> bool:
    return bool(fields_in(names).keys() & {"text", "value"})


@lru_cache(maxsize=256)
def _fields(names: tuple[str, ...]) -> dict[str, str]:
    given = {re.sub(r"[\W_]", "", name).lower(): name for name in reversed(names)}
    wanted = {
        field: f"{known} {_CHINESE.get(field, '')}".split() for field, known in _NAMES.items()
    }
    wanted["text"] += _PLURALS
    if given.keys() & set(wanted["attribute"]):  # else a subject is a title, and a name anyone's
        wanted["entity"] += ["subject", "name"]
    elif "entity" in given:
        wanted["attribute"] += ["key", "field"]
    return {
        field: found
        for field, known in wanted.items()
        if (found := next((given[name] for name in known if name in given), None)) is not None
    }
