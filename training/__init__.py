"""Programs that fit the computer players. They need NumPy; playing does not."""
