"""The public API, found from the code: its stored listing, and its reference in docs/."""
