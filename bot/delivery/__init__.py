"""Brings Discord up to date with what is stored. Messages are only pictures of the database."""
