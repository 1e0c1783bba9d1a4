"""The title, the shop, the results and the display over the game."""
