#!/bin/bash
# Writes that many bytes, or goes on until it is refused, and prints how many fitted.
trap '' TERM
head --bytes="${1:-1T}" /dev/zero >/workspace/work/zeros
stat --format=%s /workspace/work/zeros
