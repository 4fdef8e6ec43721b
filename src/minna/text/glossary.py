"""Phrases that mean the same, so that a query in one language finds a memory in another.

A glossary file has one entry a line, such as `cache, caching = 缓存`: sides parted by `=` or a tab,
synonyms by commas, and comments after `#`. A phrase stands for those on the other sides.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from minna.errors import InputError
from minna.files.reading import read_text
from minna.text.common_words import FUNCTION_WORDS
from minna.text.terms import terms

MAX_FILE_CHARACTERS = 1_000_000

Terms = tuple[str, ...]

_BUILT_IN = Path(__file__).with_name("glossary.txt")
_SEPARATORS = {"＝": "=", "＃": "#", "，": ",", "、": ",", "；": ",", ";": ","}


class Glossary:
    """Entries, each with an outline in which every word of it can be spotted by its opening.

    Reading every entry would take longer than a hook may, so one is only read once a text has a
    word that it might hold.
    """

    def __init__(self, outlines: dict[str, str]) -> None:
        self._lines = list(outlines)
        self._outlines = "\n".join(f" {outline} " for outline in outlines.values())
        self._phrases = lru_cache(maxsize=8192)(self._find_phrases)

    def translations(self, text: str) -> list[tuple[list[str], list[str]]]:
        """For each phrase in the text, its index terms paired with those of each translation.

        The longest phrase wins, and English words match by stem.
        """
        words = tuple(terms(text))
        pairs: dict[tuple[Terms, Terms], None] = {}
        position = 0
        while position < len(words):
            phrases = self._phrases(words[position])
            found = (each for each in phrases if words[position : position + len(each)] == each)
            phrase = max(found, key=len, default=())
            pairs |= dict.fromkeys(phrases.get(phrase, ()))
            position += len(phrase) or 1
        return [(list(own), list(other)) for own, other in pairs if own != other]

    def _find_phrases(self, term: str) -> dict[Terms, list[tuple[Terms, Terms]]]:
        """The phrases whose first term this is, each with its translations."""
        # A stem's end may differ from its word's.
        opening = " " + term[: max(3, len(term) - 2)].rstrip("i")
        if len(term) < 3 and term in FUNCTION_WORDS:  # it opens many words, and is the stem of none
            opening = f" {term} "
        numbers = accumulate(part.count("\n") for part in self._outlines.split(opening)[:-1])
        lines = [self._lines[number] for number in dict.fromkeys(numbers)]
        phrases: dict[Terms, list[tuple[Terms, Terms]]] = {}
        for sides in map(_sides, lines):
            for side in sides:
                others = [phrase for other in sides if other is not side for phrase in other]
                for phrase in side:
                    if phrase[0] == term:
                        pairs = ((_index_terms(phrase), _index_terms(other)) for other in others)
                        phrases.setdefault(phrase, []).extend(pairs)
        return phrases


def load_glossary(extra_files: Sequence[Path] = ()) -> Glossary:
    """The built-in glossary with those of the extra files that exist; read again on any change."""
    versions = []
    for path in extra_files:
        try:
            stat = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
        versions.append((path.absolute(), stat.st_mtime_ns, stat.st_size))
    return _load(tuple(versions))


@lru_cache(maxsize=8)
def _load(versions: tuple[tuple[Path, int, int], ...]) -> Glossary:
    outlines = {line: line.lower().replace(",", " ") for _, line in _lines(_BUILT_IN)}
    for path, _, _ in versions:
        outlines |= {line: _outline(line, f"{path}, line {n}") for n, line in _lines(path)}
    return Glossary(outlines)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """A file's entries with their line numbers, in plain punctuation and without comments."""
    text = read_text(path, MAX_FILE_CHARACTERS)
    for written, plain in _SEPARATORS.items():
        text = text.replace(written, plain)
    for number, line in enumerate(text.split("\n"), 1):
        if "#" in line:
            line = re.split(r"(?<![A-Za-z])#", line)[0]  # C# is a word
        if line := line.strip():
            yield number, line


def _outline(line: str, place: str) -> str:
    """The outline of a user's entry, which is checked on the way and may be in any script."""
    sides = _sides(line)
    if len(sides) < 2 or not all(side and all(side) for side in sides):
        raise InputError(
            f"{place}: {line[:80]!r} is not a glossary entry. Write words on both sides of an "
            "equals sign, as in `cache, caching = 缓存`."
        )
    return " ".join(phrase[0] for side in sides for phrase in side)


@lru_cache(maxsize=4096)
def _sides(line: str) -> list[list[Terms]]:
    sides = line.split("=") if "=" in line else re.split(r"\t\s*", line)
    return [[tuple(terms(each)) for each in side.split(",") if each.strip()] for side in sides]


def _index_terms(phrase: Terms) -> Terms:
    """A phrase's terms, less the single characters that its bigrams cover."""
    covered = {char for term in phrase if len(term) == 2 and not term.isascii() for char in term}
    return tuple(dict.fromkeys(term for term in phrase if term not in covered))
