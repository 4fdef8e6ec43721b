"""Search in one project of a crowded PostgreSQL database, against the same project alone.

python -m bench.projects --data DIR --db URL

The project holds LoCoMo's first turns. The others are copies of its rows, made in SQL, so every
one of them matches each query as well as it does.
"""

import argparse
from pathlib import Path

import psycopg

from bench import datasets
from bench.cached import CachedEmbedder
from bench.scratch import scratch_schema
from bench.speed.timing import interleaved, percentiles
from minna import Minna

PROJECT = "project-0"
_TABLES = ("meta", "memories", "entities", "mentions", "passages", "postings", "terms", "vectors")
_IDS = ("id", "memory_id", "entity_id", "passage_id")
_QUESTIONS = 300


def fill(m, data, size):
    """Store so many turns, and return the questions about their conversations."""
    asked = []
    for number, (sessions, questions) in enumerate(datasets.locomo(data)):
        if size > 0:
            asked += [question for question, *_ in questions]
        for part, session in enumerate(sessions):
            if size > 0:
                size -= len(m.add_messages(f"{number}-{part}", session[:size]))
    m.flush()
    return asked[:: max(len(asked) // _QUESTIONS, 1)]


def copy_project(url, copies):
    with psycopg.connect(url, autocommit=True) as connection:
        for table in _TABLES:
            names = [c.name for c in connection.execute(f"TABLE {table} LIMIT 0").description]
            changed = {name: f"{name} + n * 1000000" for name in _IDS}
            changed["project"] = "'project-' || n"
            connection.execute(
                f"INSERT INTO {table} SELECT {', '.join(changed.get(n, n) for n in names)} "
                f"FROM generate_series(1, {copies}) n, {table}"
            )
            connection.execute(f"VACUUM ANALYZE {table}")
        return connection.execute("SELECT COUNT(*) FROM memories").fetchone()[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--db", required=True, help="a postgresql:// URL")
    parser.add_argument("--memories", type=int, default=2000, help="in each project")
    parser.add_argument("--projects", type=int, default=100)
    arguments = parser.parse_args()
    settings = {"project": PROJECT, "embedder": CachedEmbedder(), "background": False}
    with (
        scratch_schema(arguments.db) as alone_url,
        scratch_schema(arguments.db) as crowded_url,
        Minna(alone_url, **settings) as alone,
        Minna(crowded_url, **settings) as crowded,
        Minna(":memory:", **settings) as sqlite,
    ):
        sides = {"alone": alone, "crowded": crowded, "SQLite in memory": sqlite}
        for m in sides.values():
            questions = fill(m, arguments.data, arguments.memories)
        print(f"{copy_project(alone_url, 0):,} memories alone")
        print(f"{copy_project(crowded_url, arguments.projects - 1):,} memories crowded")
        # This also embeds each question, so the times below leave the model out.
        same = sum(
            [hit.id for hit in alone.search(q)] == [hit.id for hit in crowded.search(q)]
            for q in questions
        )
        print(f"{same} of {len(questions)} questions have the same results")
        figures = percentiles(interleaved({n: m.search for n, m in sides.items()}, questions))
    for name, value in figures.items():
        print(f"{value:7.2f}  {name}")
    print(f"{figures['crowded p50 ms'] / figures['alone p50 ms']:7.2f}  crowded / alone, p50")


if __name__ == "__main__":
    main()
