"""The colours that all games share. None of them carries a meaning without a shape beside it."""

INK = "#2a1b2e"
CREAM = "#fff6e0"
WHITE = "#ffffff"
GOLD = "#ffd866"
AMBER = "#ffc233"
RED = "#ee2f3e"

# In seat order. The messages use the same colours and shapes as emoji.
SEAT_COLOURS = ("#ee3d48", "#3f96f0", "#ff8f26", "#4cc25a", "#ffd93b", "#ff9ccb")
SEAT_SHAPES = ("circle", "square", "diamond", "heart", "star", "flower")

# For pictures that belong to no game.
SLATE = "#1d2233"
SLATE_LIGHT = "#2c3450"
SLATE_PRINT = "#a9b4d6"
