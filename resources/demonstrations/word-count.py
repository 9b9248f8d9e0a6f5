"""Counts the words of a text, and writes the commonest to a report."""
import re
from collections import Counter
from pathlib import Path

TEXT = """The mayfly spends a year or two under the water, and then one day in the air.
It has no mouth, and so it eats nothing. By the evening the river is quiet again."""

words = Counter(re.findall(r"[a-z]+", TEXT.lower()))
report = "".join(f"{word},{count}\n" for word, count in words.most_common(3))
Path("/workspace/output/words.csv").write_text(report)
print(f"Counted {words.total()} words. The commonest:\n{report}", end="")
