#!/bin/bash
# Keeps a processor busy for that many seconds, or for ever.
trap '' TERM
now() { microseconds=${EPOCHREALTIME//[!0-9]/}; }
now
end=$((microseconds + ${1:-0} * 1000000))
while (($# == 0 || microseconds < end)); do now; done
