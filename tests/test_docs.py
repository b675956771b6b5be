"""What the docs point at exists."""

import ast
import re
from pathlib import Path
from urllib.parse import unquote

from gesturemill.cli.training import _settings
from gesturemill.schemas.train_settings import TrainSettings

ROOT = Path(__file__).parents[1]
PAPERS = (ROOT / "docs/papers.md").read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them: a heading that repeats gets a number."""
    slugs = [
        re.sub(r"[^\w -]", "", re.sub(r"\]\(.*?\)", "", heading).lower()).replace(" ", "-")
        for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    ]
    return {f"{slug}-{count}" if (count := slugs[:at].count(slug)) else slug for at, slug in enumerate(slugs)}


def defined_names(file):
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    return {getattr(node, "id", None) or getattr(node, "attr", None) for node in stored} | {
        node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }


def test_relative_links_and_their_anchors_exist():
    links = [
        (page, link)
        for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md"))
        for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    ]
    broken = []
    for page, link in links:
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{page.name}: {link}")
    assert len(links) > 100 and not broken


def test_the_files_and_names_that_the_papers_page_cites_exist():
    cited, missing = re.findall(r"`([\w/]+\.(?:py|toml))(?:: ([^`]+))?`", PAPERS), []
    for name, names in cited:
        file = (ROOT if name.startswith(("benchmarks/", "data_manifests/")) else ROOT / "gesturemill") / name
        if not file.is_file():
            missing.append(name)
        elif names:
            missing += [f"{name}: {each}" for each in set(names.split(", ")) - defined_names(file)]
    assert len(cited) == len(re.findall(r"\.(?:py|toml)\b", PAPERS)) > 100 and not missing


def test_the_settings_that_the_papers_page_cites_are_accepted():
    cited = re.findall(r"`((robogesture|gestadapt)\.\w+=[^`]+)`", PAPERS)
    assert len(cited) > 15
    for assignment, model in cited:
        TrainSettings(model=model, **_settings([assignment]))
