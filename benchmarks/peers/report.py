"""The tables, the verdicts and the chart that compare.py writes."""

import math
from xml.sax.saxutils import escape

from engines import OURS

TITLES = {
    "W1": "W1 scripted",
    "W2": "W2 bulk",
    "W3": "W3 hierarchy",
    "W4": "W4 y-sort",
    "W5": "W5 static",
    "W6": "W6 churn",
    "W7": "W7 perspective",
}
LEADS = {  # the least that a peer's time over ours should be, with draws discarded
    "W1": {"Arcade": 2, "Godot 3": 2},
    "W2": {"Arcade": 2, "Godot 3": 50, "LÖVE": 2},
    "W3": {"Arcade": 20, "Godot 3": 8},
    "W4": {"Arcade": 3, "Godot 3": 4, "LÖVE": 2},
    "W5": {"Godot 3": 30},
    "W6": {"Arcade": 1.25},
}
START, MEMORY = "start to first frame, s", "bytes a sprite"
_COLORS = ("#f08a00", "#f7c67f", "#3b82c4", "#5aa469", "#7b6bb5", "#d4608c")


def number(value):
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def table(corner, rows, columns):
    """Markdown for {row: {column: figure}}."""
    lines = [f"| {corner} | {' | '.join(columns)} |", "|---" * (len(columns) + 1) + "|"]
    for name, row in rows.items():
        cells = (number(row[column]) if column in row else "" for column in columns)
        lines.append(f"| {TITLES.get(name, name)} | {' | '.join(cells)} |")
    return "\n".join(lines)


def targets(figures):
    """For each target that the figures can decide: what it is, the measure, the limit, and whether it holds."""
    discarded, rendered, costs, growth = (
        figures.get(name, {}) for name in ("discarded", "rendered", "costs", "growth")
    )

    def at_most(what, value, limit):
        return what, value, f"at most {limit}", value <= limit

    for workload, row in discarded.items():
        for peer, lead in LEADS.get(workload, {}).items():
            if OURS in row and peer in row:
                ratio = row[peer] / row[OURS]
                yield f"{workload}: {peer} over ours", ratio, f"at least {lead}", ratio >= lead
    if OURS in discarded.get("W5", {}):
        yield at_most("W5, ms", discarded["W5"][OURS], 0.25)
    if OURS in discarded.get("W7", {}) and "W4" in discarded:
        yield at_most("W7 over W4", discarded["W7"][OURS] / discarded["W4"][OURS], 1.25)
    for workload, row in rendered.items():
        if {OURS, "Arcade", "Godot 3"} <= row.keys():
            ratio = row[OURS] / min(row["Arcade"], row["Godot 3"])
            yield at_most(f"{workload} rendered: ours over the faster of Arcade and Godot 3", ratio, 1.25)
    if {OURS, "Arcade"} <= costs.get(START, {}).keys():
        yield at_most("start: ours over Arcade", costs[START][OURS] / costs[START]["Arcade"], 0.5)
    if OURS in costs.get(MEMORY, {}):
        yield at_most(MEMORY, costs[MEMORY][OURS], 600)
    for name, row in growth.items():
        if OURS in row:
            yield at_most(f"{name}, for ten times the sprites", row[OURS], 12)


def verdicts(figures):
    rows = (
        f"| {what} | {number(value)} | {limit} | {'met' if met else '**missed**'} |"
        for what, value, limit, met in targets(figures)
    )
    return "\n".join(["| measure | figure | target | |", "|---|---|---|---|", *rows])


def chart(rows, engines):
    """An SVG of milliseconds a frame, a bar for each engine, on a logarithmic scale."""
    left, width, bar, low, high = 132, 590, 13, -2, 3
    parts, y = [], 78

    def across(ms):
        return left + width * (math.log10(max(ms, 10**low)) - low) / (high - low)

    def text(x, y, words, more=""):
        parts.append(f'<text x="{x:.0f}" y="{y:.0f}" {more}>{escape(words)}</text>')

    x = 12
    for name, color in zip(engines, _COLORS, strict=False):
        parts.append(f'<rect x="{x}" y="36" width="11" height="11" fill="{color}"/>')
        text(x + 16, 46, name)
        x += 40 + 6.5 * len(name)
    for workload, row in rows.items():
        text(12, y + bar * len(row) / 2 + 4, TITLES[workload], 'font-weight="bold"')
        for name, color in zip(engines, _COLORS, strict=False):
            if name in row:
                length = across(row[name]) - left
                parts.append(f'<rect x="{left}" y="{y}" width="{length:.0f}" height="{bar - 2}" fill="{color}"/>')
                text(across(row[name]) + 4, y + 10, number(row[name]), 'font-size="11"')
                y += bar
        y += 14
    title = "Milliseconds a frame with draws discarded, on a log scale. Shorter is faster."
    text(12, 22, title, 'font-size="15" font-weight="bold"')
    for power in range(low, high + 1):
        parts.insert(0, f'<path d="M{across(10**power):.0f} 74V{y - 8}" stroke="#ddd"/>')
        text(across(10**power), 69, f"{10**power:g}", 'text-anchor="middle" fill="#666" font-size="11"')
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {y}" font-family="sans-serif" font-size="12">'
    return "\n".join([opening, f'<rect width="760" height="{y}" fill="white"/>', *parts, "</svg>\n"])
