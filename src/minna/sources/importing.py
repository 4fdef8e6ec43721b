"""Importing files: telling each one's format, and reporting what became of its records."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from minna.engine import Engine, Progress
from minna.errors import InputError
from minna.sources import imported_facts, imported_transcripts, transcripts
from minna.sources.lines import read_lines, size_of
from minna.sources.reports import FileReport, ImportReport, Job


class Format(NamedTuple):
    """How to tell a format by its file, and how to read one."""

    name: str
    suffixes: tuple[str, ...]
    detect: Callable[[Path], bool]
    read: Callable[[Job], None]


def _opens_with(test: Callable[[transcripts.Row], bool]) -> Callable[[Path], bool]:
    return lambda path: any(
        test(line.row) for line in islice(read_lines(path), transcripts.OPENING_LINES)
    )


# The first that matches is taken.
FORMATS = (
    Format("claude", (".jsonl",), _opens_with(transcripts.is_claude), imported_transcripts.read),
    Format("codex", (".jsonl",), _opens_with(transcripts.is_codex), imported_transcripts.read),
    Format("facts", (".jsonl",), _opens_with(imported_facts.is_fact), imported_facts.read),
)


def import_files(
    engine: Engine,
    paths: Sequence[Path],
    *,
    dry_run: bool,
    strict: bool,
    progress: Progress | None,
) -> ImportReport:
    """Import files and folders, or with none given this project's transcripts.

    `strict` reads everything once before writing, so that a bad line leaves the store as it was.
    """
    if strict and not dry_run:
        import_files(engine, paths, dry_run=True, strict=True, progress=None)
    files = (
        list(dict.fromkeys(_files(paths)))
        if paths
        else transcripts.find_transcripts(engine.settings)
    )
    sizes = [size_of(path) for path in files]
    total, done = sum(sizes), 0
    reports: list[FileReport] = []
    seen: set[object] = set()

    def advance(position: int) -> None:
        if progress:
            progress(min(done + position, total), total)

    for path, size in zip(files, sizes, strict=True):
        job = Job(engine, path, dry_run=dry_run, strict=strict, advance=advance, seen=seen)
        reports.append(_import(job, named=path in paths))
        advance(size)
        done += size
    return ImportReport(reports, dry_run)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    suffixes = {suffix for each in FORMATS for suffix in each.suffixes}
    for path in paths:
        if path.is_dir():
            found = sorted(path.rglob("*"))
            yield from (
                each for each in found if each.suffix.lower() in suffixes and each.is_file()
            )
        else:
            yield path


def _import(job: Job, *, named: bool) -> FileReport:
    """A file that cannot be read is an error if it was named, and is passed over in a folder."""
    try:
        format_ = _format_of(job.path)
    except InputError as error:
        if named or job.strict:
            raise
        job.skip(0, str(error))
        return job.report("unknown")
    format_.read(job)
    return job.report(format_.name)


def _format_of(path: Path) -> Format:
    if found := next((each for each in FORMATS if each.detect(path)), None):
        return found
    if first := next(read_lines(path), None):
        raise InputError(
            f"{path}, line {first.number}: {first.problem or 'It is in no known format.'} Give a "
            'Claude Code or Codex transcript, or JSON Lines such as {"text": "..."}.'
        )
    return FORMATS[-1]
