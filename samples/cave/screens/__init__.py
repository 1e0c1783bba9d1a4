"""The title and the results."""
