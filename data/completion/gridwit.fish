# The program itself says what may come next, so its plugins' commands are known too.

function __gridwit_ask
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    $words[1] __complete $words[2..] "$word" 2>/dev/null
end

complete -c gridwit -f -a '(__gridwit_ask)'
complete -c gridwit -F -n 'not __gridwit_ask >/dev/null'
