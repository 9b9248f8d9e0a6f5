"""Times how long the console's window stalls under floods of output and with eight runs live. Fails past 100 ms."""

import os
import sys

from harness import BUILD

os.environ.update(MAYFLY_TEST_HOME=str(BUILD / "test-home"), QT_QPA_PLATFORM="xcb")
os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", str(BUILD / "test-bin/gui-tests"),
                       "StallBenchmark", *sys.argv[1:]])
