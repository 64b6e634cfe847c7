#include "core/session/shell_move.h"

#include "core/base/text.h"
#include "core/runtime/kernel.h"

namespace retort {
namespace {

constexpr auto markingScript = R"sh(
__retort_names=$(compgen -v)
__retort_first=$(declare -p $__retort_names 2>/dev/null; :)
)sh";

// The state is quoted into one line, since output is read as a terminal would show it.
constexpr auto readingScript = R"sh(
__retort_state() {
    local IFS=$' \t\n' __retort_name __retort_line
    for __retort_name in $__retort_names $(compgen -v); do
        case $__retort_name in
        __retort_*|_|BASH|BASH_*|BASHOPTS|BASHPID|COMP_*|DIRSTACK|EPOCH*|FUNCNAME|GROUPS|HISTCMD|IFS|LINENO) continue ;;
        OLDPWD|PIPESTATUS|PROMPT_COMMAND|PWD|RANDOM|SECONDS|SHELLOPTS|SRANDOM) continue ;;
        esac
        __retort_line=$(declare -p "$__retort_name" 2>/dev/null) || __retort_line="unset $__retort_name"
        [[ $__retort_first$'\n' != *"$__retort_line"$'\n'* ]] || continue
        [[ ${__retort_line//"$__retort_home"} != *"${TMPDIR:-/tmp}"/* ]] || return 1
        [[ $__retort_seen == *" $__retort_name "* ]] || builtin printf '%s\n' "$__retort_line"
        __retort_seen+=" $__retort_name "
    done
    builtin printf 'IFS=%q\n' "$1"
    for __retort_name in $(compgen -A function); do
        [[ $__retort_name == __retort_* ]] || declare -f "$__retort_name"
    done
    declare -Fx
    alias -p
    shopt -p
    shopt -po allexport noclobber noglob
    umask -p
    for __retort_name in "${OLDPWD-$PWD}" "$PWD"; do
        [[ $__retort_name/ != "$__retort_home"/* ]] || __retort_name=.${__retort_name#"$__retort_home"}
        builtin printf 'builtin cd -- "$__retort_home" && builtin cd -- %q\n' "$__retort_name"
    done
}
(
    [[ $__retort_first && ! $(jobs -pr) && ${#DIRSTACK[@]} -le 1 ]] || exit 1
    for __retort_name in {3..59}; do
        [[ ! -f /dev/fd/$__retort_name ]] || exit 1
    done
    __retort_line=$(__retort_state "${IFS-$' \t\n'}") && ((${#__retort_line} < 100000)) || exit 1
    builtin printf 'builtin eval %q\n' "$__retort_line"
)
)sh";

QFuture<Result<QString>> outputOf(Kernel& kernel, const QString& language, const QString& code)
{
    const Promise<Result<QString>> outcome;
    const auto onFinished = [outcome](const RunOutcome& run) {
        if (run.output.status == RunStatus::Ok)
            outcome.give(run.output.out);
        else
            outcome.give(failure(lastLine(run.output.err).left(200)));
    };
    QObject::connect(&kernel, &Kernel::finished, &kernel, onFinished, Qt::SingleShotConnection);
    kernel.run({.language = language, .code = code});
    return outcome.future();
}

} // namespace

QFuture<Result<>> markShellStart(Kernel& kernel, const QString& language)
{
    return loadShellState(kernel, language, markingScript);
}

QFuture<Result<QString>> readShellState(Kernel& kernel, const QString& language)
{
    return outputOf(kernel, language, readingScript);
}

QFuture<Result<>> loadShellState(Kernel& kernel, const QString& language, const QString& state)
{
    return chain(outputOf(kernel, language, state), &kernel,
                 [](const Result<QString>& output) { return output.transform([](const QString&) {}); });
}

} // namespace retort
