"""The 65 cards, and when a claim about one is true."""

Card = str
Claim = str

CREATURES = ("bat", "cockroach", "fly", "rat", "scorpion", "stinkbug", "toad")
ROYAL = "royal"
JOKER = "joker"
BLANK = "blank"

CLAIMS = (*CREATURES, ROYAL)
SPECIALS = (JOKER, BLANK)
ROYALS = tuple(f"royal-{creature}" for creature in CREATURES)
KINDS = (*CREATURES, *ROYALS, *SPECIALS)
DECK = (*CREATURES * 8, *ROYALS, *SPECIALS)

# Special cards belong to no creature, so they are missing here.
CREATURE_OF = dict(zip(CREATURES + ROYALS, CREATURES * 2, strict=True))


def matches(card: Card, claim: Claim) -> bool:
    """Whether `card` pays a forfeit for `claim`.

    Ruling: a royal matches its creature, any royal matches "royal", and special cards are never laid.
    """
    return card in ROYALS if claim == ROYAL else CREATURE_OF.get(card) == claim


def is_true(card: Card, claim: Claim) -> bool:
    return claim != ROYAL if card == JOKER else matches(card, claim)


def count_of(creature: str, cards: tuple[Card, ...]) -> int:
    return cards.count(creature) + cards.count(f"royal-{creature}")
