"""What a game must provide for the coach to speak about it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import Any, Generic, cast

from bot.ui.blocks import small
from bot.ui.context import RenderContext
from engine.coach import Hint, Judged, Review
from engine.game import MoveT, Reason, ViewT


class Due(Enum):
    """When a first game should teach a rule."""

    NOW = auto()  # the present choice needs it
    SOON = auto()  # it is of use here, but can wait for a choice that needs no other lesson
    LATER = auto()

    @classmethod
    def of(cls, *, now: bool = False, soon: bool = False) -> "Due":
        return cls.NOW if now else cls.SOON if soon else cls.LATER


@dataclass(frozen=True)
class CoachUi(Generic[ViewT, MoveT]):
    """The coach's words, as lines of Markdown. They name hidden cards, so they are for one seat only."""

    name: str  # in the catalogue's keys, such as why-<name>-<reason> and lesson-<name>-<rule>
    move: Callable[[RenderContext, ViewT, MoveT], str]
    situation: Callable[[RenderContext, ViewT], str]  # what a move answered, if it makes no sense alone
    upshot: Callable[[RenderContext, Sequence[Any]], str]  # the cards that these events won or cost, if any
    action: Callable[[ViewT, MoveT], Sequence[object]]  # of a control that makes the move, for `decide`
    fact: Callable[[RenderContext, ViewT, str, str | int], str | int]  # names a reason's card, pile or seat
    tip_for: Callable[[Judged], str]  # the topic of the tip that a costly move calls for
    # Every rule, in the order of teaching, at one of the learner's choices and given those taught so far.
    rules: Callable[[ViewT, Set[str]], Mapping[str, Due]]
    terms: Callable[[ViewT], Mapping[str, int]]  # the numbers in lessons that depend on the table's options

    def hint(self, ctx: RenderContext, view: ViewT, hint: Hint) -> list[str]:
        move = self.move(ctx, view, cast(MoveT, hint.move))
        return [ctx.words("advise-hint", move=move), *self._reasons(ctx, view, hint.reasons)]

    def moment(
        self,
        ctx: RenderContext,
        view_before: ViewT,
        judged: Judged,
        most_drawbacks: int = 1,
        most_merits: int = 2,
    ) -> list[str]:
        """The move made with its chief drawback, and the better one with its merits."""
        made, best = (self.move(ctx, view_before, cast(MoveT, one)) for one in (judged.move, judged.best))
        drawbacks = [one for one in judged.move_reasons if one.bearing in ("against", "risk")]
        merits = [one for one in judged.reasons if one.bearing == "for"]
        # What the two moves share does not tell them apart.
        drawbacks = [one for one in drawbacks if one not in judged.reasons]
        merits = [one for one in merits if one not in judged.move_reasons] or merits
        return [
            ctx.words("review-chose", move=made),
            *self._reasons(ctx, view_before, drawbacks[:most_drawbacks]),
            ctx.words("review-better", move=best),
            *self._reasons(ctx, view_before, merits[:most_merits]),
        ]

    def fall(self, ctx: RenderContext, judged: Judged) -> str:
        return ctx.words("review-fall", before=percent(judged.chance_before), after=percent(judged.chance))

    def tip(self, ctx: RenderContext, review: Review) -> str:
        topic = self.tip_for(review.costliest[0]) if review.costliest else "general"
        return ctx.words("review-tip", tip=ctx.words(f"tip-{self.name}-{topic}"))

    def tells(self, ctx: RenderContext, review: Review) -> list[str]:
        return [
            ctx.words(f"tell-{self.name}-{tell.situation}", way=tell.way, count=tell.cases, total=tell.total)
            for tell in review.tells
        ]

    def syllabus(self, views: Iterable[ViewT]) -> Iterator[list[str]]:
        """The rules to teach at each of a learner's choices, and at the game's end all that are left."""
        taught: set[str] = set()
        for view in views:
            rules = {rule: due for rule, due in self.rules(view, taught).items() if rule not in taught}
            now, soon = ([rule for rule in rules if rules[rule] is due] for due in (Due.NOW, Due.SOON))
            lessons = [*rules] if view.to_move is None else now or soon[:1]
            taught.update(lessons)
            yield lessons

    def lesson(self, ctx: RenderContext, view: ViewT, rule: str) -> str:
        return "📖 " + ctx.words(f"lesson-{self.name}-{rule}", **self.terms(view))

    def _reasons(self, ctx: RenderContext, view: ViewT, reasons: Sequence[Reason]) -> list[str]:
        """A line for each way that they point."""

        def told(reason: Reason) -> str:
            named = {
                name: percent(fact) if isinstance(fact, float) else self.fact(ctx, view, name, fact)
                for name, fact in reason.facts.items()
            }
            return ctx.words(f"why-{self.name}-{reason.code}", **named)

        return [
            small(ctx.words(f"reason-{bearing}", fact=ctx.words.sentences(*map(told, alike))))
            for bearing, alike in groupby(reasons, lambda reason: reason.bearing)
        ]


def percent(chance: float) -> int:
    """Never rounded to impossible or certain."""
    return min(max(round(100 * chance), int(chance > 1e-9)), 99 + (chance > 1 - 1e-9))
