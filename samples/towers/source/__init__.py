"""The source of the pictures and sounds. `scripts/build-assets towers` runs it."""
