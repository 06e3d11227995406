"""The stand-in's gateway: hello, identify, heartbeat and resume."""

import asyncio
import json

from aiohttp import WSMsgType, web

from benchmarks.wire.places import BOT_ID, user_json
from benchmarks.wire.world import World


class Gateway:
    def __init__(self, world: World) -> None:
        self.url = ""
        self.shards_identified: list[list[int]] = []
        self._world = world

    def ask_to_reconnect(self) -> None:
        """Events pile up until the bot resumes."""
        world = self._world
        if world.send:
            world.send(json.dumps({"op": 7, "d": None}))
            world.send = None

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, world = web.WebSocketResponse(compress=False), self._world
        await socket.prepare(request)
        outbox: asyncio.Queue[str] = asyncio.Queue()
        send = outbox.put_nowait

        async def pump() -> None:
            while True:
                await socket.send_str(await outbox.get())

        pumping = asyncio.create_task(pump())
        send(json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                packet = json.loads(frame.data if frame.type is WSMsgType.TEXT else '{"op": null}')
                if packet["op"] == 1:
                    send(json.dumps({"op": 11, "d": None}))
                elif packet["op"] == 2:
                    self.shards_identified.append(packet["d"].get("shard"))
                    world.send = send
                    self._greet()
                elif packet["op"] == 6:
                    for sequence, missed in world.recent:
                        if sequence > packet["d"]["seq"]:
                            send(missed)
                    world.send = send
                    world.emit("RESUMED", {})
        finally:
            pumping.cancel()
            await asyncio.gather(pumping, return_exceptions=True)
            if world.send is send:
                world.send = None
        return socket

    def _greet(self) -> None:
        world = self._world
        world.recent.clear()
        guild_ids = [server.id for server in world.servers.values() if server.has_bot]
        ready = {
            "user": user_json(BOT_ID),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
            "session_id": "session",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(BOT_ID), "flags": 0},
        }
        world.emit("READY", ready)
        for guild_id in guild_ids:
            world.emit("GUILD_CREATE", world.guild_json(guild_id) | {"unavailable": False})
        world.connected.set()
