from hashlib import sha256


def fingerprint(game):
    """The game's length and cursor, and a digest of its positions at 2,001 even places."""
    length = game.timeline.length
    positions = " ".join(game.timeline.position_at(length * step // 2000) for step in range(2001))
    return [str(length), str(game.cursor), sha256(positions.encode()).hexdigest()[:20]]
