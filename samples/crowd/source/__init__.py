"""The source of every picture and sound: `python -m footlight.samples.crowd.source` builds them."""
