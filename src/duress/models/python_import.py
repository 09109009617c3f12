"""Loads the function that `python/module:function` names."""

import importlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from duress.errors import InputError

Function = Callable[..., object]
_folders: set[Path] = set()
"""Those that hold a target of this process."""
_shared_names: set[str] = set()


def load_function(spec: str, name: str) -> Function:
    written, _, attribute = name.rpartition(":")
    if not (written and attribute):
        raise InputError(f"{spec}: write it as python/module:function.")
    path = Path(written.removesuffix(".py") if "/" in written or written.endswith(".py") else written.replace(".", "/"))
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    if path.parent.is_dir():
        _allow_imports_from(path.parent.resolve())
    is_below = not (path.is_absolute() or ".." in path.parts)
    try:
        module = importlib.import_module(".".join(path.parts) if is_below else path.name)
    except (Exception, SystemExit) as error:
        raise InputError(f"{spec} cannot be loaded ({described(error)}). Run from the folder that holds it.") from None
    if not is_below:
        _require_found_at(path, module.__file__, spec)
    function: Function | None = getattr(module, attribute, None)
    if not callable(function):
        raise InputError(f"{spec} cannot be loaded: its module has no function {attribute!r}.")
    require_own_neighbours()
    return function


def require_own_neighbours() -> None:
    """Python keeps one module of each name, so two targets would both get the first one's `import prompts`."""
    for name in _shared_names & sys.modules.keys():
        if any(Path(sys.modules[name].__file__ or "").is_relative_to(folder) for folder in _folders):
            raise InputError(
                f"Two python/ models each have a module {name!r} beside them, and one process can import only one. "
                "Run them in separate commands, or import it relatively."
            )


def described(error: BaseException) -> str:
    """Its kind and its place. Its text is left out, since it can hold secrets that we cannot know."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith("<")]
    own = [each for each in frames if not Path(each.filename).is_relative_to(Path(__file__).parents[1])]
    own = [each for each in own if not each.filename.startswith((sys.prefix, sys.base_prefix))] or own
    missing = (
        f" for {error.name!r}" if isinstance(error, ImportError | NameError | AttributeError) and error.name else ""
    )
    if isinstance(error, SyntaxError):
        return f"SyntaxError at {Path(error.filename or '').name}, line {error.lineno}"
    place = f" at {Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""
    return f"{type(error).__name__}{missing}{place}"


def _allow_imports_from(folder: Path) -> None:
    if folder in (Path.cwd().resolve(), *_folders):
        return
    for other in _folders:
        _shared_names.update(_modules_in(folder) & _modules_in(other))
    _folders.add(folder)
    sys.path.append(str(folder))  # last, so that a file there cannot stand in for a library that duress needs


def _modules_in(folder: Path) -> set[str]:
    return {path.stem for path in folder.glob("*.py")} | {path.parent.name for path in folder.glob("*/__init__.py")}


def _require_found_at(path: Path, file: str | None, spec: str) -> None:
    if not (file and Path(file).resolve().is_relative_to(path.parent.resolve())):
        raise InputError(f"{spec}: another module is named {path.name!r} already. Rename the file.")
