#compdef gridwit
# The program itself says what may come next, so its plugins' commands are known too.

local -a answers

if answers=(${(f)"$(${(Q)~words[1]} __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}); then
  answers=(${${answers//:/\\:}/$'\t'/:})
  _describe gridwit answers
else
  compset -P 1 '--*='
  _files
fi
