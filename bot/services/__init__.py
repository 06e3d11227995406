"""The one way anything changes: tables, clocks and computer turns."""
