"""Moments by the wall clock, in milliseconds since 1970. Any device's clock may have been wrong."""

MS_A_DAY = 86_400_000


def believed(moment: int, now: int) -> int:
    """A moment that is still to come says nothing, so it counts as the earliest of all."""
    return moment if moment <= now + MS_A_DAY else 0


def next_moment(last: int, now: int) -> int:
    return last + 1 if now <= 0 else max(now, believed(last, now) + 1)


def local_ms(moment: int, zone: int) -> int:
    """`zone` is in minutes ahead of UTC."""
    return moment + zone * 60_000
