"""Runs each code block of the manual, in a folder of its own in which `my-game` is the demo."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from pages import BLOCKS, BUILD, REPOSITORY, Block
from programs import csharp_name, csharp_source, program_of, shown_output

HERE = Path(__file__).parent
DEMO = REPOSITORY / "sdk-gdscript/demo"
RUN_HERE = [block for block in BLOCKS if block.mark == "run"]
PATIENCE_SECONDS = 300
COMMENT_LINE = re.compile(r'^\s*(#|//|/?\*|""").*', re.MULTILINE)


@pytest.fixture(scope="session")
def shared(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Holds what is slow to make, such as the imported game."""
    return tmp_path_factory.mktemp("shared files")


@pytest.fixture(scope="session")
def csharp_examples(shared: Path) -> Path:
    """One build for all the blocks, as each would take seconds."""
    project = shutil.copytree(HERE / "surroundings", shared / "csharp")
    for block in RUN_HERE:
        if block.language == "csharp":
            file = project / f"{csharp_name(block)}.cs"
            file.write_text(csharp_source(block), encoding="utf-8")
    sdk = f"-p:GuaSdk={REPOSITORY}/sdk-csharp"
    subprocess.run(["dotnet", "build", "--output", "bin", sdk], cwd=project, check=True)
    return project / "bin/Examples.dll"


def run_script(script: str, folder: Path, variables: dict[str, str]) -> str:
    """Returns what it printed, once it and all that it started have ended."""
    inherited = {name: text for name, text in os.environ.items() if name != "GUA_BRIDGE_URL"}
    log = folder / "printed.txt"
    with log.open("w") as output:
        shell = subprocess.Popen(
            ["bash", "-e", "-o", "pipefail", "-c", script],
            cwd=folder,
            env=inherited | variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        status = shell.wait(PATIENCE_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGTERM)
        printed = log.read_text(encoding="utf-8")
        print(printed)
    assert status == 0, script
    return printed


@pytest.mark.parametrize("block", RUN_HERE, ids=str)
def test_the_example_runs_and_prints_what_the_page_shows(
    block: Block, tmp_path: Path, shared: Path, request: pytest.FixtureRequest
) -> None:
    folder = tmp_path / "my folder"
    (folder / "sdk-gdscript").mkdir(parents=True)
    (folder / "sdk-gdscript/demo").symlink_to(DEMO)
    (folder / "my-game").symlink_to(DEMO)
    program = program_of(block)
    (folder / program.file).write_text(program.source, encoding="utf-8")
    variables = {
        "REPOSITORY": str(REPOSITORY),
        "SHARED": str(shared),
        "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(REPOSITORY / "sdk-python/src"),
        "GUA_EXECUTABLE": str(BUILD / "gua"),
        "GUA_RUNTIME_NATIVE_DIR": str(BUILD),
        "GUA_DISCOVERY_DIR": str(tmp_path / "games"),
        "XDG_CACHE_HOME": str(shared / "cache"),
    }
    if block.language == "csharp":
        variables["CSHARP_EXAMPLES"] = str(request.getfixturevalue("csharp_examples"))

    helpers = '. "$REPOSITORY/tools/docs/helpers.sh"'
    script = f"{helpers}\nexample() {{ {program.command}; }}\n{block.detail}"
    printed = iter(run_script(script, folder, variables).splitlines())

    for line in shown_output(block):
        pattern = ".*".join(map(re.escape, line.split("…")))
        assert any(re.fullmatch(pattern, seen) for seen in printed), f"not printed: {line}"


@pytest.mark.parametrize("block", [block for block in BLOCKS if block.mark == "run by"], ids=str)
def test_the_test_that_an_example_is_left_to_reads_its_page(block: Block) -> None:
    test = (REPOSITORY / block.detail).read_text(encoding="utf-8")
    assert block.page.name in COMMENT_LINE.sub("", test)
