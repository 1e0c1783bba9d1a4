"""The campaign: its file, its levels, their dialogue, and the check that all of them are complete."""
