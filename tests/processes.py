"""Running a piece of Python in another process, with `m` open on the test's store."""

import subprocess
import sys
import textwrap


def spawn(code, *arguments):
    script = "import sys\nfrom minna import Minna\nm = Minna()\n" + textwrap.dedent(code)
    return subprocess.Popen(
        [sys.executable, "-u", "-c", script, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def run(code, *arguments):
    process = spawn(code, *arguments)
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    return output.strip()
