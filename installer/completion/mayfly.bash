# shellcheck shell=bash
# The program says what can come next, so this knows none of its commands.
_mayfly() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split offer
    _init_completion -s || return

    local before=("${words[@]:1:cword-1}")
    [[ $split == false ]] || before+=("$prev")
    mapfile -t offer < <("${words[0]/#\~\//$HOME/}" complete -- "${before[@]}" "$cur" 2>/dev/null)

    case ${offer[0]-} in
    files) _filedir ;;
    folders) _filedir -d ;;
    words)
        offer=("${offer[@]:1}")
        COMPREPLY=("${offer[@]%% *}")
        ;;
    esac
}

complete -F _mayfly mayfly
