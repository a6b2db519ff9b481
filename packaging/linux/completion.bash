# Completes subcommands and options from the program's own help, and anything else as a file.
_trunnion() {
    local current=${COMP_WORDS[COMP_CWORD]} help words
    help=$("$1" --help)
    words=$(sed -n 's/^  \([a-z]\+\)  .*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)); then
        grep -qxF -- "${COMP_WORDS[1]}" <<<"$words" && help=$("$1" "${COMP_WORDS[1]}" --help)
        words=
    fi
    [[ $current == -* ]] && words=$(grep -o -- '--[a-z-]\+' <<<"$help")
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _trunnion trunnion
