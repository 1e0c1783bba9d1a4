"""What a fight looks and sounds like. It only watches the rules."""
