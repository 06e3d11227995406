"""A message as Discord sends it back."""

from collections.abc import Iterable

from benchmarks.wire.places import STAMP, Channel, user_json
from benchmarks.wire.rules import ATTACHMENT
from engine.game import Json


def blank(message_id: int, channel: Channel, author: int, body: Json) -> Json:
    message: Json = {
        "id": str(message_id),
        "channel_id": str(channel.id),
        "author": user_json(author),
        "content": "",
        "components": [],
        "flags": body.get("flags") or 0,
        "type": 0,
        "timestamp": STAMP,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "edited_timestamp": None,
    }
    return message | ({"guild_id": str(channel.guild_id)} if channel.guild_id else {})


def filled(message: Json, body: Json, uploaded: Iterable[Json]) -> Json:
    """The message with what a post or an edit sets, and with the attachments that came with it."""
    attachments = message["attachments"]
    if "attachments" in body:
        listed = {str(one["id"]) for one in body["attachments"] or ()}
        attachments = [one for one in attachments if one["id"] in listed]
    attachments = [*attachments, *uploaded]
    changes: Json = {"attachments": attachments}
    if "content" in body:
        changes["content"] = body["content"] or ""
    if "embeds" in body:
        changes["embeds"] = body["embeds"] or []
    if "components" in body:
        by_url = {ATTACHMENT + one["filename"]: one for one in attachments}
        changes["components"] = [_with_media(one, by_url) for one in body["components"] or ()]
    return message | changes


def _with_media(node: Json, attachments: dict[str, Json]) -> Json:
    """A copy in which each `attachment://` has become what Discord sends back."""
    node = dict(node)
    for key in node.keys() & {"components", "items"}:
        node[key] = [_with_media(child, attachments) for child in node[key]]
    for key in node.keys() & {"accessory", "media", "file"}:
        node[key] = _with_media(node[key], attachments)
    if file := attachments.get(node.get("url", "")):
        node |= {key: file[key] for key in ("url", "proxy_url", "content_type")}
        node["attachment_id"] = file["id"]
    return node
