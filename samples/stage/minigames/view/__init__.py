"""How the mini-games look and sound. Nothing here changes the rules."""
