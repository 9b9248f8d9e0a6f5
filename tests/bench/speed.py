"""Times whole `mayfly run` processes of one-line scripts, in turn with gVisor, bubblewrap, bare QEMU and no sandbox.

    tests/bench/run speed [ROUNDS [LANGUAGE...]]

Each measurement waits until the engine has made its spares, so the machine is otherwise idle.
"""

import statistics
import sys
import time
from collections import defaultdict
from datetime import datetime

from peers import ONE_LINERS, Peers, time_peer
from timing import homes, judge, print_spread, timed_run

REPEATED, NEW, NO_SPARE = "spare, repeated command", "spare, new command", "no spare"
EXIT_TO_RESULT = "exit to verified result"


class Contest:
    def __init__(self, with_spares, without, peers, language):
        self.with_spares, self.without = with_spares, without
        _, self.name, self.text = ONE_LINERS[language]
        self.peers = peers.commands(language)
        self.seconds = defaultdict(list)
        self.phases = defaultdict(lambda: defaultdict(list))
        with_spares.configure(spares=2)
        for home in (with_spares, with_spares, without):
            home.run(home.write(self.name, self.text))

    def time_mayfly(self, case, home, name, start):
        tool = home.write(name, self.text)
        self.with_spares.wait_for_spares(2)
        run, seconds = timed_run(home, tool)
        ended = time.time()
        assert (run.lines(), run.result["start"]) == (["1"], start)
        self.seconds[case].append(seconds)
        for each in run.result["phases"]:
            self.phases[case][each["phase"]].append(each["ms"])
        self.phases[case]["the client"].append(seconds * 1000 - sum(each["ms"] for each in run.result["phases"]))
        if case == REPEATED:
            exited = next(each["at"] for each in run.result["states"] if each["state"] == "CAPTURING_OUTPUT")
            self.seconds[EXIT_TO_RESULT].append(ended - datetime.fromisoformat(exited).timestamp())

    def play_round(self, number):
        self.time_mayfly(REPEATED, self.with_spares, self.name, "spare")
        self.time_mayfly(NEW, self.with_spares, f"{number}-{self.name}", "spare")
        self.time_mayfly(NO_SPARE, self.without, self.name, "template")
        for peer, command in self.peers.items():
            self.seconds[peer].append(time_peer(command))

    def median(self, case):
        return statistics.median(self.seconds[case])

    def report(self, language):
        print(f"\n{language + ', ms':34}{'median':>9}{'p95':>9}")
        for case, samples in self.seconds.items():
            print_spread(case, samples)
        print(f"\n{'median ms in each phase':24}" + "".join(f"{case:>26}" for case in self.phases))
        for phase in self.phases[REPEATED]:
            print(f"{phase:24}" + "".join(f"{statistics.median(each[phase]):26.0f}" for each in self.phases.values()))

    def verdicts(self, language):
        rows = [(case, "runsc", 1.0) for case in (REPEATED, NEW)]
        if language == "python":
            rows += [(EXIT_TO_RESULT, "runsc", 0.25), (NO_SPARE, "bare QEMU", 0.3)]
        return [(f"{language}, {case} / {peer}", self.median(case) / self.median(peer), most)
                for case, peer, most in rows]


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    verdicts = []
    with homes(2) as (with_spares, without):
        peers = Peers(without)
        for language in sys.argv[2:] or ONE_LINERS:
            contest = Contest(with_spares, without, peers, language)
            for number in range(rounds):
                contest.play_round(number)
            contest.report(language)
            verdicts += contest.verdicts(language)
        print(f"\n{rounds} rounds, {without.json('runs')[0]['accelerator']}")
    return judge(verdicts)


if __name__ == "__main__":
    sys.exit(main())
