from pathlib import Path

import pytest


@pytest.fixture
def demo(pytestconfig: pytest.Config) -> Path:
    project: str = pytestconfig.getini("gua_project")
    return pytestconfig.rootpath / project
