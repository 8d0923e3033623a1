from tests.game.widgets.hand import hand  # noqa: F401
