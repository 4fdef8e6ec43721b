"""Writing messages together with the jobs that will extract their facts."""

from collections.abc import Sequence

from minna.batching import batches
from minna.engine import Engine
from minna.records import Written
from minna.store import Store
from minna.writing.drafts import Draft
from minna.writing.write import BATCH, write_all


def write_and_queue(engine: Engine, store: Store, drafts: Sequence[Draft]) -> list[Written]:
    """No crash can leave a message without its job."""
    written: list[Written] = []
    for batch in batches(drafts, BATCH):
        with store.writing():
            outcomes = list(write_all(engine, store, batch))
            queue(store, outcomes)
        written += outcomes
    return written


def queue(store: Store, messages: Sequence[Written]) -> None:
    """Call it in the transaction that wrote them. An edited message is read again."""
    store.jobs.add([each.id for each in messages if each.status != "updated"])
    store.jobs.add([each.id for each in messages if each.status == "updated"], again=True)
