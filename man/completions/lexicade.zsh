#compdef lexicade

local -a common=(
    '--plain[whole sentences, a line at a time]'
    '--scores=[the folder that holds the score tables]:folder:_files -/'
    '--help[show the options]'
    '--version[show the version]'
)
local -a playing=(
    '--seed=[deal the same game every time]:number: '
    '--name=[your name in the score tables]:name: '
)
local -a level=('--level=[which level]:level:(beginner average expert)')
local -a length=('--length=[letters in the secret]:length:(3 4 5 6 7)')
local -a list=('--words=[use a word list of your own]:file:_files')
local -a subcommands=(
    'vocab:complete partly hidden words'
    'cougars:find the secret word in ten guesses'
    'review:practise the words that are due'
    'scores:show the top tens'
    'stats:show your games, streaks and words learnt'
    'words:print a word list as the game reads it'
    'solve:work out a secret from its results'
)

case ${words[(r)(vocab|cougars|review|scores|stats|words|solve)]} in
    vocab)
        _arguments ':command:' $level $list '--no-clues[hide the clues]' $playing $common ;;
    cougars)
        _arguments ':command:' $length $list '--classic[draw from the ten classic secrets]' \
            '--strict[accept only real words with no letter twice]' \
            '--daily=[the word of the day]::date: ' $playing $common ;;
    review)
        _arguments ':command:' $playing $common ;;
    scores)
        _arguments ':command:' '--tsv[separate with tabs]' $common ;;
    stats)
        _arguments ':command:' $common ;;
    words)
        _arguments ':command:' '::file:_files' $level $length \
            '--missed[the words you are learning]' $common ;;
    solve)
        _arguments ':command:' '*:GUESS=CATS,COUGARS: ' $length $list \
            '--secret=[show how the solver finds this word]:word: ' '--all[play every secret]' \
            $common ;;
    *)
        _arguments ':command:{_describe command subcommands}' $playing $common ;;
esac
