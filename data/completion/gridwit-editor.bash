# shellcheck shell=bash
# Files, and the options in --help.

complete -F _longopt gridwit-editor
