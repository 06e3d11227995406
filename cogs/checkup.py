"""/checkup, with which the application's owner proves a new set-up."""

import logging

from bot.delivery.checkup import Checkup, facts_of
from bot.delivery.failures import RequestFailed, raising_request_failed
from bot.delivery.reply import Reply
from bot.model.errors import Refusal
from bot.views import checkup as views
from cogs.base import BaseCog, Press, command, handles

log = logging.getLogger(__name__)


class OwnersCheckup(BaseCog):
    _under_way = False  # so that a double tap opens two threads, not four

    @command("checkup")
    async def checkup(self, reply: Reply) -> None:
        await self._require_owner(reply)
        await reply.privately(views.first_page(reply.words))

    @handles("checkup")
    async def run(self, press: Press) -> None:
        reply = press.reply
        await self._require_owner(reply)
        if self._under_way:
            raise Refusal("checkup-under-way")
        checkup, self._under_way = Checkup(reply, self.parlor.sender, self.parlor.renderer), True
        try:
            findings = await checkup.run()
        finally:
            self._under_way = False
        report = views.report(
            reply.words, facts_of(self.bot.application, self.parlor.backups.age()), findings
        )
        if any(one.verdict == "FAIL" for one in findings):
            log.warning("/checkup found faults:\n%s", report.content)  # the report may be unable to arrive
        await reply.privately(report)
        await checkup.remove_panel()

    async def _require_owner(self, reply: Reply) -> None:
        """Of a team, its admins and developers count. discord.py asks Discord once, and remembers."""
        try:
            with raising_request_failed():
                is_owner = await self.bot.is_owner(reply.interaction.user)
        except RequestFailed:
            raise Refusal("checkup-remedy-later") from None
        if not is_owner:
            raise Refusal("checkup-owner-only")
