"""What the manual refers to exists: files, headings, and the commands and options of `gua`."""

import re
import subprocess
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import pytest
from pages import BUILD, PAGES, REPOSITORY, Page


def destination(page: Page, link: str) -> tuple[Path, str]:
    file, _, anchor = unquote(link).partition("#")
    return (page.path.parent / file).resolve() if file else page.path, anchor


def is_alive(page: Page, link: str) -> bool:
    file, anchor = destination(page, link)
    return file in PAGES and anchor in PAGES[file].anchors() if anchor else file.exists()


@cache
def help_of(*command: str) -> str:
    arguments = [str(BUILD / "gua"), *command, "--help"]
    return subprocess.run(arguments, stdout=subprocess.PIPE, text=True, check=True).stdout


def unknown_options(line: str) -> set[str]:
    """Fails if the command itself is unknown."""
    words = re.split(r" (?:--|#|\|) ", line)[0].split()[1:]
    command: list[str] = []
    while words and words[0].isalpha() and " <COMMAND>\n" in help_of(*command):
        command.append(words.pop(0))
    known = re.findall(r"--[\w-]+", help_of(*command))
    return {word.partition("=")[0] for word in words if re.match(r"--\w", word)} - set(known)


def test_no_link_is_dead() -> None:
    links = [(page, link) for page in PAGES.values() for link in page.links()]
    assert [f"{page}: {link}" for page, link in links if not is_alive(page, link)] == []


def test_the_readme_leads_to_every_page_of_the_docs() -> None:
    reached = [REPOSITORY / "README.md"]
    for path in reached:
        linked = {destination(PAGES[path], link)[0] for link in PAGES[path].links()}
        reached.extend((linked & PAGES.keys()) - set(reached))
    assert set(REPOSITORY.glob("docs/**/*.md")) - set(reached) == set()


@pytest.mark.parametrize(
    "page", [page for page in PAGES.values() if "generated" not in page.path.parts], ids=str
)
def test_gua_has_each_command_and_option_that_the_page_names(page: Page) -> None:
    lines = page.code_spans() + [line for block in page.blocks() for line in block.code.split("\n")]
    commands = [line for line in lines if line.startswith("gua ")]
    assert [line for line in commands if unknown_options(line)] == []
