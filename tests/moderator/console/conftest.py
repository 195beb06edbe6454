from tests.process.conftest import another, console

__all__ = ["another", "console"]
