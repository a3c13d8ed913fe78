import asyncio

from perceptron_lab.web.server.bell import GROUP, Bell


def test_a_ring_wakes_all_who_wait_a_group_at_a_time():
    async def woken_by_turn():
        bell, counts = Bell(), []
        gone, *waiting = (bell.heard() for _ in range(3 * GROUP))
        gone.cancel()
        bell.ring()
        late = bell.heard()
        for _ in range(4):
            counts.append(sum(each.done() for each in [*waiting, late]))
            await asyncio.sleep(0)
        return counts

    assert asyncio.run(woken_by_turn()) == [GROUP - 1, 2 * GROUP - 1, 3 * GROUP - 1, 3 * GROUP - 1]
