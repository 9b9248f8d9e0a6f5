"""Rows of a matrix that only `tests/run --thorough` tries. A whole test takes `@pytest.mark.thorough`."""

import pytest


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


def sampled(rows, *usual):
    """All the rows, of which a plain run tries only the usual ones."""
    rows = list(rows)
    assert all(row in rows for row in usual), "a usual row is not in the matrix"
    return [row if row in usual else thorough(*row) if isinstance(row, tuple) else thorough(row) for row in rows]
