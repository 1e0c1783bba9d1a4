"""Cleanup on Aisle 9: an arena shooter with crowd bowling."""
