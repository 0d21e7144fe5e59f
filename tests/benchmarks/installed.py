"""How soon the packaged program shows its window. Needs a display, xdotool and the .deb."""

import os
import subprocess
import time

from benchmarks.measuring import report, timed
from build_spec.tools import newest, require_programs


def run(folder):
    require_programs({"xdotool": "xdotool"})
    subprocess.run(["dpkg-deb", "--extract", newest("*.deb"), folder], check=True)
    private = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    environment = {**os.environ, **private, "QT_QPA_PLATFORM": "xcb"}

    def launch():
        program = subprocess.Popen([folder / "usr/bin/magicknight"], env=environment)
        search = [
            "xdotool",
            "search",
            "--all",
            "--onlyvisible",
            "--pid",
            str(program.pid),
            "--name",
            "Magic",
        ]
        while subprocess.run(search, capture_output=True).returncode:
            assert program.poll() is None
            time.sleep(0.01)
        return program

    times = []
    for _ in range(7):
        seconds, program = timed(launch)
        times.append(seconds)
        program.terminate()
        program.wait()
    figures = f"{sorted(times)[3]:.2f} s, {max(times):.2f} s at worst"
    report("Installed app shows its window", figures, "1 s", max(times) < 1)
