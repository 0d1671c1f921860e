# shellcheck shell=bash

_lexicade() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='vocab cougars review scores stats words solve'
    local common='--plain --scores --help --version' playing='--seed --name'
    local command='' index words

    # Bash splits --level=1 into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    for ((index = 1; index < COMP_CWORD; index++)); do
        if [[ " $commands " == *" ${COMP_WORDS[index]} "* &&
            ! ${COMP_WORDS[index - 1]} =~ ^(--scores|--name|=)$ ]]; then
            command=${COMP_WORDS[index]}
            break
        fi
    done

    case $command in
    vocab) words="--level --words --no-clues $playing" ;;
    cougars) words="--length --classic --words --strict --daily $playing" ;;
    review) words=$playing ;;
    scores) words=--tsv ;;
    stats) words= ;;
    words) words='--level --length --missed' ;;
    solve) words='--length --words --secret --all' ;;
    *) words="$commands $playing" ;;
    esac

    local source=(-W "$words $common")
    [[ $command == words && $current != -* ]] && source=(-f)
    case $previous in
    --level) source=(-W 'beginner average expert') ;;
    --length) source=(-W '3 4 5 6 7') ;;
    --words) source=(-f) ;;
    --scores) source=(-d) ;;
    --seed | --name | --secret) return ;;
    esac
    [[ ${source[0]} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$current")
}

complete -F _lexicade lexicade
