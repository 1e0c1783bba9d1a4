"""The title, the tray, the draft and the results."""
