"""Totals the sales in data.csv by region, and leaves the totals as an artifact."""

import csv
import platform
from collections import Counter
from pathlib import Path

totals: Counter[str] = Counter()
with open("/workspace/input/data.csv", newline="", encoding="utf-8-sig") as source:
    for row in csv.DictReader(source):
        totals[row["region"]] += int(row["sales"])

report = "".join(f"{region}: {total}\n" for region, total in totals.most_common())
Path("/workspace/output/report.txt").write_text(report, encoding="utf-8")
print(f"Python {platform.python_version()} in the microVM {platform.node()}")
print(report, end="")
