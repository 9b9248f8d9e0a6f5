#!/bin/bash
# Works for that many seconds and does nothing wrong. In its demonstrations, the fault is on the host.
for ((second = 1; second <= $1; second++)); do
    echo "Working: second $second of $1"
    sleep 1
done
