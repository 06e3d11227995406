"""Everything between Discord and the rules."""
