"""Which day's cave to fly."""

import re
from datetime import UTC, date, datetime


def today() -> date:
    """The date in UTC, so that everyone has the same."""
    return datetime.now(UTC).date()


def parse_day(text: str) -> date:
    """The day that YYYY-MM-DD names, or a ValueError that says what is wrong."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        raise ValueError(f'expected a day as YYYY-MM-DD, such as 2026-03-14, not "{text}"')
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise ValueError(f'"{text}" is no day: {error}') from None
