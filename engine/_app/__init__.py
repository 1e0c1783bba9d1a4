"""The window, the main loop and the files of the user."""

__all__: list[str] = []
