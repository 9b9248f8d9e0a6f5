#!/bin/bash
# Makes that many empty files, or goes on until it is refused, and prints how many it got.
trap '' TERM
made=0
while (($# == 0 || made < ${1:-0})) && true >"/workspace/work/$made"; do
    made=$((made + 1))
done
echo "$made"
