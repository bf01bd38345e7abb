"""Finds what a command does. A handler is marked with `handles` where it is written."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

from game.table.commands import Command, Do, WithArgument

_Function = TypeVar("_Function", bound=Callable[[Any], object])
_First = TypeVar("_First")
_Argument = TypeVar("_Argument")
_Answer = TypeVar("_Answer")
_Rest = ParamSpec("_Rest")
_Taking = Callable[Concatenate[_First, _Argument, _Rest], _Answer]

HANDLERS: dict[object, list[tuple[Callable[..., object], type | None]]] = defaultdict(list)


@overload
def handles(command: Do, on: type | None = None) -> Callable[[_Function], _Function]: ...
@overload
def handles(
    command: type[WithArgument[_Argument]], on: type | None = None
) -> Callable[[_Taking[_First, _Argument, _Rest, _Answer]], _Taking[_First, _Argument, _Rest, _Answer]]: ...
def handles(command: object, on: type | None = None) -> Any:
    """Marks a method of a `Shown` or of a part of the `App`, or else a function of the `State`.

    A function that acts on the table says `on` which kind of `Shown`.
    """

    def register(function: _Function) -> _Function:
        HANDLERS[command].append((function, on))
        return function

    return register


def handler_of(command: Command, state: object, able: Iterable[object]) -> Callable[[], object] | None:
    """`able` are the objects that may take the command. With no handler it is neither offered nor run."""
    key, arguments = (type(command), [command.value]) if isinstance(command, WithArgument) else (command, [])
    for function, on in HANDLERS[key]:
        name = function.__name__
        if not on and name == function.__qualname__:
            return partial(function, state, *arguments)
        for each in able:
            if on and isinstance(each, on):
                return partial(function, state, *arguments)
            if any(vars(kind).get(name) is function for kind in type(each).__mro__):
                return partial(getattr(each, name), *arguments)
    return None
