"""The nodes, one family a file or folder."""
