"""The puzzle written a second time, sharing no code with the product, to test it against."""

from collections import deque
from itertools import product


def allowed(variant, source, target):
    routes = {"cyclic": ("AB", "BC", "CA"), "adjacent": ("AB", "BA", "BC", "CB")}
    return source + target in routes[variant] if variant in routes else source != target


def neighbours(position, pegs, variant):
    covered = set()
    for index in reversed(range(len(position))):
        source = position[index]
        if source not in covered:
            for target in pegs:
                if target not in covered and allowed(variant, source, target):
                    yield position[:index] + target + position[index + 1 :]
        covered.add(source)


def distances_from(start, pegs="ABC", variant="classic"):
    distances = {start: 0}
    queue = deque([start])
    while queue:
        position = queue.popleft()
        for following in neighbours(position, pegs, variant):
            if following not in distances:
                distances[following] = distances[position] + 1
                queue.append(following)
    return distances


def all_positions(disks, pegs="ABC"):
    return ["".join(places) for places in product(pegs, repeat=disks)]


def random_position(rng, disks, pegs="ABC"):
    return "".join(rng.choices(pegs, k=disks))


def replay(puzzle, moves):
    """The position after `moves`, each of which must be legal."""
    position = puzzle.start
    for disk, source, target in moves:
        index = len(position) - disk
        assert position[index] == source
        assert target in puzzle.rules.pegs
        assert allowed(puzzle.rules.variant.value, source, target)
        assert not {source, target} & set(position[index + 1 :])
        position = position[:index] + target + position[index + 1 :]
    return position


def textbook(n, source="A", spare="B", target="C"):
    if n:
        yield from textbook(n - 1, source, target, spare)
        yield n, source, target
        yield from textbook(n - 1, spare, source, target)


def textbook_position(disks, count):
    """Where `count` moves leave the disks, from the closed form for each disk's circling."""
    return "".join(
        ("ACB" if (disks - disk) % 2 == 0 else "ABC")[((count >> disk - 1) + 1) // 2 % 3]
        for disk in range(disks, 0, -1)
    )
