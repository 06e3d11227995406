"""A first practice game explains each rule at the moment that it first matters."""

from bot.games import GAME_UIS
from bot.model.practice import OWN_SEAT
from bot.model.table import Table
from bot.ui.blocks import small
from bot.ui.context import RenderContext
from engine.dice import RecordedDice
from engine.game import witnessed

AT_ONCE = 2  # any more wait for the next decision


def new_lessons(table: Table, ctx: RenderContext) -> list[str]:
    """For this decision; at the end, all that are left. They follow from the moves, so none is stored."""
    coach, whole = GAME_UIS[table.game_name].coach, table.match
    if not (table.teaches and coach and whole and (table.person_to_move or table.status == "over")):
        return []
    match, dice = whole.rewound(0), RecordedDice(die for step in whole.steps[1:] for die in step.dice)
    taught: set[str] = set()
    events: list[object] = []
    due: dict[str, str] = {}
    for step in whole.steps:
        match = match if step.move is None else match.play(step.move, dice)
        events += witnessed(step.events, OWN_SEAT)
        if match.to_move in (OWN_SEAT, None):
            taught.update(list(due)[:AT_ONCE])
            lessons = dict(coach.lessons(ctx, match.view(OWN_SEAT), events)) | due
            due, events = {key: line for key, line in lessons.items() if key not in taught}, []
    lines = [small(f"📖 {line}") for line in due.values()]
    return lines[:AT_ONCE] if table.is_open else lines
