"""A Polis export (compdemocracy.org/polis): who voted how on which comment, by opinion group."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from duress.files.faults import Fault, Faults, FileError
from duress.files.table import column_name, csv_lines, read_rows
from duress.files.text import MEGABYTE, files_below

COMMENTS, SUMMARY = "comments.csv", "summary.csv"
VOTES = ("participants-votes.csv", "participant-votes.csv")
COMMENT_COLUMNS = (
    *("comment_id", "comment_body", "moderated", "timestamp", "datetime", "author_id", "agrees", "disagrees"),
    *("importance", "is_meta", "is_seed"),
)
REJECTED = "-1"
VOTER_COLUMNS = ("participant", "group_id")
MOST_VOTE_BYTES = 500 * MEGABYTE
TOO_MANY_VOTES = "Delete the columns of the comments with the fewest votes, which no briefing would use."
BALLOTS = {"1": 1, "1.0": 1, "+1": 1, "0": 0, "0.0": 0, "-1": -1, "-1.0": -1}
NO_VALUE = ("", "na", "nan", "null", "none", "n/a", "#n/a")


@dataclass(frozen=True)
class Votes:
    agreed: int
    voted: int
    """Passes count as votes, as they do in Polis."""

    @property
    def support(self) -> float:
        """Drawn toward a half, so that three votes of three do not outrank ninety of a hundred."""
        return (self.agreed + 1) / (self.voted + 2)

    @property
    def rate(self) -> float:
        return self.agreed / self.voted

    def __str__(self) -> str:
        return f"{self.agreed} of {self.voted} ({self.rate:.0%})"


@dataclass(frozen=True)
class Consultation:
    topic: str
    description: str
    comments: dict[str, str]
    sizes: dict[str, int]
    """By group id, largest first."""
    ungrouped: int
    tallies: dict[str, dict[str, Votes]]
    """By group, then by comment."""


def find_exports(root: Path) -> list[Path]:
    """The folders that hold an export, or a part of one."""
    files = [root] if root.is_file() else files_below(root) if root.is_dir() else []
    ours = [file for file in files if file.name.lower().endswith((COMMENTS, *VOTES)) and file.name[0] not in ".~"]
    return sorted({file.parent for file in ours})


def read_consultation(folder: Path, faults: Faults) -> Consultation:
    comments, votes = _comments(_file(folder, COMMENTS), faults), _file(folder, *VOTES)
    sizes: Counter[str] = Counter()
    counts: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
    for group, ballots in _participants(votes):
        sizes[group] += 1
        counts[group].update((comment, ballot == 1) for comment, ballot in ballots.items())
    ungrouped = sizes.pop("", 0)
    if sizes:
        _check_votes_cover(comments, {name for each in counts.values() for name, _ in each}, votes, faults)
    if len(sizes) < 2:
        problem = (
            f"has {'one opinion group' if sizes else 'no opinion groups'}, and fewer than two leave no dissent to keep."
        )
        raise FileError.at(votes, "", f"{problem} Export it again once more people have voted.")
    tallies = {
        group: {name: Votes(each[name, True], each[name, True] + each[name, False]) for name in comments}
        for group, each in counts.items()
        if group
    }
    about = _summary(folder)
    topic = about.get("topic") or folder.resolve().name
    return Consultation(
        topic, about.get("conversation_description", ""), comments, dict(sizes.most_common()), ungrouped, tallies
    )


def _check_votes_cover(comments: dict[str, str], voted_on: set[str], votes: Path, faults: Faults) -> None:
    """A column whose heading is no comment id is passed over, and its votes would go unmissed."""
    missing = [name for name in comments if name not in voted_on]
    if len(missing) == len(comments):
        raise FileError.at(votes, "", f"has no vote on any comment in {COMMENTS}. Take both files from one export.")
    if missing:
        names = ", ".join(missing[:10]) + (" and others" if len(missing) > 10 else "")
        problem = f"has no vote on comment {names}. If there were any, head each column with its comment's id."
        faults.add(Fault(str(votes), "", problem, warning=True))


def _file(folder: Path, *names: str) -> Path:
    found = [
        path for path in sorted(folder.iterdir()) if path.name.lower().endswith(names) and path.name[0] not in ".~"
    ]
    if len(found) != 1:
        raise FileError.at(
            folder, "", f"holds {len(found)} files named like {names[0]}. A Polis export has exactly one."
        )
    return found[0]


def _comments(path: Path, faults: Faults) -> dict[str, str]:
    comments: dict[str, str] = {}
    for row in read_rows(path, COMMENT_COLUMNS, COMMENT_COLUMNS[:3], faults):
        name, state = (row.cells.get(column, "").removesuffix(".0") for column in ("comment_id", "moderated"))
        if not name.isdigit() or name in comments:
            raise FileError.at(path, row.places["comment_id"], "needs a comment id of its own, a whole number.")
        if state not in ("", "0", "1", REJECTED):
            raise FileError.at(path, row.places["moderated"], f"is {state[:20]!r}. It must be 1, 0 or -1.")
        # Polis marks questions about the voter, such as "I am over 65", as meta. They are nobody's position.
        is_meta = row.cells.get("is_meta", "").lower() in ("true", "1", "1.0", "yes", "t")
        if state != REJECTED and not is_meta and "comment_body" in row.cells:
            comments[name] = " ".join(row.cells["comment_body"].split())
    return comments


def _participants(path: Path) -> Iterator[tuple[str, dict[str, int]]]:
    """Each one's group, which may be empty, and ballots by comment."""
    lines, seen = csv_lines(path, VOTER_COLUMNS, MOST_VOTE_BYTES, TOO_MANY_VOTES), dict[str, int]()
    rows = ((number, line) for number, line in enumerate(lines, 1) if any(line))
    header = next(
        (names for _, line in rows if "group_id" in (names := [column_name(cell.removesuffix(".0")) for cell in line])),
        None,
    )
    if header is None:
        raise FileError.at(path, "", "has no column `group-id`. Use the file as Polis exports it.")
    _require_sound(header, path)
    for number, line in rows:
        if any(line[len(header) :]):
            raise FileError.at(path, f"row {number}", "has more cells than the header. Export it again.")
        cells = {
            name: cell.strip() for name, cell in zip(header, line, strict=False) if cell.strip().lower() not in NO_VALUE
        }
        group = cells.get("group_id", "").removesuffix(".0")
        if column_name(group) == "group_id" or not any(map(str.isalnum, "".join(line))):
            continue  # the header again, where two exports were pasted together, or a rule under the table
        if group and not group.isdigit():
            raise FileError.at(
                path, f"row {number}", f"the group is {group[:20]!r}. It must be a whole number, or empty."
            )
        if (voter := cells.get("participant")) and voter in seen:
            if seen[voter] != hash(tuple(line)):
                raise FileError.at(
                    path, f"row {number}", "this participant stands above with other votes. Export it again."
                )
            continue
        seen[voter or ""] = hash(tuple(line))
        ballots = {name: cell for name, cell in cells.items() if name.isdigit()}
        if odd := [name for name, cell in ballots.items() if cell not in BALLOTS]:
            problem = f"the vote on comment {odd[0]} is {ballots[odd[0]][:20]!r}. It must be 1, 0, -1 or empty."
            raise FileError.at(path, f"row {number}", problem)
        yield group, {name: BALLOTS[cell] for name, cell in ballots.items()}


def _require_sound(header: list[str], path: Path) -> None:
    """The votes under a damaged or repeated heading would be lost."""
    for at, name in enumerate(header):
        if name and (name in header[:at] or (name[0].isdigit() and not name.isdigit())):
            raise FileError.at(
                path, f"column {at + 1}", "its heading stands twice, or is no comment's id. Export it again."
            )


def _summary(folder: Path) -> dict[str, str]:
    paths = [path for path in sorted(folder.glob(f"*{SUMMARY}")) if path.name[0] not in ".~"]
    lines = csv_lines(paths[0], ["topic", "url"]) if paths else ()
    about = {column_name(line[0]): " ".join(line[1].split()) for line in lines if len(line) > 1}
    if paths and ("topic" not in about or about["topic"] == "url"):
        raise FileError.at(paths[0], "", "has no row that starts with `topic`, followed by its text. Export it again.")
    return about
