"""Precision of the extraction rules on ordinary chat, against model-labelled statements.

    python bench/extraction.py --data DIR [--part tuning] [--show]

A statement is right when its writer asserts it, it is of the type given, and it is understood
and still of use without its conversation. Labels are kept by digest, in extraction_labels.json.
"""

import argparse
import hashlib
import json
from collections import Counter
from pathlib import Path

import datasets

from minna.text.claims.statements import statements

LABELS = Path(__file__).with_name("extraction_labels.json")


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def turns(data, part):
    """Distinct turns by people. A session's opening decides its part, since sessions recur."""
    seen = set()
    for name in ("locomo", "longmemeval"):
        for sessions, *_ in getattr(datasets, name)(data):
            for session in filter(None, sessions):
                if (int(digest(session[0]["text"]), 16) % 2 == 0) == (part == "tuning"):
                    fresh = {t["text"] for t in session if t["speaker"] != "assistant"} - seen
                    seen |= fresh
                    yield from ((name, text) for text in sorted(fresh))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--show", action="store_true", help="print each statement")
    options = parser.parse_args()
    labels = json.loads(LABELS.read_text())
    counts = {}
    for name, text in turns(options.data, options.part):
        count = counts.setdefault(name, Counter(turns=0, right=0, wrong=0, unlabelled=0))
        count["turns"] += 1
        for kind, content, _ in statements(text):
            key = digest(content)
            label = next((each for each in labels if key in labels[each]), "unlabelled")
            count[label] += 1
            if options.show:
                print(key, label, kind, content, sep="\t")
    for name, count in counts.items():
        judged = count["right"] + count["wrong"]
        precision = f"{count['right'] / judged:.2f}" if judged else "-"
        print(name, *(f"{what} {n}" for what, n in count.items()), f"precision {precision}")


if __name__ == "__main__":
    main()
