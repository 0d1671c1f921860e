#compdef lexicade

_lexicade_lists() {
    local -a lines=(${(f)"$($program lists --plain 2>/dev/null)"})
    compadd -- "${(@)lines% \(*\): *}"
}

local program=$words[1] context state state_descr line
local -A opt_args
local -a common=(
    '--plain[whole sentences, a line at a time]'
    '--scores=[the folder that holds the score tables]:folder:_files -/'
    '--help[show the options]'
    '--version[show the version]'
)
local -a playing=(
    '--seed=[deal the same game every time]:number: '
    '--name=[your name in the score tables]:name: '
    '--still[show the last frame of each effect, with no motion]'
    '--no-mouse[leave the mouse to the terminal]'
)
local -a reading=(
    '--columns=[the word, clue and example columns]:columns: '
    '--separator=[what parts the columns]:separator:(tab line)'
    '--header[the first line names the columns]'
    '--no-header[the first line is an entry]'
    '--sheet=[only these sheets, decks or tags]:names or numbers: '
    '--need-meaning[leave out lines with no meaning]'
    '--whole[commas and slashes part no alternatives]'
    '--exact[read cells as they stand]'
    '--encoding=[the encoding of a text file]:encoding: '
    '--language=[the voice that speaks the list]:language code: '
)
local -a listen=('--listen[dictation: each word is spoken]')
local -a choose=('--choose[see the word, and pick its meaning]')
local -a level=('--level=[which level]:level:(beginner average expert)')
local -a length=('--length=[letters in the secret]:length:(3 4 5 6 7)')
local -a named=('--list=[a list by its name]:list:_lexicade_lists')
local -a file=('--words=[use a file of your own]:file:_files')
local -a reverse=('--reverse[ask for the meaning, and give the word]')
local -a tsv=('--tsv[separate with tabs]')
local -a subcommands=(
    'vocab:complete partly hidden words'
    'cougars:find the secret word in ten guesses'
    'duel:find a secret before your opponent finds yours'
    'rush:feed a countdown with right answers'
    'learn:a lesson of due words and new ones'
    'review:practise the words that are due'
    'define:show what every list says of a word'
    'add:start learning a word'
    'forget:drop a word from those you are learning'
    'lists:show, add or remove lists'
    'report:show how the class did on a list'
    'scores:show the top tens'
    'stats:show your games, streaks and words learnt'
    'words:print a word list as the game reads it'
    'solve:work out a secret from its results'
)

# This leaves the command first in $words, whatever options stood before it.
_arguments -A '-*' '1:command:{_describe command subcommands}' '*::arguments:->command' \
    $playing $common
[[ $state == command ]] || return

case $words[1] in
    vocab)
        _arguments $level $named $file $reverse $reading '--no-clues[hide the clues]' \
            '--test[every word once, with no letters and one try]' $listen $playing $common ;;
    cougars)
        _arguments $length $named $file $reading '--classic[draw from the ten classic secrets]' \
            '--strict[accept only real words with no letter twice]' \
            '--daily=-[the word of the day]::date: ' '::date:()' $playing $common ;;
    duel)
        _arguments $length '--against=[who to play]:opponent:(kitten cat cougar friend)' \
            $playing $common ;;
    rush)
        _arguments '--daily=-[the Rush of the day]::date: ' '::date:()' $playing $common ;;
    learn)
        _arguments $level $named $file $reverse $reading "--more[go on past the day's limit]" \
            '--new=[unknown words to take on each day]:number: ' '--by=[the date of your exam]:date: ' \
            '--teach-first[start new words with their cards]' \
            '--ask-first[start new words with a question]' $choose $listen $playing $common ;;
    review)
        _arguments $level $named $file $reverse $reading $choose $listen \
            '--ahead[the words being learnt, due or not]' $playing $common ;;
    define)
        _arguments '*:word: ' $common ;;
    add)
        _arguments ':word: ' '::meaning: ' $named $common ;;
    forget)
        _arguments ':word: ' $named $common ;;
    lists)
        local operand=file:_files
        (( $words[(I)remove] )) && operand=list:_lexicade_lists
        _arguments ':action:(add remove)' ":$operand" '::name: ' '--class[for the class]' \
            $reverse $reading $common ;;
    report)
        _arguments ':list:_lexicade_lists' $tsv $common ;;
    scores)
        _arguments $tsv $common ;;
    stats)
        _arguments $tsv $common ;;
    words)
        _arguments '::file:_files' $level $named $file $reverse $reading $length $tsv \
            '--missed[the words you are learning]' $common ;;
    solve)
        _arguments '*:GUESS=CATS,COUGARS: ' $length $named $file $reading \
            '--secret=[show how the solver finds this word]:word: ' '--all[play every secret]' \
            $common ;;
esac
