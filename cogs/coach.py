"""Hint, during a practice game, and Review, on any finished one."""

from bot.errors import Refusal
from bot.games import GAME_UIS
from bot.model import practice, turns
from bot.ui.context import RenderContext
from bot.views.panel import PanelPage
from bot.views.review import review_page
from cogs.base import BaseCog, Handler, Press


class Coach(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"hint": self.hint, "lessons": self.lessons, "review": self.review}

    async def hint(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        coach = GAME_UIS[loaded.table.game_name].coach
        if coach is None:
            raise Refusal("no-hints-here")
        seat = turns.seat_to_move(loaded.table, reply.interaction.user.id, press.number(1))
        # Stored first, so that no hint goes uncounted.
        table = await self.tables.change(loaded, lambda table, _: practice.with_hint(table))
        if table.turn != press.number(1):
            raise Refusal("stale")
        hint = await self.parlor.computers.hint(table, seat)
        ctx, view = RenderContext.of(table, reply.words), turns.match_of(table).view(seat)
        lines = [ctx.move_id(*coach.action(view, hint.move)), *coach.hint(ctx, view, hint)]
        self.delivery.answer_with_panel(
            loaded, reply, PanelPage("hint", reply.words.language, table.turn, "\n".join(lines))
        )

    async def lessons(self, press: Press) -> None:
        loaded = await self.table_of(press)
        page = PanelPage("lessons", press.reply.words.language, loaded.table.turn)
        self.delivery.answer_with_panel(loaded, press.reply, page)

    async def review(self, press: Press) -> None:
        reply, table = press.reply, (await self.table_of(press)).table
        if GAME_UIS[table.game_name].coach is None:
            raise Refusal("unknown-control")
        is_opening = len(press.args) == 1
        if is_opening:
            await reply.think()
        review = await self.parlor.reviews.of(table, reply.interaction.user.id)
        pictures = (await self.server_settings(reply)).pictures
        page = review_page(
            table, review, 0 if is_opening else press.number(1), reply.words, pictures=pictures
        )
        await (reply.privately if is_opening else reply.turn_page)(page)
