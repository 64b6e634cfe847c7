#include "core/agent/run_report.h"

#include "core/agent/output_account.h"
#include "core/base/text.h"
#include "core/chat/entry_json.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/databases/query_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype maxFilesNamed = 20;
constexpr qsizetype longestToolText = 120;

bool showedNothing(const RunOutput& output)
{
    return output.items.isEmpty() && output.hints.isEmpty() && output.out.isEmpty() && output.err.isEmpty() &&
           !output.result;
}

QString hintsFor(const RunOutput& output, DataSharing sharing)
{
    QStringList hints = output.hints;
    if (sharing != DataSharing::FirstRows)
        hints.removeIf([&](const QString& hint) { return output.hintsWithValues.contains(hint); });
    return hints.join('\n');
}

QString headline(const Cell& cell)
{
    const RunOutput& output = cell.result->output;
    if (isEdit(cell.proposal->language) && (output.status == RunStatus::Ok || output.status == RunStatus::Error))
        return output.status == RunStatus::Ok ? "The edit was applied." : "The edit was refused.";
    switch (output.status) {
    case RunStatus::Ok:
        return showedNothing(output) ? "The code succeeded without output." : "The code succeeded.";
    case RunStatus::Error:
        return "The code failed.";
    case RunStatus::Timeout:
        return "The code hit the time limit (timeout) and was stopped.";
    case RunStatus::Interrupted:
        return "The run was cancelled before it finished.";
    case RunStatus::Declined:
        return cell.decision && cell.decision->automatic ? "The reviewer did not approve this code, and it was not run."
                                                         : "The user declined to run this code.";
    case RunStatus::Blocked:
        return "The code was blocked by the allow-list, and none of it was run. Rewrite it without what is named.";
    case RunStatus::Skipped:
        break;
    }
    return "The code was skipped and not run.";
}

QString fileList(const QList<FileChange>& files)
{
    QStringList lines;
    for (const FileChange& change : files.mid(0, maxFilesNamed))
        lines << changeNames.nameOf(change.kind) + ' ' + change.file.path;
    if (files.size() > maxFilesNamed)
        lines << QString("and %1 more").arg(files.size() - maxFilesNamed);
    return lines.join('\n');
}

// A long message would otherwise lose its start, which names the exception.
QString withShortLines(const QString& error, qsizetype maxLength)
{
    QStringList lines = error.split('\n');
    for (QString& line : lines)
        line = clipMiddle(line, std::max<qsizetype>(maxLength, 160));
    return lines.join('\n');
}

/// What an installer did to get there says nothing; what it installed and why it failed stay.
QString withoutInstallLog(const QString& output, const QString& code)
{
    static const QRegularExpression installs(R"(pip3?\W{1,6}install\b)");
    static const QRegularExpression step(
        R"(^ *(?:Collecting |Downloading |Downloaded |Using cached |Requirement already satisfied: .*\(from |Looking in )"
        R"((?:indexes|links)|Installing (?:collected|build|backend) |Preparing metadata|Getting requirements|)"
        R"(Building wheel|Created wheel|Stored in directory|Successfully (?:built|uninstalled)|Attempting uninstall|)"
        R"(Found existing installation|Not uninstalling|Uninstalling |\[notice\]|WARNING: Running pip as|[━╸╺]{8}).*\n?)",
        QRegularExpression::MultilineOption);
    return code.contains(installs) ? QString(output).remove(step) : output;
}

/// A library's plans for its next release are no part of the result.
QString withoutNoise(QString errors)
{
    static const QRegularExpression warning(
        R"(^\S.*:\d+: (?:Future|(?:Pending)?Deprecation|Pandas\d)Warning: .*\n(?:  .*\n?)?)",
        QRegularExpression::MultilineOption);
    return errors.remove(warning);
}

/// The model can change only its own lines, and pandas takes forty to say that a column is missing.
QString withoutLibraryFrames(QString traceback)
{
    static const QRegularExpression frame(R"(^  File "(?:[^"\n]*-packages[/\\]|pandas/)[^\n]*\n(?:    .*\n)*)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression emptied(R"(^Traceback \(most recent call last\):\n(?! ))",
                                            QRegularExpression::MultilineOption);
    return traceback.remove(frame).remove(emptied);
}

/// Beside a result of its own code, a model needs only the columns of new tables. Told more, it talks about that.
QString variablesWorthTelling(const Cell& cell)
{
    const RunOutput& output = cell.result->output;
    if (!cell.proposal->byModel() || cell.edited() || output.status != RunStatus::Ok || output.items.isEmpty())
        return cell.result->variables;
    return cell.result->variables.split('\n').filter(", columns ").join('\n');
}

/// The length at which parts must be cut so that all fit. A short one leaves its share to the others.
qsizetype fairLength(QList<qsizetype> lengths, qsizetype room)
{
    std::ranges::sort(lengths);
    while (lengths.size() > 1 && lengths.first() <= room / lengths.size())
        room -= lengths.takeFirst();
    return room / std::max<qsizetype>(lengths.size(), 1);
}

QString hostsNotReached(const QList<Contact>& contacts)
{
    QStringList lines;
    for (const Contact& contact : contacts) {
        if (contact.outcome != Contact::Outcome::Allowed)
            lines << describe(contact);
    }
    return lines.join('\n');
}

} // namespace

QString describe(const Contact& contact)
{
    static const std::array<const char*, 5> sentences{
        QT_TRANSLATE_NOOP("Contact", "Contacted %1."),
        QT_TRANSLATE_NOOP("Contact", "The connection to %1 was refused: it is not allowed."),
        QT_TRANSLATE_NOOP("Contact", "The connection to %1 was refused."),
        QT_TRANSLATE_NOOP("Contact", "The code gave up on %1 while it waited to be allowed."),
        QT_TRANSLATE_NOOP("Contact", "%1 is allowed, but could not be reached.")};
    const QString sentence = QCoreApplication::translate("Contact", sentences.at(std::size_t(contact.outcome)));
    return (sentence.arg(contact.address) + ' ' + contact.detail).trimmed();
}

QString describe(const ToolUse& use)
{
    static const std::array<const char*, 4> forms{"%1 → %2", QT_TRANSLATE_NOOP("ToolUse", "%1 failed: %2"),
                                                  QT_TRANSLATE_NOOP("ToolUse", "%1 was refused: %2"),
                                                  QT_TRANSLATE_NOOP("ToolUse", "%1 was cancelled: %2")};
    const auto shortened = [](const QString& text) {
        return revealHidden(text.left(longestToolText).simplified()) + (text.size() > longestToolText ? "…" : "");
    };
    return QCoreApplication::translate("ToolUse", forms.at(std::size_t(use.outcome)))
        .arg(shortened(use.tool) + '(' + shortened(use.arguments) + ')', shortened(use.answer));
}

QString runReport(const Cell& cell, qsizetype maxLength, DataSharing sharing)
{
    if (!cell.result)
        return "The code has not run yet.";
    const RunResult& result = *cell.result;
    if (languageOf(cell.proposal->language).role == Language::Role::Skill && result.output.status == RunStatus::Ok)
        return "This is the skill, as the user approved it. Follow it.\n" + clipMiddle(result.output.out, maxLength);
    QStringList report;
    if (cell.edited()) {
        report << "The user edited the code before approving it. This version replaces yours:\n" +
                      fenced(clipMiddle(cell.code(), maxLength), cell.proposal->language);
    }
    report << headline(cell);
    if (cell.decision && !cell.decision->reason.isEmpty())
        report << "Their reason: " + clipMiddle(cell.decision->reason, maxLength);

    // Each part is clipped by itself, so that a flood of output cannot push out the error.
    QList<std::pair<QString, QString>> parts{
        {"live variables", variablesWorthTelling(cell)},
        {"stdout", withoutInstallLog(withoutEncodedData(accountOfOutput(result.output)), cell.code())},
        {"stderr", withoutInstallLog(withoutEncodedData(withoutNoise(result.output.err)), cell.code())},
        {"result", withoutEncodedData(accountOfResult(result.output))},
        {"error", withShortLines(withoutEncodedData(withoutLibraryFrames(result.output.error.value_or(QString()))),
                                 maxLength / 10)},
        {"hints", hintsFor(result.output, sharing)},
        {"network", hostsNotReached(result.contacts)},
        {"databases", lastingWrites(result.queries)},
        {"files", fileList(result.files)},
        {"data warnings", result.dataWarnings.join('\n')}};
    parts.removeIf([](const auto& part) { return part.second.isEmpty(); });
    QList<qsizetype> lengths;
    for (const auto& [name, text] : parts)
        lengths << text.size();
    const qsizetype longest = fairLength(lengths, maxLength);
    for (const auto& [name, text] : parts)
        report << name + ":\n" + clipMiddle(text, longest);

    if (const qsizetype pictures = picturesOf(result.output.items).size())
        report << QString("Pictures shown to the user: %1.").arg(pictures);
    if (std::ranges::any_of(result.output.items,
                            [](const OutputItem& item) { return item.pageForm() && !item.pictureForm(); }))
        report << "A page is not drawn yet. The user may first have to download the chart renderer.";
    if (result.output.stateLost && languageOf(cell.proposal->language).hasMainVariables()) {
        report << "The Python interpreter was restarted, so what this run did to variables is gone. Files remain. A "
                  "note will say which variables came back.";
    } else if (result.output.stateLost) {
        report << QString(
                      "The %1 interpreter was restarted: its variables, imports and functions are gone. Files remain.")
                      .arg(cell.proposal->language);
    }
    return report.join('\n');
}

} // namespace retort
