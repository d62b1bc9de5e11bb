"""A whole history in a folder: one small JSON file, and each checked list once beside it."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hanoi_gui.core.history import MAX_GAMES, History
from hanoi_gui.core.move_list import MoveList
from hanoi_gui.core.progress import Progress, part_of
from hanoi_gui.core.timeline import ListStretch
from hanoi_gui.formats import strict_json
from hanoi_gui.formats.files import PARTIAL_SUFFIX, read_file, write_atomically, write_error
from hanoi_gui.formats.saved_game import MAX_FILE_BYTES, game_fields, game_from
from hanoi_gui.formats.strict_json import Document, bad_field, count_field, field

VERSION = 1
INDEX_NAME = "games.json"

_KIND = "hanoi-autosave"
_LIST_SUFFIX = ".list"


class Snapshot(NamedTuple):
    """A history at one instant, sharing nothing that can change: another thread may write it."""

    fields: Document
    lists: dict[str, bytes]


class HistoryFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._list_names: WeakKeyDictionary[MoveList, str] = WeakKeyDictionary()

    def read(self, progress: Progress) -> History:
        """Raises `InputError`."""
        data = read_file(self.path / INDEX_NAME, MAX_FILE_BYTES)
        document = strict_json.load(data, _KIND, VERSION)
        entries = field(document, "games", list)
        if not 1 <= len(entries) <= MAX_GAMES:
            raise bad_field("games")
        games = []
        for index, entry in enumerate(entries):
            stage = part_of(progress, index / len(entries), (index + 1) / len(entries))
            games.append(game_from(entry, self._read_list, stage))
            for first in games[-1].timeline.stretches[:1]:
                if isinstance(first, ListStretch):
                    self._list_names[first.moves] = entry["timeline"][0]["list"]
        return History(games, count_field(document, "current", len(games) - 1))

    def snapshot(self, history: History) -> Snapshot:
        lists = {}

        def name_of(moves: MoveList) -> str:
            name = self._list_names.setdefault(moves, os.urandom(8).hex())
            lists[name] = moves.pairs
            return name

        games = [game_fields(game, name_of) for game in history.games]
        return Snapshot({"current": history.index, "games": games}, lists)

    def write(self, snapshot: Snapshot) -> None:
        """Lists first and tidying last, so that a kill at any point leaves a whole history."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            present = list(self.path.iterdir())
        except OSError as error:
            raise write_error(self.path, error) from error
        for name, pairs in snapshot.lists.items():
            if self._list_path(name) not in present:
                write_atomically(self._list_path(name), [zlib.compress(pairs)])
        index = strict_json.dump(_KIND, VERSION, snapshot.fields)
        write_atomically(self.path / INDEX_NAME, [index])
        for path in present:
            if path.suffix in (_LIST_SUFFIX, PARTIAL_SUFFIX) and path.stem not in snapshot.lists:
                with suppress(OSError):
                    path.unlink()

    def _list_path(self, name: str) -> Path:
        return self.path / (name + _LIST_SUFFIX)

    def _read_list(self, name: str) -> bytes:
        if not (name.isascii() and name.isalnum()):
            raise bad_field("list")
        return read_file(self._list_path(name), MAX_FILE_BYTES)
