"""Turns a block into a program: the file to save it as, and the shell command that runs that."""

import re
from dataclasses import dataclass

from pages import Block


@dataclass(frozen=True)
class Program:
    file: str
    source: str
    command: str


def program_of(block: Block) -> Program:
    code = block.code
    match block.language:
        case "sh":
            return Program("example.sh", paced(code), ". ./example.sh")
        case "console":
            commands = "".join(re.findall(r"^\$ (.*\n)", code, re.MULTILINE))
            return Program("example.sh", paced(commands), ". ./example.sh")
        case "python" if "def test_" in code:
            pytest = "pytest -p pytest_gua --basetemp=temp --gua-project=my-game example.py"
            return Program("example.py", code, pytest)
        case "python":
            return Program("example.py", code, '"$GUA_TOOLS_PYTHON" example.py')
        case "gdscript":
            return Program("example.gd", code, "run_gdscript")
        case "csharp":
            return Program("example.cs", code, f'dotnet "$CSHARP_EXAMPLES" {csharp_name(block)}')
        case "rust":
            return Program("example.rs", code, "run_rust")
        case "json":
            return Program("example.json", code, "gua validate example.json")
        case language:
            advice = f"Nothing runs this block. Mark it, as docs/contributing.md says: {block}"
            return Program(f"example.{language}", code, f"echo '{advice}'; false")


def paced(script: str) -> str:
    """A reader types the next command once the game is up, however busy the machine is."""
    return re.sub(r"^gua run .*&(?: +#.*)?$", r"\g<0>\nwait_for_game", script, flags=re.MULTILINE)


def shown_output(block: Block) -> list[str]:
    """The lines that the page says are printed. An ellipsis stands for any text."""
    if block.language != "console":
        return []
    return [line for line in block.code.splitlines() if not line.startswith("$ ")]


def csharp_name(block: Block) -> str:
    return re.sub(r"\W", "_", str(block))


def csharp_source(block: Block) -> str:
    """A file with the block as a method of `Examples`, and no `using` line but the block's own.

    Errors name its line on the page.
    """
    directive = re.compile(r"^using [\w.]+;$", re.MULTILINE)
    return "\n".join(
        [
            *directive.findall(block.code),
            f"static partial class Examples {{ public static async Task {csharp_name(block)}() {{",
            f'#line {block.line + 1} "{block.page}"',
            directive.sub("", block.code),
            "} }",
        ]
    )
