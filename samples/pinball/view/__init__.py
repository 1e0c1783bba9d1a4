"""How the rules look and sound. Nothing here changes them."""
