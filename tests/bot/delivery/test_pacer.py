import asyncio

from bot.delivery import pacer


async def test_no_window_holds_more_than_its_share_and_tables_go_ahead_of_dms(monkeypatch):
    """On a clock of its own, which moves only when everyone is asleep."""
    loop, sleep, now = asyncio.get_running_loop(), asyncio.sleep, 0.0
    monkeypatch.setattr(loop, "time", lambda: now)
    paced, order = pacer.Pacer(), []

    async def request(kind, take):
        with await take():
            order.append((kind, now))

    requests = [request("dm", paced.for_dm) for _ in range(100)]
    everything = asyncio.gather(*requests, *[request("table", paced.for_table) for _ in range(100)])
    while not everything.done():
        for _ in range(4):
            await sleep(0)
        now += 0.01
    monkeypatch.undo()

    kinds, times = zip(*order, strict=True)
    # Two windows are full of tables. The third has room for the last ten and for DMs at once.
    assert kinds[:130] == ("dm",) * pacer.DM_SHARE + ("table",) * 90
    assert max(time for kind, time in order if kind == "table") <= min(
        time for kind, time in order[40:] if kind == "dm"
    )
    assert all(
        later - earlier >= 1 for earlier, later in zip(times, times[pacer.TABLE_SHARE :], strict=False)
    )


async def test_requests_whose_pictures_were_slow_still_keep_to_the_limit(monkeypatch):
    loop, sleep, now = asyncio.get_running_loop(), asyncio.sleep, 0.0
    monkeypatch.setattr(loop, "time", lambda: now)
    paced, times = pacer.Pacer(), []

    async def request():
        with await paced.for_table() as slot:
            await sleep(max(5 - now, 0))  # every picture is ready at the same moment
            await paced.renew(slot)
            times.append(now)

    everything = asyncio.gather(*[request() for _ in range(90)])
    while not everything.done():
        for _ in range(4):
            await sleep(0)
        now += 0.01
    monkeypatch.undo()

    assert (
        min(later - earlier for earlier, later in zip(times, times[pacer.TABLE_SHARE :], strict=False)) >= 1
    )
