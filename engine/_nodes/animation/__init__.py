"""Keyframed animations, and the node that plays them."""
