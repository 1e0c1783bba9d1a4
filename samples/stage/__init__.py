"""Curtain Brawl: a story battler with staged mini-games."""
