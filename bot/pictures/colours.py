"""Every colour outside the SVG art. None of them carries a meaning without a shape beside it."""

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

# Cockroach Poker Royal: a card table.
FELT = "#123634"
FELT_SHADE = "#0c2625"
MAT = "#1c4c48"
MAT_PRINT = "#2a625c"
LOSER_MAT = "#5a2030"
LOSER_MAT_PRINT = "#7a2748"
CARD_FACES = {
    "bat": "#c3aef5",
    "cockroach": "#ffb969",
    "fly": "#8fd6f7",
    "rat": "#fbc0d0",
    "scorpion": "#fff08a",
    "stinkbug": "#dcf5b4",
    "toad": "#6fd8c0",
    "joker": "#46367c",
    "blank": WHITE,
    "royal": "#7a2748",
}

# Jackal & High: a desert at dusk.
NIGHT = "#211a3c"
NIGHT_SHADE = "#17122b"
PANEL = "#352b5c"
PANEL_PRINT = "#55488c"
FAINT = "#c3aef5"
MOON = "#fff0b8"
LOSS = "#f79aa0"
ROCK = "#5d2f45"
TAKE2_FACE = "#12848c"
LUCKY8_FACE = "#17663f"
PACK_FACES = ("#ffe9b0", "#ffb969", "#f79aa0")  # for one, two and three paws
# A spotlight's sky and rays.
DUEL_LIGHT = ("#46367c", "#6f4aa8")
LUCKY_LIGHT = ("#17663f", "#3f9c45")
VALLEY_LIGHT = ("#a04a48", "#f3b062")
