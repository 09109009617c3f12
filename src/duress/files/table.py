"""CSV and xlsx sheets with one record a row, under a header that may stand below a title."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from duress.files.faults import Fault, Faults, FileError, choose_from
from duress.files.text import MOST_BYTES, SPLIT, read_text
from duress.files.workbook import read_workbook

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
MOST_ROWS, MOST_COLUMNS = 50_000, 200
ROWS_IN_EXCEL = 2**20
HEADER_WITHIN = 50
PLACEHOLDERS = ("", "-", "--", "\N{EN DASH}", "\N{EM DASH}", "?", "n/a", "na", "none", "null", "tbc", "tbd")
"""What people type for a blank."""
_FORMULA_ERROR = re.compile(r"#(REF!|VALUE!|NAME\?|DIV/0!|N/A|NUM!|NULL!|SPILL!)")
Grid = list[list[str]]


@dataclass(frozen=True)
class Row:
    place: str
    cells: dict[str, str]
    """The cells that are not blank, by column name."""
    places: dict[str, str]
    """Where each column meets this row."""


def read_rows(path: Path, columns: Collection[str], required: Collection[str], faults: Faults) -> list[Row]:
    """The rows of every sheet that has the `required` columns. What else is there gets a warning."""
    is_csv = path.suffix.lower() != ".xlsx"
    found = [("", csv_lines(path, columns))] if is_csv else read_workbook(path, faults)
    grids = {name: list(_within_limits(path, lines)) for name, lines in found}
    rows: list[Row] = []
    faults_before = len(faults.errors)
    for name, grid in grids.items():
        prefix = f"sheet {name!r}, " if len(grids) > 1 else ""
        matches = [_matches(line, columns) for line in grid[:HEADER_WITHIN]]
        at = matches.index(max(matches)) if matches else 0
        # A sheet of notes may happen to hold a column's name or two.
        if matches and _matches(grid[at], required) > 1:
            rows += _Sheet(str(path), prefix, grid, at, is_csv, faults).rows(columns, required)
        elif prefix and any(map(any, grid)):
            faults.add(
                Fault(str(path), f"sheet {name!r}", "has no header that is known, and is not read.", warning=True)
            )
    if not rows and len(faults.errors) == faults_before:
        raise FileError.at(path, "", f"has no filled row under a header that names: {', '.join(required)}.")
    return rows


def column_name(header: str) -> str:
    """`Risk minimize *` and `RISK_MINIMIZE` name one column."""
    return "_".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).casefold()))


@dataclass(frozen=True)
class _Sheet:
    file: str
    prefix: str
    grid: Grid
    header_at: int
    is_csv: bool
    faults: Faults

    def rows(self, columns: Collection[str], required: Collection[str]) -> Iterator[Row]:
        known, header = self.header(columns, required), self.grid[self.header_at]
        for number, line in enumerate(self.grid[self.header_at + 1 :], self.header_at + 2):
            texts = {name: line[index] for name, index in known.items() if index < len(line) and line[index]}
            if not any(line) or all(column_name(texts.get(name, "")) == name for name in known):
                continue  # empty, or a header repeated after pasting two exports together
            places = {name: self.cell(index, number) for name, index in known.items()}
            if self.is_csv and len(line) > len(header):
                problem = "has more cells than the header. Put quotes around any cell that holds the separator."
                self.faults.add(Fault(self.file, f"{self.prefix}row {number}", problem))
            elif broken := [name for name, text in texts.items() if _FORMULA_ERROR.fullmatch(text)]:
                self.faults.add(Fault(self.file, places[broken[0]], "holds a formula's error. Mend the formula."))
            elif cells := {n: t for n, t in texts.items() if n in required or t.casefold() not in PLACEHOLDERS}:
                yield Row(f"{self.prefix}row {number}", cells, places)

    def header(self, columns: Collection[str], required: Collection[str]) -> dict[str, int]:
        known: dict[str, int] = {}
        names = dict(enumerate(map(column_name, self.grid[self.header_at])))
        filled = {index for line in self.grid[self.header_at :] for index, cell in enumerate(line) if cell}
        for index in sorted(filled):
            name, place = names.get(index, ""), self.cell(index, self.header_at + 1)
            if name in known:
                raise FileError.at(self.file, place, f"the column `{name}` stands twice. Keep one.")
            if name in columns:
                known[name] = index
            else:
                remedy = choose_from(name, columns) if name else "Give it a header."
                self.faults.add(Fault(self.file, place, f"the column `{name}` is not read. {remedy}", warning=True))
        if missing := [name for name in required if name not in known]:
            place = f"{self.prefix}row {self.header_at + 1}"
            raise FileError.at(self.file, place, f"add the columns: {', '.join(missing)}.")
        return known

    def cell(self, index: int, number: int) -> str:
        letters = (chr(ord("A") + index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
        return f"{self.prefix}cell {letters}{number}"


def _matches(line: Sequence[str], columns: Collection[str]) -> int:
    return len({column_name(cell) for cell in line if len(cell) < 100} & set(columns))


def csv_lines(path: Path, columns: Collection[str], most: int = MOST_BYTES, remedy: str = SPLIT) -> Iterator[list[str]]:
    text = read_text(path, most, remedy)
    top = [line.replace('"', "") for line in text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]]
    # Prose is full of commas, so the separator is the one that best splits the header, not the commonest.
    separator = max(",;\t|", key=lambda mark: max(_matches(line.split(mark), columns) for line in top))
    done = 0
    try:
        for line in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            yield line
            done += 1
    except csv.Error as error:
        problem = f"cannot be split into cells ({error}). Close each quote, and double any quote inside a cell."
        raise FileError.at(path, f"row {done + 1}", problem) from None


def _within_limits(path: Path, lines: Iterable[list[str]]) -> Iterator[list[str]]:
    """Empty rows and columns may run past the limits, as they do when a whole sheet has been formatted."""
    for number, line in enumerate(lines, 1):
        if any(line[MOST_COLUMNS if number <= MOST_ROWS else 0 :]) or number > ROWS_IN_EXCEL:
            raise FileError.at(path, "", f"has more than {MOST_ROWS:,} rows or {MOST_COLUMNS} columns. Split it.")
        if number <= MOST_ROWS:
            yield list(map(_tidy, line[:MOST_COLUMNS]))


def _tidy(cell: str) -> str:
    return cell.replace("\r\n", "\n").replace("\N{NO-BREAK SPACE}", " ").strip().strip("\N{ZERO WIDTH SPACE}\ufeff")
