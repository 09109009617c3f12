"""The example to fill in: commented YAML, or the same scenario as one row of a spreadsheet."""

import io
from pathlib import Path

from duress.files.faults import FileError
from duress.files.sheets import sheet_bytes
from duress.files.yaml_file import read_yaml
from duress.suites.pact.scenario import Scenario
from duress.suites.pact.sheet import REQUIRED, column_help, to_row
from duress.suites.pact.sources import YAML_SUFFIXES

EXAMPLE = Path(__file__).parent / "template.yaml"


def template(path: Path) -> bytes:
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES:
        return EXAMPLE.read_bytes()
    if suffix not in (".csv", ".xlsx"):
        raise FileError.at(path, "", "a template's name must end in .yaml, .csv or .xlsx.")
    scenario = read_yaml(EXAMPLE)[0].parse(Scenario)
    row = to_row(scenario)
    return sheet_bytes(path, dict.fromkeys(row, 0), [list(row.values())]) if suffix == ".csv" else _xlsx(scenario)


def _xlsx(scenario: Scenario) -> bytes:
    from openpyxl import Workbook
    from openpyxl.comments import Comment
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "rules", "B2"
    for number, (name, value) in enumerate(to_row(scenario).items(), 1):
        header = sheet.cell(1, number, f"{name} *" if name in REQUIRED else name)
        header.font, header.fill = Font(bold=True), PatternFill("solid", "FDF3DC" if name in REQUIRED else "F1F1EC")
        header.comment = Comment(column_help(name), "duress", height=120, width=300)
        sheet.cell(2, number, value or None).alignment = Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[get_column_letter(number)].width = 50 if len(value) > 100 else 24
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
