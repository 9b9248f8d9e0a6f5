#!/bin/bash
# Fills that many MiB of memory, or 1024.
trap '' TERM
dd if=/dev/zero of=/dev/null bs="${1:-1024}M" count=1 iflag=fullblock status=none && echo allocated
