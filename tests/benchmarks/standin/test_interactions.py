"""The stand-in's rules for answers, deferrals and tokens."""

import discord
import pytest
from discord import ui

from tests.benchmarks.standin.conftest import ANN, BO, texts, view


def form():
    return ui.Modal(title="Pass", custom_id="form").add_item(ui.TextInput(label="Claim"))


async def test_a_token_edits_fetches_and_deletes_its_own_messages_until_it_expires(wire):
    interaction = await wire.command()
    answer = await interaction.response.send_message(view=view("first"))
    followup = await interaction.followup.send(view=view("second"), wait=True)
    other = await wire.at(wire.channel).send("third")
    webhook = wire.webhook(interaction)

    await webhook.edit_message("@original", view=view("one"))
    await webhook.edit_message(followup.id, view=view("two"))
    assert texts(wire.channel.messages.values()) == ["one", "two", "third"]
    assert (await webhook.fetch_message("@original")).id == answer.message_id == answer.resource.id
    with wire.refused(10008):
        await webhook.delete_message(other.id)
    await webhook.delete_message(followup.id)
    await interaction.delete_original_response()
    await wire.at(wire.channel).get_partial_message(other.id).delete()
    assert wire.channel.messages == {}
    wire.world.expire(wire.world.interactions[interaction.token])
    with wire.refused(50027):
        await interaction.followup.send("late")


async def test_an_ephemeral_message_has_one_viewer_and_only_tokens_reach_it(wire):
    answer = await (await wire.command()).response.send_message(view=view("hand"), ephemeral=True)
    (panel,) = wire.channel.private_to(ANN)

    assert (answer.is_ephemeral(), wire.channel.messages, wire.channel.private_to(BO)) == (True, {}, [])
    with pytest.raises(LookupError):
        wire.world.press(panel, BO, "go")
    with wire.refused(10008):
        await wire.at(wire.channel).get_partial_message(answer.message_id).edit(view=view())
    press = await wire.press(panel)
    await press.response.edit_message(view=view("card"))
    assert (press.message.flags.ephemeral, texts(wire.channel.private_to(ANN))) == (True, ["card"])
    await press.delete_original_response()
    assert wire.channel.private_to(ANN) == []


async def test_a_command_carries_its_options_permissions_and_locale(wire):
    wire.world.command(
        wire.channel, BO, "roach offer", {"card": "rat"}, permissions=discord.Permissions(2048), locale="ja"
    )
    interaction = await wire.event("interaction")

    assert (interaction.user.id, interaction.permissions.value) == (BO, 2048)
    assert (interaction.locale.value, interaction.guild_locale.value) == ("ja", "en-US")
    assert interaction.data["options"][0]["options"] == [{"name": "card", "type": 3, "value": "rat"}]


async def test_a_v2_follow_up_does_not_fill_in_a_deferral(wire):
    interaction = await wire.command()
    assert (await interaction.response.defer(ephemeral=True)).is_thinking()

    await interaction.followup.send(view=view("beside"), ephemeral=True)
    assert (await wire.webhook(interaction).fetch_message("@original")).flags.loading
    assert wire.standin.counts["invalid"] == 1
    assert not (await interaction.edit_original_response(view=view("filled"))).flags.loading
    assert texts(wire.channel.private_to(ANN)) == ["filled", "beside"]


async def test_a_public_deferral_publishes_a_private_follow_up(wire):
    interaction = await wire.command()
    await interaction.response.defer()
    await interaction.followup.send("a rat", ephemeral=True)

    assert texts(wire.channel.messages.values()) == ["a rat"]


async def test_a_form_is_only_ever_a_first_answer(wire):
    await (await wire.command()).response.send_modal(form())
    deferred = await wire.command()
    await deferred.response.defer()

    with wire.refused(40060):
        await discord.InteractionResponse(deferred).send_modal(form())
    wire.world.interact(wire.channel, ANN, 5, {"custom_id": "other", "components": []}, None)
    submitted = await wire.event("interaction")
    with wire.refused(50035, "cannot answer a form"):
        await submitted.response.send_modal(form())
