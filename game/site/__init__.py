"""Build time only: makes the static site and the one-file game, and serves them. Start at `bundle`."""

__all__: list[str] = []


class BuildError(ValueError):
    """The site cannot be built; the message is one line that says why."""
