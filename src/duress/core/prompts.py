"""Prompts are Markdown files beside the code that sends them."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from duress.core.digest import digest_of
from duress.files.yaml_file import read_yaml


class Prompts:
    """A folder of Jinja templates. A value is put in once, and is never read as a template itself."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._templates = Environment(
            loader=FileSystemLoader(folder),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters["quoted"] = quoted

    def render(self, name: str, /, **values: object) -> str:
        return _template(self._templates, name).render(values).strip()

    def table(self, name: str) -> dict[str, Any]:
        """Short texts that are kept together in one YAML file."""
        return dict(_read_table(self._folder, name))

    def digest(self, names: Collection[str] | None = None) -> str:
        """Of all the files, or of those with these names."""
        paths = [path for path in sorted(self._folder.glob("[!.]*.*")) if names is None or path.stem in names]
        texts = [(path.name, path.read_text("utf-8", "replace")) for path in paths]
        return digest_of([repr(texts)])


@cache
def _template(templates: Environment, name: str) -> Template:
    template = templates.get_template(f"{name}.md")
    template.globals = dict(template.globals)  # Jinja's own is a ChainMap, which is slow to copy at each rendering
    return template


@cache
def _read_table(folder: Path, name: str) -> Any:
    return read_yaml(folder / f"{name}.yaml")[0].data


def quoted(text: str, tag: str) -> str:
    """`text` inside a tag that it cannot close or imitate."""
    return f"<{tag}>\n{re.sub(r'<(?= */|[A-Za-z])', '&lt;', text)}\n</{tag}>"
