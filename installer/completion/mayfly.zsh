#compdef mayfly
# The program says what can come next, so this knows none of its commands.

local -a before=("${(@Q)words[2,CURRENT-1]}") offer
compset -P 1 '--[^=]#=' && before+=("${IPREFIX%=}")
offer=("${(@f)$(${~words[1]} complete -- "${before[@]}" "$PREFIX" 2>/dev/null)}")

case $offer[1] in
files) _files ;;
folders) _files -/ ;;
words)
    offer=("${(@)offer[2,-1]/ /:}")
    _describe mayfly offer
    ;;
esac
