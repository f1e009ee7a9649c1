"""Installs Cutsheet away from the checkout, and builds in an empty folder."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.readback import pdf_text, run_program

ROOT = Path(__file__).parent.parent
SHIPPED = (
    "cutsheet",
    "generator",
    "templates",
    "content",
    "pyproject.toml",
    "README.md",
    "LICENSE",
)


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), "--quiet"], check=True)


def as_wheel(source):
    pip("wheel", source, "--no-deps", "--no-build-isolation", "--wheel-dir", source.parent)
    return next(source.parent.glob("cutsheet-*.whl"))


def as_git_url(source):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for arguments in (("init",), ("add", "."), (*author, "commit", "--message=Test")):
        run_program("git", "-C", source, *arguments)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_cutsheet_builds_both_kits_in_an_empty_folder(tmp_path, package):
    source, environment, empty = (tmp_path / name for name in ("source", "env", "empty"))
    source.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    venv.create(environment)
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    # It borrows this environment's libraries, but not its link to the checkout.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    python, cutsheet = (Path(paths["scripts"], name) for name in ("python", "cutsheet"))
    pip(
        "--python",
        python,
        "install",
        package(source),
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
    )
    shutil.rmtree(source, ignore_errors=True)

    empty.mkdir()
    subprocess.run([cutsheet, "build"], cwd=empty, check=True)
    assert "Gorgon" in pdf_text(empty / "output" / "psi" / "psi.pdf")
    assert "Board" in pdf_text(empty / "output" / "board" / "board-rules.pdf")
    where = [
        python,
        "-c",
        "import cutsheet; print(cutsheet.__file__, cutsheet.show('psi').game.folder)",
    ]
    assert subprocess.check_output(where, cwd=empty, text=True).count(str(environment)) == 2
