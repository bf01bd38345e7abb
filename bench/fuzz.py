"""Fuzzes a parser: `pip install atheris`, then `python -m bench.fuzz record -max_total_time=40`.

A parser may accept its input or raise ValueError with a short line. What it accepts must come back the same
when written and read again. Further options go to libFuzzer, which saves a failing input as crash-*.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["game"]):
    from game.app.dispatch import App
    from game.app.referee import is_dead
    from game.engine import Move, Position
    from game.engine.link import link_fields, read_result, result_link, write_link
    from game.engine.reading import read_game, read_position
    from game.engine.record import write_record
    from game.engine.steps import finished
    from game.player.player import Player
    from game.player.record.backup import carry_out, planning, reading_backup, take_backup, write_backup
    from game.player.storage import MemoryStorage
    from game.table import commands as do
    from game.table.commands import Do

T = TypeVar("T")

SAMPLES = Path(__file__).parents[1] / "tests/player/samples"
SAVED: dict[str, str] = json.loads((SAMPLES / "storage-v1.json").read_text())
WORDS = [
    "Profile:",
    "Deal:",
    "Moves:",
    "churchill/1",
    "#deal=",
    "&moves=",
    "&profile=",
    "deal",
    "10-F",
    "%2C",
]
WORDS += ["null", "true", "1e999", "NaN", "[]", "{}", "-1", "daily:2027-02-31", "campaign:999", "left", "won"]


class Refused(Exception):
    pass


def move(data: bytes) -> None:
    parsed = read(lambda: Move.parse(data.decode(errors="replace")))
    assert Move.parse(str(parsed)) == parsed
    read(lambda: Position.deal(1).play(parsed))


def game(data: bytes) -> None:
    history = read(lambda: read_game(data))
    assert read_game(write_record(history)) == read_game(write_link(history)) == history


def link(data: bytes) -> None:
    result = read(lambda: read_result(link_fields(data.decode(errors="replace"))))
    game(data)
    if result:
        assert read_result(link_fields(result_link(read_game(data), result))) == result


def position(data: bytes) -> None:
    parsed = read(lambda: read_position(data))
    assert Position.from_dict(parsed.to_dict()) == parsed
    for legal in parsed.legal_moves():
        parsed.play(legal)


def save(data: bytes) -> None:
    """The first byte picks a key and the rest is its value. No value at all may raise."""
    key = sorted(SAVED)[sum(data[:1]) % len(SAVED)]
    player = Player(MemoryStorage(SAVED | {key: data[1:].decode(errors="replace")}), is_dead)
    take_backup(player)
    if not player.notices():
        use(player)


def backup(data: bytes) -> None:
    parsed = read(lambda: finished(reading_backup(data, is_dead)))
    player = Player(MemoryStorage(SAVED), is_dead)
    carry_out(player, finished(planning(player, parsed)))
    assert not finished(planning(player, parsed))
    use(player)


def use(player: Player) -> None:
    app = App(player)
    for command in (Do.RECORD, do.PastGames(0), Do.NEW_GAME):
        panel = app.dispatch(command).panel
        assert panel and not panel.error
    app.dispatch(Do.RESTART)
    finished(reading_backup(write_backup(take_backup(player)), is_dead))


def read(parse: Callable[[], T]) -> T:
    try:
        return parse()
    except ValueError as error:
        assert str(error).isprintable() and len(str(error)) < 250, error
        raise Refused from None


def seeds() -> dict[str, tuple[Callable[[bytes], None], list[str]]]:
    record = "Profile: churchill/1\nDeal: 1\nMoves: 2-F 4-3 deal\n"
    results = ["#ms617&won=182m754s", "#deal=617&lost=60m9s12h&play=helped&daily=2027-01-01?fbclid=x"]
    return {
        "move": (move, ["3-7", "10-F", "D-F", "deal"]),
        "record": (game, [record, f"Hello,\n{record}\nBye", "#11,982", "12345-67890-12345"]),
        "link": (link, [write_link(read_game(record), "https://example.org/"), *results]),
        "save": (save, [chr(index) + SAVED[key] for index, key in enumerate(sorted(SAVED))]),
        "backup": (backup, [(SAMPLES / f"backup-v{n}.json").read_text() for n in (1, 3)]),
        "position": (position, [json.dumps(Position.deal(1).to_dict())]),
    }


def main() -> None:
    if sys.argv[1:2] == [] or sys.argv[1] not in seeds():
        sys.exit(f"usage: python -m bench.fuzz {{{','.join(seeds())}}} [libFuzzer options]")
    parser, examples = seeds()[sys.argv[1]]

    def run(data: bytes) -> None:
        with suppress(Refused):
            parser(data)

    # libFuzzer ends the process itself, so this folder is left for the system to clear.
    corpus = Path(tempfile.mkdtemp(prefix="churchill-fuzz-"))
    for number, example in enumerate(examples):
        (corpus / str(number)).write_text(example)
    (corpus / "words").write_text("".join(f'"{word}"\n' for word in WORDS))
    options = [f"-dict={corpus / 'words'}", "-timeout=5", "-keep_seed=1", "-len_control=0", "-max_len=2000"]
    atheris.Setup([sys.argv[0], str(corpus), *options, *sys.argv[2:]], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
