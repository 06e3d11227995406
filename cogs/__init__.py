"""Slash commands: parse, call the table service, answer."""
