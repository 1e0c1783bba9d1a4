# cython: boundscheck=False, wraparound=False
"""Placing children in their parents, one by one. Part of the accelerator: in plain Python, numpy does it sooner."""

from typing import Any


def compose_each(rows: Any, nodes: Any, parents: Any) -> None:
    """Multiplies each node's transform by its parent's, in place. `rows` holds x axes, y axes and origins as floats."""
    for index in range(nodes.shape[0]):
        own, above = nodes[index] * 2, parents[index] * 2
        ax, ay, bx, by = rows[0, above], rows[0, above + 1], rows[1, above], rows[1, above + 1]
        for row in range(3):
            x, y = rows[row, own], rows[row, own + 1]
            rows[row, own], rows[row, own + 1] = ax * x + bx * y, ay * x + by * y
        rows[2, own] += rows[2, above]
        rows[2, own + 1] += rows[2, above + 1]
