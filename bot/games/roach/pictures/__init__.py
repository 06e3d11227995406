"""Pictures of Cockroach Poker Royal."""
