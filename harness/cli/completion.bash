# Bash completion for memolab. It asks the program itself for every name.
# shellcheck shell=bash

_memolab_names() {
  local program=$1 command=$2 previous=$3 current=$4
  if ((COMP_CWORD == 1)) && [[ $current != -* ]]; then
    "$program" --help | sed -n '1,/^Examples/s/^  \([a-z]\+\) .*/\1/p'
  elif [[ $current == -* ]]; then
    "$program" ${command:+"$command"} --help | grep -o -- '--[a-z-]\+'
  elif [[ $previous == --variant ]]; then
    "$program" list --json | sed -n '/"variants"/,/^  \]/s/^ *"name": "\(.*\)",/\1/p'
  elif [[ $previous == --map ]]; then
    "$program" list --json | sed -n '/^  "maps"/,$s/^ *"name": "\(.*\)",/\1/p'
  elif ((COMP_CWORD == 2)); then
    case $command in
      solve | check | race | trace | lesson | table | starter | mark | bench)
        "$program" list --json | sed -n '/"\(problems\|folders\)"/,/^  \]/s/^ *"name": "\(.*\)",/\1/p'
        ;;
      history) echo show record ;;
    esac
  fi
}

_memolab() {
  local command="" names
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  names=$(_memolab_names "$1" "$command" "$3" "$2" 2>/dev/null)
  mapfile -t COMPREPLY < <(compgen -W "$names" -- "$2" | sort -u)
}

complete -o default -F _memolab memolab
