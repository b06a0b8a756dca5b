# shellcheck shell=bash
# The program itself says what may come next, so its plugins' commands are known too.

_gridwit() {
  # shellcheck disable=SC2034
  local cur prev words cword answers
  _init_completion -n =: || return

  if answers=$("${1/#\~\//$HOME/}" __complete "${words[@]:1:cword}" 2>/dev/null); then
    # Readline replaces only what follows an equals sign.
    mapfile -t COMPREPLY < <(printf %s "$answers" | cut -f1 | cut -d= -f2-)
  else
    cur=${cur#--*=}
    _filedir
  fi
}

complete -F _gridwit gridwit
