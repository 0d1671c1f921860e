# shellcheck shell=bash

_lexicade() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='vocab cougars duel rush learn review define add forget lists report scores stats'
    commands+=' words solve'
    local common='--plain --scores --help --version' playing='--seed --name --still --no-mouse'
    local reading='--columns --separator --header --no-header --sheet --encoding --need-meaning --whole'
    reading+=' --exact --language'
    local list="--level --list --words --reverse $reading"
    local command='' action='' index words name

    # Bash splits --level=1 into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    for ((index = 1; index < COMP_CWORD; index++)); do
        [[ ${COMP_WORDS[index - 1]} =~ ^(--scores|--name|=)$ ]] && continue
        if [[ -z $command && " $commands " == *" ${COMP_WORDS[index]} "* ]]; then
            command=${COMP_WORDS[index]}
        elif [[ $command == lists && -z $action && ${COMP_WORDS[index]} =~ ^(add|remove)$ ]]; then
            action=${COMP_WORDS[index]}
        fi
    done

    case $command in
    vocab) words="$list --no-clues --test --listen $playing" ;;
    cougars) words="--length --classic --list --words --strict --daily $reading $playing" ;;
    duel) words="--length --against $playing" ;;
    rush) words="--daily $playing" ;;
    learn) words="$list --more --new --by --teach-first --ask-first --choose --listen $playing" ;;
    review) words="$list --ahead --choose --listen $playing" ;;
    define) words= ;;
    add | forget) words=--list ;;
    lists) words="add remove --class --reverse $reading" ;;
    report | scores | stats) words=--tsv ;;
    words) words="$list --length --missed --tsv" ;;
    solve) words="--length --list --words --secret --all $reading" ;;
    *) words="$commands $playing" ;;
    esac

    local source=(-W "$words $common")
    if [[ $current != -* ]]; then
        [[ $command == words || $action == add ]] && source=(-f)
        [[ $command == report || $action == remove ]] && source=(names)
    fi
    case $previous in
    --level) source=(-W 'beginner average expert') ;;
    --against) source=(-W 'kitten cat cougar friend') ;;
    --length) source=(-W '3 4 5 6 7') ;;
    --separator) source=(-W 'tab line') ;;
    --list) source=(names) ;;
    --words) source=(-f) ;;
    --scores) source=(-d) ;;
    --seed | --name | --secret | --columns | --sheet | --encoding | --new | --by | --language) return ;;
    esac

    [[ ${source[0]} == -W ]] || compopt -o filenames 2>/dev/null
    if [[ ${source[0]} != names ]]; then
        mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$current")
        return
    fi
    # A list's name is never given to compgen, which would expand it.
    COMPREPLY=()
    while IFS= read -r name; do
        [[ ${name% (*): *} == "${current//\\/}"* ]] && COMPREPLY+=("${name% (*): *}")
    done < <("${COMP_WORDS[0]}" lists --plain 2>/dev/null)
}

complete -F _lexicade lexicade
