"""Install what the tests need, a browser included, then run them. Arguments go to pytest."""

import os
import shutil
import sys
from pathlib import Path

from environment import install, program, run


def install_browser() -> None:
    """Use the Chromium on PATH; else Debian's, where we may install it; else Playwright's."""
    if shutil.which("chromium"):
        return
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
    else:
        run(program("playwright"), "install", "--with-deps", "chromium")


install(for_development=True)
install_browser()
run(program("pytest"), *sys.argv[1:])
