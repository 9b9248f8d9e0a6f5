"""Other ways to run a script in Mayfly's image, for the benchmarks to compare with. They need root."""

import re
import subprocess
import sys
import time
from pathlib import Path

from harness import IS_ROOT

ONE_LINERS = {"python": ("/usr/bin/python3", "one.py", "print(1)"),
              "node": ("/usr/bin/node", "one.js", "console.log(1)")}


class Peers:
    def __init__(self, home):
        if not IS_ROOT:
            sys.exit("the peers need root")
        subprocess.run([Path(__file__).parents[2] / "installer/install-packages", "benchmarks"], check=True)
        digest = home.json("policy", "show", "default")["image"].removeprefix("sha256:")
        self.image = next(folder for folder in (home.path / "images").iterdir() if folder.name.endswith(digest))
        for folder in (home.installation.root, home.folder):
            folder.chmod(0o711)  # in a user namespace, root is no longer let in
        self.root = home.folder / "peers-root"
        subprocess.run(["fsck.erofs", f"--extract={self.root}", self.image / "root.erofs"], check=True)
        for _, name, text in ONE_LINERS.values():
            (self.root / name).write_text(text)
        self.initrd = home.folder / "peers-initrd"
        self.initrd.write_bytes((home.installation.root / "test-lib/bare-guest.cpio").read_bytes()
                                + (self.image / "modules.cpio").read_bytes())

    def commands(self, language):
        interpreter, name, text = ONE_LINERS[language]
        script = [interpreter, f"/{name}"]
        return {
            "runsc": ["runsc", "--network=none", "--ignore-cgroups", "do", "-root", self.root, "-cwd", "/", *script],
            "bubblewrap": ["bwrap", "--unshare-all", "--ro-bind", self.root, "/", "--proc", "/proc", "--dev", "/dev",
                           *script],
            "bare QEMU": self.bare_qemu(interpreter, "-c" if language == "python" else "-e", text),
            "no sandbox": ["chroot", self.root, *script],
        }

    def bare_qemu(self, *command):
        """With the machine and the kernel's options of Mayfly's own guests, so that it boots as quickly as it can."""
        khz = round(float(re.search(r"cpu MHz\s*: (\S+)", Path("/proc/cpuinfo").read_text())[1]) * 1000)
        options = ("console=ttyS0 quiet loglevel=0 panic=-1 reboot=t cryptomgr.notests transparent_hugepage=never "
                   f"tsc_early_khz={khz} tsc=reliable no_timer_check mitigations=off -- {' '.join(command)}")
        return ["qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none", "-serial", "stdio",
                "-machine", "microvm,acpi=on", "-accel", "tcg", "-cpu", "Nehalem", "-m", "672",
                "-kernel", self.image / "kernel", "-initrd", self.initrd, "-append", options,
                "-drive", f"file={self.image / 'root.erofs'},format=raw,if=none,id=image,readonly=on",
                "-device", "virtio-blk-device,drive=image"]


def time_peer(command):
    """Seconds, for a command that prints 1."""
    began = time.perf_counter()
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
    seconds = time.perf_counter() - began
    printed = re.sub(r"\x1b\[\d+m", "", done.stdout)  # Node colours what it prints on QEMU's console
    assert "1" in printed.split()[:50], (command[0], done.stdout, done.stderr)
    return seconds
