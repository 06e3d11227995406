"""Typed refusals. Each carries a code and facts; the interface finds the words."""


class EngineError(Exception):
    def __init__(self, code: str, **facts: str | int) -> None:
        # The facts may name a hidden card, so they stay out of the text that a traceback prints.
        super().__init__(code)
        self.code = code
        self.facts = facts


class IllegalMove(EngineError):
    """The rules forbid this move, or it is not a move at all."""


class BadRecord(EngineError):
    """The record does not describe a game."""


class IllegalRecordedMove(Exception):
    """The record is sound up to the move at `index`."""

    def __init__(self, index: int, reason: IllegalMove) -> None:
        super().__init__(index, reason.code)
        self.index = index
        self.reason = reason
