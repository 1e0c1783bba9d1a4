"""Style boxes and themes."""
