"""The `hanoi` command. It never imports Qt."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from hanoi_gui import i18n
from hanoi_gui.arguments import Parser, requested_language
from hanoi_gui.core.calls import Routine
from hanoi_gui.core.moments import Frame, Moment
from hanoi_gui.core.plan import solve
from hanoi_gui.core.rules import Puzzle, tower_puzzle
from hanoi_gui.core.timeline import Timeline
from hanoi_gui.errors import InputError
from hanoi_gui.formats.codes import parse_disks, parse_move_number, parse_peg, parse_puzzle
from hanoi_gui.formats.files import read_file, read_stream, write_error
from hanoi_gui.formats.move_text import FORMATS, MoveText
from hanoi_gui.i18n import _
from hanoi_gui.streams import printable_language, repair_streams
from hanoi_gui.wording.play import move_sentence, puzzle_name
from hanoi_gui.wording.quantities import exact
from hanoi_gui.wording.trace import board_text, call_text

_NOT_SOLVED, _WRONG_CALL, _INTERRUPTED = 1, 2, 130


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    repair_streams()
    i18n.set_language(printable_language(requested_language(arguments) or i18n.system_language()))
    try:
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"hanoi: {error}", file=sys.stderr)
        return _WRONG_CALL
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would print a second complaint.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == 22):
            return 0
        print(f"hanoi: {write_error(Path('stdout'), error)}", file=sys.stderr)
        return _WRONG_CALL
    return status


def _parser() -> Parser:
    parser = Parser(prog="hanoi", description=_("The Tower of Hanoi in the terminal."))
    parser.add_version()
    commands = parser.add_subparsers(metavar="COMMAND", required=True, prog="hanoi")
    count = commands.add_parser("count", help=_("print the number of moves"))
    moves = commands.add_parser("moves", help=_("print the moves"))
    at = commands.add_parser("at", help=_("print the board and the call stack after K moves"))
    check = commands.add_parser("check", help=_("judge the moves that a program printed"))
    code_help = _("a number of disks, or a code such as ACC:CAA, 8-4pegs or 5-cyclic")
    for command, run in ((count, _count), (moves, _moves), (at, _at)):
        command.add_argument("puzzle", metavar="PUZZLE", help=code_help)
        command.set_defaults(run=run)
    moves.add_argument(
        "--format", choices=FORMATS, default="sentence", help=_("how to write a move")
    )
    moves.add_argument("--skip", metavar="K", default="0", help=_("leave out the first K moves"))
    moves.add_argument("--limit", metavar="M", help=_("print at most M moves"))
    at.add_argument("count", metavar="K", help=_("a move number, such as 1,000 or 2**64-1"))
    check.add_argument("file", metavar="FILE", nargs="?", help=_("standard input if left out"))
    check.add_argument("--disks", metavar="N", help=_("the number of disks"))
    check.add_argument("--target", metavar="PEG", help=_("the peg where the tower should end"))
    check.add_argument("--puzzle", metavar="CODE", help=code_help)
    check.set_defaults(run=_check)
    for command in (at, check):
        command.add_argument("--json", action="store_true", help=_("print JSON"))
    return parser


def _count(options: Namespace) -> int:
    plan = solve(parse_puzzle(options.puzzle))
    print(plan.length)
    if not plan.proven:
        print(_("This is the best known solution; it is not proven shortest."), file=sys.stderr)
    return 0


def _moves(options: Namespace) -> int:
    plan = solve(parse_puzzle(options.puzzle))
    start = parse_move_number(options.skip, plan.length)
    limit = plan.length if options.limit is None else parse_move_number(options.limit)
    stop = min(start + limit, plan.length)
    text = MoveText(Timeline.of(plan), options.format, start, stop, sys.stdout.encoding)
    sys.stdout.buffer.writelines(text.chunks())
    return 0


def _at(options: Namespace) -> int:
    plan = solve(parse_puzzle(options.puzzle))
    count = parse_move_number(options.count, plan.length)
    position = plan.position_at(count)
    move = next(plan.moves(count - 1)) if count else None
    frames = Moment.after_moves(plan.root, count).frames() if count else []
    if options.json:
        last = move and {"disk": move.disk, "from": move.source, "to": move.target}
        _print_json({"position": position, "move": last, "stack": list(map(_frame_json, frames))})
        return 0
    heading = _("After move {count} of {total}:")
    print(heading.format(count=exact(count), total=exact(plan.length)))
    print(board_text(position, plan.puzzle.rules))
    if move:
        print(_("Last move: {sentence}").format(sentence=move_sentence(move)))
        print(_("Call stack, outermost first:"))
        print("\n".join("  " + call_text(frame.call, named=True) for frame in frames))
    return 0


def _frame_json(frame: Frame) -> dict[str, object]:
    values = frame.values
    always = {name: values.get(name) for name in ("n", "source", "spare", "target")}
    if frame.call.routine is Routine.HANOI:
        return dict(always)
    return {**always, **values, "call": frame.call.routine.value}


def _print_json(document: object) -> None:
    import json

    print(json.dumps(document))


def _check(options: Namespace) -> int:
    # Imported here, since compiling its patterns would slow down the other commands.
    from hanoi_gui.checker import report
    from hanoi_gui.checker.reader import NoMovesError, Reading
    from hanoi_gui.checker.setting import Options
    from hanoi_gui.checker.source import MAX_BYTES, decode
    from hanoi_gui.checker.verdict import Outcome, judge

    disks = None if options.disks is None else parse_disks(options.disks)
    puzzle = None if options.puzzle is None else parse_puzzle(options.puzzle)
    if puzzle is not None:
        _require_agreement(puzzle, disks, options.target)
    try:
        reading = Reading(decode(_read_input(options.file, MAX_BYTES)))
    except NoMovesError:
        puzzle = tower_puzzle(0) if disks == 0 else puzzle
        if puzzle is None or puzzle.start != puzzle.goal:
            raise
        if options.json:
            _print_json(report.summary(Outcome.OPTIMAL, solve(puzzle), 0))
        else:
            print(_("Shortest for {puzzle}").format(puzzle=puzzle_name(puzzle)))
        return 0
    if options.json:
        i18n.set_language("en")
    verdict = judge(reading, Options(disks, options.target, puzzle))
    if options.json:
        _print_json(report.as_json(verdict))
    else:
        print(report.as_text(verdict))
    return 0 if verdict.outcome in (Outcome.OPTIMAL, Outcome.SOLVED) else _NOT_SOLVED


def _require_agreement(puzzle: Puzzle, disks: int | None, target: str | None) -> None:
    wrong_target = target is not None and puzzle.goal.strip(parse_peg(target, puzzle.rules))
    if wrong_target or disks not in (None, puzzle.disks):
        raise InputError(
            _("--puzzle already sets the disks and the goal. Leave out --disks and --target.")
        )


def _read_input(name: str | None, limit: int) -> bytes:
    if name not in (None, "-"):
        return read_file(Path(str(name)), limit)
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        print(_("Paste the moves, then press {keys}.").format(keys=end), file=sys.stderr)
    return read_stream(sys.stdin.buffer, limit)


if __name__ == "__main__":
    sys.exit(main())
