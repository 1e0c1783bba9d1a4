"""What is seen and heard. Nothing here changes the rules."""
