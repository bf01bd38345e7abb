"""Commands and their handlers."""

import game.app.dispatch  # noqa: F401 (it registers them)
from game.app.handlers import HANDLERS
from game.table.commands import all_commands


def test_every_command_has_a_handler():
    assert [name for name, command in all_commands().items() if not HANDLERS[command]] == []
