"""/roach: every move of Cockroach Poker Royal by slash command."""

import re
import unicodedata
from collections.abc import Callable

import discord
from discord.ext import commands

from bot.commands import phrase
from bot.games.roach import choices
from bot.games.roach.story import word_for
from bot.ui.context import RenderContext
from cogs.base import command
from cogs.game_desk import Choices, GameDesk
from engine.errors import IllegalMove
from engine.game import Json, Seat
from engine.roach.cards import CLAIMS, KINDS
from engine.roach.moves import Call, Forfeit, Offer, Pass, Peek
from engine.roach.view import View


class Roach(
    GameDesk, commands.GroupCog, group_name=phrase("command-roach"), group_description=phrase("game-roach")
):
    game_name = "roach"

    @command("roach-offer", card="option-card", to="option-to", claim="option-claim")
    async def offer(self, interaction: discord.Interaction, card: str, to: str, claim: str) -> None:
        await self.move(
            interaction,
            lambda ctx, view: Offer(view.seat, _card(ctx, card), _seat(ctx, to), _card(ctx, claim)),
        )

    @command("roach-believe")
    async def believe(self, interaction: discord.Interaction) -> None:
        await self.move(interaction, lambda _, view: Call(view.seat, believe=True))

    @command("roach-doubt")
    async def doubt(self, interaction: discord.Interaction) -> None:
        await self.move(interaction, lambda _, view: Call(view.seat, believe=False))

    @command("roach-peek")
    async def peek(self, interaction: discord.Interaction) -> None:
        await self.move(interaction, lambda _, view: Peek(view.seat))

    @command("roach-pass", to="option-to", claim="option-claim")
    async def pass_on(self, interaction: discord.Interaction, to: str, claim: str) -> None:
        await self.move(interaction, lambda ctx, view: Pass(view.seat, _seat(ctx, to), _card(ctx, claim)))

    @command("roach-forfeit", cards="option-cards")
    async def forfeit(self, interaction: discord.Interaction, cards: str) -> None:
        names = re.split(r"[,+、]", cards)
        await self.move(
            interaction, lambda ctx, view: Forfeit(view.seat, tuple(sorted(_card(ctx, n) for n in names)))
        )

    def confirmation(self, ctx: RenderContext, view: View) -> str:
        if view.phase == "pass" and view.to_move == view.seat:
            return f"{choices.peeked_text(ctx, view)}\n{ctx.words('now-pass')}"
        return super().confirmation(ctx, view)

    @offer.autocomplete("card")
    async def cards(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, choices.card_options)

    @offer.autocomplete("to")
    @pass_on.autocomplete("to")
    async def targets(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, choices.target_options)

    @offer.autocomplete("claim")
    @pass_on.autocomplete("claim")
    async def claims(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, choices.claim_options)

    @forfeit.autocomplete("cards")
    async def payments(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, choices.forfeit_options)

    async def _suggest(
        self,
        interaction: discord.Interaction,
        typed: str,
        options: Callable[[RenderContext, View], list[Json]],
    ) -> Choices:
        parts = [_folded(part) for part in re.split(r"[\s,+、]", typed)]

        def matching(ctx: RenderContext, view: View) -> list[Json]:
            # The phase is also the name of the command that fits it.
            if interaction.command is None or interaction.command.name != view.phase:
                return []
            return [
                one
                for one in options(ctx, view)
                if all(p in _folded(one["label"] + one["value"]) for p in parts)
            ]

        return await self.suggest(interaction, matching)


def _folded(typed: str) -> str:
    """Without case, spaces, hyphens or emoji."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed).casefold())


def _card(ctx: RenderContext, typed: str) -> str:
    """A card or claim, picked or typed. What is unknown is left for the rules to refuse."""
    name = _folded(re.split(r" ×| ·", typed)[0])
    known = (
        card for card in (*KINDS, *CLAIMS) if name in (_folded(card), _folded(word_for(ctx.words, card)))
    )
    return next(known, "")


def _seat(ctx: RenderContext, typed: str) -> Seat:
    name = typed.split(" · ")[0].strip().lstrip("@").casefold()
    for names in ([choices.seat_value(seat) for seat in range(len(ctx.names))], ctx.labels, ctx.names):
        seats = [seat for seat, known in enumerate(names) if known.casefold() == name]
        if len(seats) == 1:
            return seats[0]
    raise IllegalMove("no-such-player")
