"""Times a download and many small requests under `allow`, against a stand-in on loopback.

    tests/bench/run network_speed [MIB]
"""

import sys

from harness import Home, Installation
from network import StandIn, allowing, listed

REQUESTS = 200
TOOL = f"""
curl -sf -o /dev/null -w '%{{speed_download}}\\n' "$1/large"
curl -sf -w '%{{time_total}}\\n' "$1/small?[1-{REQUESTS}]"
curl -sf -w '%{{time_total}}\\n' -H 'Connection: close' "$1/small?[1-{REQUESTS}]"
"""


def main():
    large = bytes((int(sys.argv[1]) if len(sys.argv) > 1 else 100) << 20)
    installation = Installation()
    home = Home(installation)
    try:
        with StandIn(lambda request: (200, {}, large if request.path == "/large" else b"")) as server:
            policy = home.sign(network=allowing(listed("127.0.0.1", server.port), bytes=2 * len(large)))
            speed, *times = map(float, home.shell(TOOL, *policy, "--", f"http://127.0.0.1:{server.port}").lines())
    finally:
        home.close()
        installation.remove()

    print(f"a download: {speed / (1 << 20):.1f} MiB/s")
    print(f"a request on a kept connection: {1000 * sum(times[:REQUESTS]) / REQUESTS:.1f} ms")
    print(f"a request on a new connection: {1000 * sum(times[REQUESTS:]) / REQUESTS:.1f} ms")


if __name__ == "__main__":
    main()
