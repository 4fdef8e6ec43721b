"""Draw docs/recall.svg from the first table of docs/benchmarks.md: `python -m bench.chart`."""

import re
from html import escape
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
LABELS, BARS, ROW = 240, 420, 28


def rows():
    section = (DOCS / "benchmarks.md").read_text(encoding="utf-8").split("\n## ")[1]
    found = re.findall(r"^\| ([^|]+) \| (\d\.\d+) \|", section, re.MULTILINE)
    return [(name, float(recall)) for name, recall in found]


def bar(number, name, recall):
    top, width = 44 + ROW * number, BARS * recall
    colour = "#0f766e" if name.startswith("Minna") else "#a8a29e"
    return (
        f'<text x="{LABELS - 10}" y="{top + 14}" text-anchor="end">{escape(name)}</text>'
        f'<rect x="{LABELS}" y="{top}" width="{width:.0f}" height="20" fill="{colour}"/>'
        f'<text x="{LABELS + width + 8:.0f}" y="{top + 14}">{recall:.3f}</text>\n'
    )


def main():
    bars = [bar(number, *row) for number, row in enumerate(rows())]
    size = f'width="{LABELS + BARS}" height="{52 + ROW * len(bars)}"'
    (DOCS / "recall.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">\n'
        f'<rect {size} fill="#fff"/>\n'
        f'<text x="{LABELS}" y="26" font-weight="bold">LoCoMo: evidence among ten hits</text>\n'
        f"{''.join(bars)}</svg>\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
