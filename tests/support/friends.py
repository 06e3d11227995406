"""People in simcord who share no server with the bot, and reach it through one person's own install."""

from discord import InteractionType
from simcord.backend import serializers
from simcord.results import InteractionResult

from bot.demo.internals import Place, controls_in, nested_options, send_interaction, subcommands
from tests.support.user_installs import StrictUserInstalls


class Friend:
    """Acts in a chat as simcord's members do in a server, so `Club`'s helpers work with `channel=chat`."""

    def __init__(self, env, installs, name):
        self.user, self._env, self._installs = env.create_user(name), env, installs
        self.id, self.name = self.user.id, name

    async def slash(self, chat, name, **options):
        """Raises LookupError for a command that this person does not have there."""
        offered = self._installs.commands(self.id, chat.context)
        command = {path: one for one in offered for path in subcommands(one)}[name]
        kinds = {option["name"]: option["type"] for option in subcommands(command)[name].get("options") or ()}
        people = [value.id for value in options.values() if isinstance(value, Friend)]
        given = [
            {"name": key, "type": kinds[key], "value": str(value.id) if isinstance(value, Friend) else value}
            for key, value in options.items()
        ]
        data = {key: command[key] for key in ("id", "name", "type")}
        data |= {"options": nested_options(command, name, given), "resolved": self._resolved(people)}
        return await self._send(chat.id, InteractionType.application_command, data)

    async def click(self, message, *, custom_id):
        return await self._use(message, custom_id)

    async def select(self, message, values, *, custom_id):
        people = [one.id for one in values if isinstance(one, Friend)]
        return await self._use(
            message, custom_id, values=list(map(str, people or values)), resolved=self._resolved(people)
        )

    def _resolved(self, people):
        return {"users": {str(one): serializers.user_payload(self._env.backend.users[one]) for one in people}}

    async def _use(self, message, custom_id, **chosen):
        stored = self._env.backend.get_message(message.channel_id, message.id)
        assert self.id in self._installs.chats[message.channel_id].people
        assert stored.visible_to(self.id)
        seen = dict(serializers.message_payload(self._env.backend, stored))
        data = {"custom_id": custom_id, "component_type": controls_in(seen["components"])[custom_id]["type"]}
        return await self._send(message.channel_id, InteractionType.component, data | chosen, seen)

    async def _send(self, channel_id, kind, data, message=None):
        record = send_interaction(self._env.backend, Place(self.id, channel_id), kind, data, message)
        await self._env.settle()
        return InteractionResult(self._env, record)


class Friends:
    """Ann has added the app to her account, and Bo and Cy have not. Pass a club to have it know them."""

    def __init__(self, env, club=None):
        self.installs = StrictUserInstalls(env.backend)
        everyone = [Friend(env, self.installs, name) for name in ("Ann", "Bo", "Cy")]
        self.ann, self.bo, self.cy = everyone
        ids = [one.id for one in everyone]
        self.installs.installers.add(self.ann.id)
        self.group_dm, self.dm = self.installs.open_chat(*ids), self.installs.open_chat(*ids[:2])
        self.server = self.installs.open_chat(*ids, in_server=True)
        if club:
            club.people.update(zip(ids, everyone, strict=True))
