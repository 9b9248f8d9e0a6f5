#!/bin/bash
# Says that it is ready, and waits until its stdin ends.
trap '' TERM
echo ready
while read -r; do :; done
