"""What is seen and heard of a game. It only watches the rules."""
