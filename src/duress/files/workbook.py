"""The cells of an xlsx workbook as text, with warnings where the file shows a person more than its values say."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from pathlib import Path
from typing import Any

from duress.files.faults import Fault, Faults, FileError
from duress.files.text import read_office_file

_SIGNS = {
    rb'<strike(?! val="(?:0|false)")': "has struck-through text, which is read like any other. Delete it.",
    rb'<mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")': "has cells merged over rows; only the first row gets their text.",
    rb"</f>(?:<v ?/>|<v></v>)?</c>": "has formulas with no saved value, read as blank. Open it and save it again.",
}


def read_workbook(path: Path, faults: Faults) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each visible sheet's name and rows."""
    import openpyxl

    content = read_office_file(path)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(content, read_only=True, data_only=True)
        parts = _xml_parts(content)
        faults.add(*(Fault(str(path), "", _SIGNS[sign], warning=True) for sign in _SIGNS if _holds(parts, sign)))
        if _holds(parts, rb'<(row|col) [^>]*hidden="(1|true)"'):
            faults.add(*_hidden(path, content))
    except Exception as error:  # openpyxl lets its XML and zip libraries' errors through
        raise _damaged(path) from error
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs state a wrong size
            yield sheet.title, _texts(path, sheet.iter_rows())
        else:
            faults.add(Fault(str(path), f"sheet {sheet.title!r}", "is hidden, and is not read.", warning=True))


def _texts(path: Path, rows: Iterator[tuple[Any, ...]]) -> Iterator[list[str]]:
    try:
        yield from (list(map(_cell_text, row)) for row in rows)
    except Exception as error:
        raise _damaged(path) from error


def _xml_parts(content: BytesIO) -> list[bytes]:
    """openpyxl's quick mode sees no formatting, so the XML itself is searched for it."""
    archive = zipfile.ZipFile(content)
    return [archive.read(name) for name in archive.namelist() if name.startswith("xl/") and name.endswith(".xml")]


def _holds(parts: list[bytes], sign: bytes) -> bool:
    return any(re.search(sign, part) for part in parts)


def _hidden(path: Path, content: BytesIO) -> Iterator[Fault]:
    """A filter hides rows too, so they are not taken for withdrawn."""
    import openpyxl

    for sheet in openpyxl.load_workbook(content).worksheets:
        kinds: dict[str, Any] = {"row": sheet.row_dimensions, "column": sheet.column_dimensions}
        for kind, dimensions in kinds.items():
            if names := [str(name) for name, each in dimensions.items() if each.hidden]:
                place = f"sheet {sheet.title!r}, {kind} {', '.join(names[:20])}{' and more' if names[20:] else ''}"
                yield Fault(
                    str(path), place, "is hidden, and is read like any other. Delete what is withdrawn.", warning=True
                )


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _as_shown(value, cell.number_format or "")
    return "" if value is None else str(value).replace("_x000D_", "")


def _as_shown(number: float, code: str) -> str:
    """With the percent sign, currency, unit and leading zeros of its format. No digit is rounded away."""
    first = re.sub(r"\[\$([^-\]]*)[^\]]*\]", r'"\1"', code.split(";")[0])
    tokens = re.findall(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|[#0][#0,.?]*|.', first)
    digits = [token for token in tokens if token[0] in "#0"]
    exact = Decimal(f"{number * 100 ** tokens.count('%'):.15g}")
    if len(digits) != 1:
        return f"{exact:f}"
    whole, _, decimals = digits[0].partition(".")
    places = max(decimals.count("0"), len(f"{exact:f}".partition(".")[2]))
    shown = f"{exact:{',' if ',' in whole else ''}.{places}f}".zfill(whole.count("0") + places + bool(places))
    return "".join(
        shown if each is digits[0] else "" if each[0] in "_*[" else each.strip('"\\') for each in tokens
    ).strip()


def _damaged(path: Path) -> FileError:
    return FileError.at(path, "", "is a damaged workbook. Open it and save it again as .xlsx.")
