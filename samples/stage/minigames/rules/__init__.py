"""The rules of each mini-game, and a pilot for it. Nothing here draws or sounds."""
