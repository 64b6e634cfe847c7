# shellcheck shell=bash
# Sourced by the bash worker. The shell is interactive, because only then does SIGINT unwind a cell and keep its
# variables. It reads the supervisor's commands, reports on descriptor 62, and lends 60 and 61 to cells for output.
# On Windows 62 is the same pipe as 61, and __retort_mark tells reports from output.

set +o history +H +m
shopt -s extglob
unset HISTFILE MAILCHECK TMOUT
__retort_running=
__retort_status=
__retort_home=$PWD

__retort_begin() {
    __retort_running=1
    __retort_status=
    set -E
    trap '__retort_on_error "$?"' ERR
    local folder=$PWD
    [[ $folder/ != "$__retort_home"/* ]] || folder=.${folder#"$__retort_home"}
    builtin echo "${__retort_mark-}folder ${folder//$'\n'/?}" >&62
    builtin echo "${__retort_mark-}began" >&62
}

__retort_end() {
    local status=${__retort_status:-$?}
    set +euvx +o pipefail
    trap - INT ERR DEBUG RETURN
    [[ $__retort_running ]] || return 0
    __retort_running=
    __retort_run_exit_trap "$status" </dev/null 2>&61 60>&- 61>&- 62>&-
    builtin echo "${__retort_mark-}$status" >&62
}

# Scripts tidy up in an EXIT trap, and this shell does not exit.
__retort_run_exit_trap() {
    local saved action
    saved=$(trap -p EXIT)
    [[ $saved ]] || return 0
    trap - EXIT
    saved=${saved#trap -- }
    eval "action=${saved% EXIT}"
    (
        # shellcheck disable=SC2064
        trap -- "$action" EXIT
        builtin exit "$1"
    )
}

# Ends the cell, however deep in functions, but not the shell.
__retort_leave() {
    set +ex
    __retort_status=$1
    trap - INT
    builtin kill -INT "$$"
}

__retort_on_error() {
    if [[ $- == *e* && $BASH_SUBSHELL == 0 ]]; then
        __retort_leave "$1"
    fi
} 2>/dev/null

exit() {
    local status=${1:-$?}
    [[ $BASH_SUBSHELL == 0 && $status =~ ^[0-9]+$ ]] || builtin exit "$status"
    __retort_leave "$((10#$status % 256))"
} 2>/dev/null

readonly PROMPT_COMMAND=__retort_end
