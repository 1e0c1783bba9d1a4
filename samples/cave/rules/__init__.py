"""The rules: plain Python that needs no tree, and one node that runs them in one."""
