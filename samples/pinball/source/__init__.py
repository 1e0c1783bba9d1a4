"""Makes the pictures and sounds that are not written by hand. `scripts/build-assets` runs it."""
