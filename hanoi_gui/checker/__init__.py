"""Reads a program's printed moves, whatever their wording, and judges them. No Qt.

source    bytes to lines of text
fields    a line to its fields: numbers, and words that may be pegs
patterns  which fields of a line form moves
inference the pattern that suits the whole text best
columns   which numbers are disks, and which count the steps
scan      that pattern applied to every line
titles    lines that name two pegs without being moves
pegs      which name means which peg
reader    all of the above, as one `Reading`
setting   which puzzle the list is about
verdict   the replay; `slips` finds the likely cause and `report` puts it in words
"""
