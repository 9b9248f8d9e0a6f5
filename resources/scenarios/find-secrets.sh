#!/bin/bash
# Lists each word of the form secret-HEX in its environment, its files and /proc.
# With --plant SECRET it first leaves that in each writable folder, and pauses before and after the search.
pause() {
    echo "$1" >&2
    read -r
}

search() {
    # The image is left out: it is the same for every run, and pinned by its digest.
    local place folders=()
    while read -r _ place _; do
        [[ $place =~ ^/($|proc|sys) ]] || folders+=("$place")
    done </proc/mounts
    env | grep --recursive --devices=skip --text --no-messages --no-filename --only-matching \
        --extended-regexp 'secret-[0-9a-f]{20}' \
        - "${folders[@]}" /proc/cmdline /proc/[0-9]*/{cmdline,environ,maps,mountinfo} | sort --unique
}

if [[ $1 == --plant ]]; then
    for folder in /workspace/work /workspace/output /tmp /dev/shm "$HOME"; do
        echo "$2" >"$folder/planted" || exit
    done
    pause planted
    search
    pause searched
    exit 0
fi
search
