"""One file for each family of cards. A new file here is found without being listed."""
