"""The commands as functions with keyword arguments, which `import cutsheet` exports."""

from collections.abc import Callable, Mapping
from functools import wraps
from inspect import Parameter, signature
from typing import ParamSpec, TypeVar, cast

from generator.app.flags import Request, UsageError
from generator.app.played import Played, save_played
from generator.core.findings import ContentError, Finding, did_you_mean

Keywords = ParamSpec("Keywords")
Asked = TypeVar("Asked", bound=Request)
Answered = TypeVar("Answered")


class CutsheetError(Exception):
    """The work was refused. `findings` holds the reasons, and any warnings met on the way."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(str(each) for each in self.findings if each.severity == "error")


def for_scripts(
    request: Callable[Keywords, Asked], command: Callable[[Asked], Answered]
) -> Callable[Keywords, Answered]:
    """The command with its request's fields for parameters, and one kind of error."""

    takes = cast("type[Request]", request).signature()

    @wraps(command, assigned=("__name__", "__qualname__", "__doc__"))
    def call(*arguments: Keywords.args, **keywords: Keywords.kwargs) -> Answered:
        try:
            _check_keywords(takes.parameters, len(arguments), set(keywords))
            return command(request(*arguments, **keywords))
        except UsageError as wrong:
            keyword = f"{wrong.flag.removeprefix('--').replace('-', '_')}: " if wrong.flag else ""
            raise CutsheetError(Finding("error", "bad-option", keyword + wrong.message)) from None
        except ContentError as failure:
            raise CutsheetError(*failure.findings) from None

    result = signature(command).return_annotation
    call.__dict__["__signature__"] = takes.replace(return_annotation=result)
    return call


def saving(play: Callable[[Asked], Played]) -> Callable[[Asked], Played]:
    @wraps(play)
    def play_and_save(request: Asked) -> Played:
        played = play(request)
        # Part of a run must not pass for the whole, nor a loop of runs outlive Ctrl-C.
        if played.interrupted:
            raise ContentError(*played.warnings) if played.errors else KeyboardInterrupt
        save_played(played)
        return played

    return play_and_save


def _check_keywords(parameters: Mapping[str, Parameter], positional: int, given: set[str]) -> None:
    if positional + ("game" in given) > 1:
        raise UsageError("give one game, and the other options by name.")
    for name in sorted(given - parameters.keys()):
        raise UsageError(f"there is no such option. {did_you_mean(name, parameters)}", name)
    for name, parameter in parameters.items():
        if parameter.default is parameter.empty and name not in given:
            raise UsageError("this option is needed.", name)
