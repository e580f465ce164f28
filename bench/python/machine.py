"""Prints a sentence that describes this machine and its compilers."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path


def processor() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    return found[1] if found else platform.machine()


def version(program: str) -> str:
    if shutil.which(program) is None:
        return "absent"
    output = subprocess.run([program, "--version"], capture_output=True, text=True, check=True)
    return str(re.findall(r"\d[\d.]*", output.stdout)[0])


def main() -> None:
    gibibytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    print(
        f"{processor()}, {os.cpu_count()} cores, {gibibytes:.0f} GiB, {platform.system()}. "
        f"Rust {version('rustc')}, Java {version('javac')}, Python {platform.python_version()}, "
        f"Node.js {version('node')}."
    )


if __name__ == "__main__":
    main()
