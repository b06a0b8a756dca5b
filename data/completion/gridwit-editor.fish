# Files, and the options in --help.

complete -c gridwit-editor -n 'string match -q -- "-*" (commandline -ct)' \
    -a '(gridwit-editor --help | string replace -rf -- "^ +(?:-., )?(--\S+) +" \$1\t)'
