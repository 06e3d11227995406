"""Making moves, by control or by each game's own slash commands, and looking at a table privately."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.commands import phrase
from bot.delivery.reply import Reply
from bot.errors import Refusal, StoreUnavailable
from bot.games import GAME_UIS
from bot.model import turns
from bot.model.table import Table
from bot.services.tables import LoadedTable
from bot.ui.blocks import OPTION_LIMIT
from bot.ui.context import RenderContext
from bot.ui.game_ui import OpenStep, TypedMove
from bot.ui.matching import TYPED_LIMIT
from bot.views.hand import hand_frame
from bot.words import language_for, translator_for
from cogs.base import BaseCog, Handler, Press, command
from engine.game import SeatMove, SeatView

AnyTypedMove = TypedMove[SeatView, SeatMove]


class Moves(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"move": self.move, "back": self.move, "hand": self.press_hand, "details": self.details}

    async def cog_load(self) -> None:
        for game, ui in GAME_UIS.items():
            group = app_commands.Group(name=phrase(f"command-{game}"), description=phrase(f"game-{game}"))
            for typed_move in ui.typed_moves:
                group.add_command(self._command_for(game, typed_move))
            if ui.typed_moves:
                self.bot.tree.add_command(group, override=True)

    @command("hand")
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            self._show_hand(await self.table_here(reply), reply)

    async def press_hand(self, press: Press) -> None:
        self._show_hand(await self.table_of(press), press.reply)

    async def details(self, press: Press) -> None:
        self.show_panel(await self.table_of(press), press.reply, "details")

    async def move(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        table, user_id = loaded.table, reply.interaction.user.id
        # Only its player can press a private table, so a press that is out of date simply shows the present.
        if table.is_private and (
            press.word(1) != str(table.turn) or (not table.is_open and press.word(2) != "skip")
        ):
            self.show_change(loaded, reply)
            return
        turn, action = press.number(1), press.args[2:]
        if action == ["skip"]:
            if not any(player.user_id == user_id and player.holds_seat for player in table.players):
                raise Refusal("skip-is-for-players")
            await self.parlor.computers.skip_pauses(loaded)
            self.show_change(loaded, reply)
            return
        view = turns.match_of(table).view(turns.seat_to_move(table, user_id, turn))
        ctx, ui = RenderContext.of(table, reply.words), GAME_UIS[table.game_name]
        choice = (
            OpenStep(press.word(3)) if press.word(2) == "at" else ui.decide(ctx, view, action, press.values)
        )
        if isinstance(choice, OpenStep):
            self.show_panel(loaded, reply, "move", choice.step)
        elif await self._make_move(loaded, reply, turn, lambda *_: choice):
            self.show_panel(loaded, reply, "move")
        else:
            self.show_change(loaded, reply)

    def _show_hand(self, loaded: LoadedTable, reply: Reply) -> None:
        table = loaded.table
        hand_frame(
            table, turns.own_seat(table, reply.interaction.user.id), reply.words, with_card_in_play=False
        )
        turns.check_open(table)
        self.show_panel(loaded, reply, "hand")

    async def _make_move(
        self,
        loaded: LoadedTable,
        reply: Reply,
        turn: int | None,
        choose: Callable[[RenderContext, SeatView], SeatMove],
    ) -> bool:
        """Store the move that `choose` makes of the caller's view. True if they must go straight on."""
        user_id = reply.interaction.user.id

        def play(table: Table, now: float) -> Table:
            view = turns.match_of(table).view(turns.seat_to_move(table, user_id, turn))
            return turns.play(
                table, choose(RenderContext.of(table, reply.words), view), self.tables.dice, now
            )

        table = await self.tables.change(loaded, play)
        self.parlor.answers.presses.forgive(user_id)
        moves_again = table.to_move is not None and table.to_move == table.seat_of(user_id)
        return moves_again and GAME_UIS[table.game_name].opens_panel(
            turns.match_of(table).view(table.to_move)
        )

    def _command_for(self, game: str, typed_move: AnyTypedMove) -> app_commands.Command[Any, ..., None]:
        async def callback(interaction: discord.Interaction, **typed: str) -> None:
            await self._typed_move(interaction, game, typed_move, typed)

        # discord.py reads a command's options from its signature.
        kinds = {"interaction": discord.Interaction} | dict.fromkeys(typed_move.options, str)
        parameters = [
            inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=kind)
            for name, kind in kinds.items()
        ]
        callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        made = command(
            f"{game}-{typed_move.name}", **{name: f"option-{name}" for name in typed_move.options}
        )(callback)
        for option in typed_move.options:
            made.autocomplete(option)(self._suggester(game, typed_move, option))
        return made

    async def _typed_move(
        self, interaction: discord.Interaction, game: str, typed_move: AnyTypedMove, typed: Mapping[str, str]
    ) -> None:
        """Answered privately, since the arguments can name a card."""
        async with self.answering(interaction) as reply:
            loaded = await self.table_here(reply)
            if loaded.table.game_name != game:
                raise Refusal("other-game", game=reply.words(f"game-{loaded.table.game_name}"))
            if any(len(value) > TYPED_LIMIT for value in typed.values()):
                raise Refusal("too-long", limit=TYPED_LIMIT)
            goes_on = await self._make_move(
                loaded, reply, None, lambda ctx, view: typed_move.read(ctx, view, typed)
            )
            self.show_panel(loaded, reply, "move" if goes_on else "made")

    def _suggester(self, game: str, typed_move: AnyTypedMove, option: str) -> Any:
        async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            """Legal choices for the seat to move, and nothing for anyone else."""
            try:
                table = (await self.tables.load_in(interaction.channel_id or 0)).table
                view = turns.match_of(table).view(turns.seat_to_move(table, interaction.user.id))
            except (Refusal, StoreUnavailable):
                return []
            ctx = RenderContext.of(table, translator_for(language_for(interaction.locale)))
            found = (
                typed_move.options[option](ctx, view, typed[:TYPED_LIMIT]) if table.game_name == game else []
            )
            return [app_commands.Choice(name=one.shown, value=one.value) for one in found[:OPTION_LIMIT]]

        return suggest
