"""Requests to Discord: paced, bounded in time, and failing in one way."""
