"""Words that turn up in requests about any code at all, and so point to no memory by themselves."""

from functools import cache

from minna.text.common_words import CONTENT_WORDS, FUNCTION_WORDS
from minna.text.terms import stem

# Base forms only: inflections are matched by stem.
_PROGRAMMING = """
    ahead algorithm app application argument array async await bit body boolean bottom button byte
    character class column command component console const constant content convert count css def
    dev dict difference different directory element empty entry exception exist exit expression fast
    faster form front helper html http id image implementation import index int integer interface
    java javascript json key left length level library link loop map match mean method minute mode
    model module null object package parameter parse part place point program property python raise
    range record repo repository right row screen second select self side single size sort source
    sql string structure style syntax title top tree typescript undefined unit url variable view
    web word hour month week weekend evening
"""


def is_everyday(term: str) -> bool:
    """Whether a term is an everyday word of English or programming, a number or one character."""
    return term in _stems() or len(term) == 1 or term.isdigit()


@cache
def _stems() -> frozenset[str]:
    return frozenset(map(stem, (*FUNCTION_WORDS, *CONTENT_WORDS, *_PROGRAMMING.split())))
