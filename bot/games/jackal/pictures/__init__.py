"""Pictures of Jackal & High."""
