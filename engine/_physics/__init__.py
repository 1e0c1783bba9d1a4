"""Bodies, areas and queries. The only user of pymunk."""
