"""Reading an old transcript as the hooks would have captured it."""

from minna.rules import IMPORTED
from minna.sources.capture.capturing import batches, keep
from minna.sources.capture.summaries import summarize
from minna.sources.capture.threads import Thread, note_files
from minna.sources.capture.transcripts import opening
from minna.sources.lines import read_lines
from minna.sources.reports import Job


def read(job: Job) -> None:
    """The keys and the offset are the hooks' own, so neither repeats the other's work."""
    thread = Thread(job.engine, opening(job.path)[0])
    new = False
    for batch in batches(thread, read_lines(job.path), IMPORTED):
        for line, reason in batch.skipped:
            job.skip(line, reason)
        if job.dry_run:
            job.write(batch.messages)
        else:
            with thread.changing() as (progress, notes):
                if 0 < batch.end <= progress.offset:
                    batch.summary = ""  # already taken, and maybe added to since
                elif not batch.end:
                    note_files(notes, [edit.text for edit in batch.edits])
                written = keep(thread, batch, progress, notes, IMPORTED)
            job.count(written)
            new |= any(each.status == "added" for each in written)
        job.advance(batch.end)
    if new and job.engine.settings.auto_summarize:
        with thread.changing() as (progress, notes):
            summarize(thread, progress, notes, IMPORTED)
