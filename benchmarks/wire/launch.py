"""The subprocess: points discord.py at the stand-in, then runs `parlor` or the floor."""

import io
import json
import os
import sys
from pathlib import Path
from typing import Any

import discord
import yarl


def run_floor(sample: Path) -> None:
    """A bare discord.py bot that answers each press with one fixed edit."""
    edit = json.loads(sample.read_text(encoding="utf-8"))
    picture = os.urandom(edit["file_size"])

    class Fixed(discord.ui.LayoutView):
        def to_components(self) -> list[dict[str, Any]]:
            return list(edit["data"]["components"])

    client = discord.Client(intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        files = [discord.File(io.BytesIO(picture), "picture.png")] if picture else []
        await interaction.response.edit_message(view=Fixed(), attachments=files)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    port, *arguments = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.Asset.BASE = f"http://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
    if arguments[0] == "floor":
        run_floor(Path(arguments[1]))
    else:
        from bot.cli import main

        main(arguments, prog_name="parlor")
