"""What shows and sounds the rules, and never changes them."""
