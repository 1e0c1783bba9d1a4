"""From columns of node values to pixels. The only user of moderngl."""
