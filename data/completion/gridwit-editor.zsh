#compdef gridwit-editor
# Files, and the options in --help.

_arguments '*:file or folder:_files' --
