"""The stand-in's rules for what a message may hold, and for edits that arrive late."""

import asyncio

import discord
import pytest
from discord import ui

from tests.benchmarks.standin.conftest import PNG, pictured, texts, upload, view


@pytest.mark.parametrize("code", [400001, 20009])
async def test_a_refused_upload_leaves_the_interaction_open_for_text(wire, code):
    wire.world.refuse_uploads = code
    interaction = await wire.command()

    with wire.refused(code):
        await interaction.response.send_message(view=pictured(), file=upload())
    await interaction.response.send_message(view=view("text"))
    assert texts(wire.channel.tables()) == ["text"]


async def test_an_attachment_must_be_uploaded_or_listed(wire):
    with wire.refused(50035, "a.png"):
        await wire.at(wire.channel).send(view=pictured(), file=upload("b.png"))
    message = await wire.at(wire.channel).send(view=pictured(), file=upload())
    (attachment,) = message.attachments
    media = message.components[2].items[0].media
    assert (media.attachment_id, media.url, attachment.size) == (attachment.id, attachment.url, len(PNG))

    partial = wire.at(wire.channel).get_partial_message(message.id)
    with wire.refused(50035, "a.png"):
        await partial.edit(view=pictured())
    assert (await partial.edit(view=pictured(), attachments=[attachment])).attachments == [attachment]
    replaced = await partial.edit(
        view=view("x", ui.File("attachment://b.json")), attachments=[upload("b.json")]
    )
    assert [one.filename for one in replaced.attachments] == ["b.json"]
    with wire.refused(50035, "neither kept"):
        await partial.edit(view=pictured(), attachments=[attachment])


def raw(*components):
    """Past discord.py's own checks."""

    class Raw(ui.LayoutView):
        def to_components(self):
            return list(components)

    return Raw().add_item(ui.TextDisplay("sets the flag"))


def text(length):
    return {"type": 10, "content": "x" * length}


def buttons(*ids):
    return {"type": 1, "components": [{"type": 2, "style": 1, "label": "x", "custom_id": one} for one in ids]}


@pytest.mark.parametrize(
    ("fits", "breaks", "reason"),
    [
        ([text(1)] * 38 + [buttons("a")], [text(1)] * 38 + [buttons("a", "b")], "40 components"),
        ([text(2000), text(2000)], [text(2000), text(2001)], "4000 characters"),
        ([buttons("a"), buttons("b")], [buttons("a"), buttons("a")], "unique"),
        ([buttons("a" * 100)], [buttons("a" * 101)], "at most 100"),
        ([buttons(*"abcde")], [buttons(*"abcdef")], "1 to 5"),
    ],
)
async def test_the_limits_of_components(wire, fits, breaks, reason):
    message = await wire.at(wire.channel).send(view=raw(*fits))

    with wire.refused(50035, reason):
        await wire.at(wire.channel).send(view=raw(*breaks))
    with wire.refused(50035, reason):
        await message.edit(view=raw(*breaks))


async def test_content_never_goes_with_the_v2_flag(wire):
    new, old = await wire.at(wire.channel).send(view=view()), await wire.at(wire.channel).send("plain")

    with wire.refused(50035, "no content"):
        await new.edit(content="plain", view=None)
    with wire.refused(50035, "no content"):
        await old.edit(view=view())
    assert (await old.edit(content=None, view=view())).flags.components_v2


@pytest.mark.parametrize("status", [503, None])
async def test_an_edit_can_be_carried_out_after_a_later_one(wire, status):
    interaction = await wire.command()
    answer = await interaction.response.send_message(view=view())
    message = wire.at(wire.channel).get_partial_message(answer.message_id)
    late = wire.standin.hold_next_edit(status)

    editing = asyncio.create_task(message.edit(view=view("old")))
    await late.caught.wait()
    if status is None:
        editing.cancel()
    with pytest.raises(discord.DiscordServerError if status else asyncio.CancelledError):
        await editing
    await message.edit(view=view("new"))
    assert texts(wire.channel.tables()) == ["new"]
    late.apply()
    assert texts(wire.channel.tables()) == ["old"]


async def test_the_stand_in_serves_the_application_and_its_emoji(wire):
    assert "bot" in wire.client.application.guild_integration_config.oauth2_install_params.scopes
    wire.world.application |= {"integration_types_config": {"1": {}}, "bot_require_code_grant": True}
    application = await wire.client.application_info()
    assert (application.guild_integration_config, application.bot_require_code_grant) == (None, True)

    emoji = await wire.client.create_application_emoji(name="royal_rat", image=PNG)
    with wire.refused(50035, "unique"):
        await wire.client.create_application_emoji(name="royal_rat", image=PNG)
    assert await wire.client.fetch_application_emojis() == [emoji]
    await (await wire.client.fetch_application_emoji(emoji.id)).delete()
    assert await wire.client.fetch_application_emojis() == []


async def test_a_required_list_needs_a_least_of_one(wire):
    def with_list(**details):
        options = [discord.SelectOption(label="rat")]
        return view("x", ui.ActionRow(ui.Select(options=options, min_values=0, **details)))

    await wire.at(wire.channel).send(view=with_list(required=False))
    with wire.refused(50035, "min_values"):
        await wire.at(wire.channel).send(view=with_list())
