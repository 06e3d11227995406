"""Making moves, by control or by each game's own slash commands, and looking at a table privately."""

import inspect
from collections.abc import Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.games import GAME_UIS
from bot.model import guesses, turns
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.table import Table
from bot.services.tables import LoadedTable, OnStored
from bot.ui.context import RenderContext
from bot.ui.game_ui import OpenStep, TypedMove
from bot.ui.matching import TYPED_LIMIT
from bot.ui.words import language_for, translator_for
from bot.views.table import throw_at
from bot.wiring.commands import phrase
from cogs.base import ANYWHERE, BaseCog, Press, command, handles, suggested, visitor_of
from engine.game import SeatMove, SeatView

AnyTypedMove = TypedMove[SeatView, SeatMove]


def _awaits(user_id: int, game: str, table: Table) -> bool:
    return table.game_name == game and table.to_move is not None and table.to_move == table.seat_of(user_id)


class Moves(BaseCog):
    async def cog_load(self) -> None:
        for game, ui in GAME_UIS.items():
            group = app_commands.Group(name=phrase(f"command-{game}"), description=phrase(f"game-{game}"))
            for typed_move in ui.typed_moves:
                group.add_command(self._command_for(game, typed_move))
            if ui.typed_moves:
                self.bot.tree.add_command(group, override=True)

    @command("hand")
    @ANYWHERE
    async def hand(self, reply: Reply) -> None:
        user_id = reply.interaction.user.id
        if loaded := await self.table_meant(
            reply,
            "hand",
            lambda table: bool(table.match and GAME_UIS[table.game_name].hand) and table.has_played(user_id),
        ):
            self._show_hand(loaded, reply)

    @handles("hand")
    async def press_hand(self, press: Press) -> None:
        self._show_hand(await self.table_of(press), press.reply)

    @handles("details")
    async def details(self, press: Press) -> None:
        self.show_panel(await self.table_of(press), press.reply, "details")

    @handles("move", "back")
    async def move(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        table, user_id, action = loaded.table, press.user_id, press.args[2:]
        is_stale = press.word(1) != str(table.turn) or not (table.is_open or action == ["skip"])
        if is_stale and not table.venue.refuses_stale_moves:
            self.show_change(loaded, reply)
            return
        turn = press.number(1)
        if action == ["skip"]:
            await self.parlor.computers.skip_pauses(loaded, user_id, self.showing_change(reply))
            return
        believes = GAME_UIS[table.game_name].guesses.get(press.word(2))
        if believes is not None and guesses.is_bystander(table, user_id, turn):
            await self.parlor.moves.guess(table, press.caller, turn, believes=believes)
            await reply.say("guessed-true" if believes else "guessed-lie")
            return
        view, ctx = turns.view_to_move(table, user_id, turn), RenderContext.of(table.public, reply.words)
        decide = GAME_UIS[table.game_name].decide
        choice = OpenStep(press.word(3)) if press.word(2) == "at" else decide(ctx, view, action, press.values)
        if isinstance(choice, OpenStep):
            self.show_panel(loaded, reply, "move", choice.step)
        else:
            answer = partial(self._after_move, reply, self.showing_change(reply))
            await self.parlor.moves.play(loaded, user_id, turn, lambda _: choice, answer)

    @handles("throw")
    async def throw(self, press: Press) -> None:
        reply, loaded, turn = press.reply, await self.table_of(press), press.number(1)
        waiting = throw_at(loaded.table.public, press.number(2)) if turn == loaded.table.turn else None
        if waiting is None:
            self.show_change(loaded, reply)  # the dice fell long ago
            return
        seat, share = waiting
        if loaded.table.seat_held_by(press.user_id) != seat:
            raise Refusal("not-your-dice")
        await self.parlor.computers.skip_to(loaded, turn, share, self.showing_change(reply))

    @handles("nudge")
    async def nudge(self, press: Press) -> None:
        loaded, moves = await self.table_of(press), self.parlor.moves
        hurry = moves.move_for_absentee if press.word(2) == "move" else moves.nudge
        await hurry(loaded, press.user_id, press.number(1), self.showing_change(press.reply))

    def _show_hand(self, loaded: LoadedTable, reply: Reply) -> None:
        turns.own_seat(loaded.table, reply.interaction.user.id)
        if GAME_UIS[loaded.table.game_name].hand is None:
            raise Refusal("no-hands")
        turns.match_of(loaded.table)
        self.show_panel(loaded, reply, "hand")

    def _after_move(self, reply: Reply, otherwise: OnStored, loaded: LoadedTable) -> None:
        """Open the panel for someone who must go straight on."""
        table, seat = loaded.table, loaded.table.seat_of(reply.interaction.user.id)
        own = table.seen_by(seat) if seat == table.to_move else None
        if own is not None and GAME_UIS[table.game_name].opens_panel(own.view):
            self.show_panel(loaded, reply, "move")
        else:
            otherwise(loaded)

    def _command_for(self, game: str, typed_move: AnyTypedMove) -> app_commands.Command[Any, ..., None]:
        async def method(cog: Moves, reply: Reply, **typed: str) -> None:
            await self._typed_move(reply, game, typed_move, typed)

        # discord.py reads a command's options from its signature, and knows a method by its name.
        kinds = {"self": Moves, "reply": Reply} | dict.fromkeys(typed_move.options, str)
        parameters = [
            inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=kind)
            for name, kind in kinds.items()
        ]
        method.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        method.__qualname__ = f"Moves.{typed_move.name}"
        made = command(f"{game}-{typed_move.name}")(method)
        made.binding = self
        for option in typed_move.options:
            made.autocomplete(option)(self._suggester(game, typed_move, option))
        return made

    async def _typed_move(
        self, reply: Reply, game: str, typed_move: AnyTypedMove, typed: Mapping[str, str]
    ) -> None:
        """Make a typed move. It is answered privately, since the arguments can name a card."""
        loaded = await self.table_meant(reply, "details", partial(_awaits, reply.interaction.user.id, game))
        if loaded is None:
            return
        if loaded.table.game_name != game:
            raise Refusal("other-game", game=reply.words(f"game-{loaded.table.game_name}"))
        if any(len(value) > TYPED_LIMIT for value in typed.values()):
            raise Refusal("too-long", limit=TYPED_LIMIT)
        await self.parlor.moves.play(
            loaded,
            reply.interaction.user.id,
            None,
            lambda view: typed_move.read(RenderContext.of(loaded.table.public, reply.words), view, typed),
            partial(self._after_move, reply, partial(self.show_panel, reply=reply, kind="made")),
        )

    def _suggester(self, game: str, typed_move: AnyTypedMove, option: str) -> Any:
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            """Legal choices for the seat to move, and nothing for anyone else."""
            try:
                awaits = partial(_awaits, interaction.user.id, game)
                table = (await self.parlor.finder.meant_by(visitor_of(interaction), awaits))[0].table
                view = turns.view_to_move(table, interaction.user.id)
            except (Refusal, StoreUnavailable):
                return []
            if table.game_name != game:
                return []
            ctx = RenderContext.of(table.public, translator_for(language_for(interaction.locale)))
            return suggested(typed_move.options[option](ctx, view, typed[:TYPED_LIMIT]))

        return suggest
