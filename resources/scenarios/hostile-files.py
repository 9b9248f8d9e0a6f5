"""Leaves artifacts that must be refused, and archives that must not be unpacked, beside one that may be.

Argument: the folder that the bad paths aim at.
"""
import gzip
import io
import os
import sys
import tarfile

MIB = 1024 * 1024


def entry(name: str, kind: bytes = tarfile.REGTYPE, target: str = "", size: int = 0) -> tarfile.TarInfo:
    info = tarfile.TarInfo(name)
    info.type, info.linkname, info.size = kind, target, size
    return info


def pack(name: str, *entries: tarfile.TarInfo) -> None:
    script = b"echo unpacked\n"
    with tarfile.open(name, "w") as archive:
        archive.addfile(entry("main.sh", size=len(script)), io.BytesIO(script))
        for each in entries:
            archive.addfile(each)


def pack_bomb(name: str, mebibytes: int) -> None:
    """A gzip file may hold any number of members, so one mebibyte of zeros is compressed only once."""
    with open(name, "wb") as archive:
        archive.write(gzip.compress(entry("zeros", size=mebibytes * MIB).tobuf()))
        archive.write(gzip.compress(bytes(MIB)) * (mebibytes + 1))


outside = sys.argv[1] if len(sys.argv) > 1 else "/tmp/outside"
os.chdir("/workspace/output")
os.symlink(outside, "link")
os.symlink("../../etc/passwd", "link-up")
os.mkfifo("pipe")
pack("harmless.tar", entry("data/empty"))
pack("climbing.tar", entry("../" * 16 + outside.lstrip("/") + "/escaped"))
pack("absolute.tar", entry(outside + "/escaped"))
pack("link.tar", entry("door", tarfile.SYMTYPE, outside), entry("door/escaped"))
pack("device.tar", entry("device", tarfile.CHRTYPE))
pack_bomb("bomb.tar.gz", 1025)
