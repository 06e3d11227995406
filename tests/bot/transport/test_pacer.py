import asyncio

from bot.transport import pacer


async def test_no_window_holds_more_than_its_share_and_tables_go_ahead_of_dms(monkeypatch):
    monkeypatch.setattr(pacer, "WINDOW", 0.05)
    paced, loop, order = pacer.Pacer(), asyncio.get_running_loop(), []

    async def request(kind, take):
        slot = await take()
        order.append((kind, loop.time()))
        slot.finish()

    dms = [request("dm", paced.for_dm) for _ in range(100)]
    await asyncio.gather(*dms, *[request("table", paced.for_table) for _ in range(100)])

    kinds, times = zip(*order, strict=True)
    last_table = max(index for index, kind in enumerate(kinds) if kind == "table")
    assert (
        kinds[:last_table].count("dm") < 2 * pacer.DM_SHARE < 100
    )  # those that went early had room to spare
    assert all(
        later - earlier >= 0.05 for earlier, later in zip(times, times[pacer.TABLE_SHARE :], strict=False)
    )
