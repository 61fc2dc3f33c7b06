"""A plain search for walking distances, and rough ground to try it on."""

from fractions import Fraction
from heapq import heappop, heappush
from itertools import product

from extratores.rules.relief import Obstacle, Relief


def rough_relief(random, width, height):
    """Land at 150 over a sea at 140, with cliffs, fords, deep water and obstacles."""
    heights = [[150] * width for _ in range(height)]
    for _ in range(random.randint(2, 6)):
        x, y = random.randrange(width), random.randrange(height)
        level = random.choice([182, 183, 250, 120, 40, 39])
        for row in heights[y : y + random.randint(1, 8)]:
            row[x : x + 4] = [level] * len(row[x : x + 4])
    obstacles = random.choices(list(Obstacle), [100, 1, 1, 2], k=width * height)
    return Relief(width, height, 140, b"".join(map(bytes, heights)), bytes(obstacles))


def can_cross(ground, x, y):
    if not (0 <= x < ground.width and 0 <= y < ground.height):
        return False
    if not (relief := ground.relief):
        return True
    corners = [
        relief.heights[min(row, ground.height - 1) * ground.width + min(column, ground.width - 1)]
        for column, row in product((x, x + 1), (y, y + 1))
    ]
    return (
        max(corners) - min(corners) <= 32
        and relief.sea_level - min(corners) <= 100
        and relief.obstacles[y * ground.width + x] not in (Obstacle.VOID, Obstacle.PERMANENT)
    )


def reference_walks(ground, source):
    """Cells to walk to each (x, y) that can be reached."""
    found, queue = {}, [(0, source)]
    while queue:
        tenths, (x, y) = heappop(queue)
        if (x, y) not in found:
            found[x, y] = Fraction(tenths, 10)
            for across, down in product((-1, 0, 1), repeat=2):
                if (cell := (x + across, y + down)) not in found and can_cross(ground, *cell):
                    heappush(queue, (tenths + (14 if across and down else 10), cell))
    return found
