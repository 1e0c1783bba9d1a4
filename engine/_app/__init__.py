"""The window, the main loop and the files of the user."""
