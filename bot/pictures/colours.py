"""The colours that both games share. None of them carries a meaning without a shape beside it."""

INK = "#2a1b2e"
CREAM = "#fff6e0"
WHITE = "#ffffff"
GOLD = "#ffd866"
AMBER = "#ffc233"
RED = "#ee2f3e"
GREEN = "#1f9d55"
VIOLET = "#b583ff"

# In seat order. The messages use the same colours and shapes as emoji.
SEAT_COLOURS = ("#ee3d48", "#3f96f0", "#ff8f26", "#4cc25a", "#ffd93b", "#ff9ccb")
SEAT_SHAPES = ("circle", "square", "diamond", "heart", "star", "flower")
