#include "core/features/review/risk_notes.h"

#include "core/features/review/masked_code.h"
#include "core/features/review/risk_rules.h"
#include "core/runtime/languages.h"

#include <QCoreApplication>
#include <QDir>

#include <map>
#include <set>

namespace retort {
namespace {

class RiskNotes {
    Q_DECLARE_TR_FUNCTIONS(RiskNotes)
};

constexpr qsizetype maxFindings = 1000;
constexpr int maxCommandLines = 200;
constexpr qsizetype longestImport = 40;
constexpr qsizetype linesNamed = 4;

using Findings = std::set<std::pair<int, RiskNote::Kind>>;

// "import a.b as c" and "from a import b as c" both make c stand for a.b.
QHash<QString, QString> importedNames(const QString& bare)
{
    static const QRegularExpression statement(
        R"((?:\bfrom[ ]+([\w.]{1,100})[ ]+)?\bimport[ ]+(\([^()]{0,2000}\)|[^;\n]{1,2000}))");
    static const QRegularExpression item(R"(([\w.]{1,100})(?:\s+as\s+(\w+))?)");
    QHash<QString, QString> names;
    for (const QRegularExpressionMatch& found : statement.globalMatch(bare)) {
        const QString package = found.hasCaptured(1) ? found.captured(1) + '.' : QString();
        for (const QRegularExpressionMatch& one : item.globalMatch(found.captured(2)))
            names.insert(one.captured(one.hasCaptured(2) ? 2 : 1), (package + one.captured(1)).left(longestImport));
    }
    return names;
}

// Spells out the imported names where they are used, and drops the imports, which do nothing risky.
MaskedCode withFullNames(const MaskedCode& code)
{
    static const QRegularExpression word(
        R"((?:\bfrom[ ]+[\w.]{1,100}[ ]+)?\bimport[ ]+[^;\n]*|(?<![\w.])(?<!def )([A-Za-z_]\w*+)(?=[.(]))");
    const QHash<QString, QString> names = importedNames(code.bare);
    MaskedCode spelled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : word.globalMatch(code.bare)) {
        const QString fullName = names.value(found.captured(1), found.captured(1));
        spelled.text += code.text.sliced(copied, found.capturedStart() - copied) + fullName;
        spelled.bare += code.bare.sliced(copied, found.capturedStart() - copied) + fullName;
        copied = found.capturedEnd();
    }
    return {spelled.text + code.text.sliced(copied), spelled.bare + code.bare.sliced(copied)};
}

// ["pip", "install", name] reads like: pip install name
QString asCommandLine(QString arguments)
{
    static const QRegularExpression punctuation(R"(\b[rf](?=["'])|["',\[\]])");
    static const QRegularExpression wrappedList(R"(,\s*\n)");
    return arguments.replace(wrappedList, " ").replace(punctuation, " ");
}

bool isFreeName(const QString& file, const FileCheck& exists)
{
    const QString path = QDir::cleanPath(file);
    return exists && !file.isEmpty() && QDir::isRelativePath(path) && !path.startsWith("..") && !path.startsWith('-') &&
           !path.startsWith('~') && !exists(path);
}

void find(const QString& language, const QString& source, int firstLine, FileCheck exists, Findings& findings)
{
    static const QRegularExpression changesFolder(R"(\b(?:cd|chdir|pushd|Set-Location|SetCurrentDirectory)\b)");
    // For languages whose imports can rename what the rules look for.
    static const QHash<QString, decltype(&withFullNames)> expanders{{"python", withFullNames}};
    MaskedCode code = maskCode(language, source);
    if (const auto expand = expanders.value(language))
        code = expand(code);
    if (code.bare.contains(changesFolder))
        exists = {};
    for (const RiskRule& rule : riskRules(language)) {
        qsizetype counted = 0;
        int line = firstLine;
        int commandLines = 0;
        for (qsizetype from = 0; from < code.text.size() && std::ssize(findings) < maxFindings;) {
            const auto match = rule.pattern.match(code.text, from, QRegularExpression::NormalMatch,
                                                  QRegularExpression::DontCheckSubjectStringMatchOption);
            if (!match.hasMatch())
                break;
            const qsizetype start = match.capturedStart();
            from = code.isCode(start) ? std::max(match.capturedEnd(), start + 1) : start + 1;
            if (!code.isCode(start) || isFreeName(match.captured("file"), exists))
                continue;
            line += int(QStringView(code.text).sliced(counted, start - counted).count('\n'));
            counted = start;
            findings.emplace(line, rule.kind);
            if (const QString command = match.captured("command");
                !command.isEmpty() && ++commandLines <= maxCommandLines)
                find("bash", code.text[start].isLetter() ? asCommandLine(command) : command, line, exists, findings);
        }
    }
}

} // namespace

FileCheck filesIn(const QString& workspace)
{
    return [workspace](const QString& path) {
        const QFileInfo file(workspace + '/' + path);
        return file.isSymLink() || file.exists();
    };
}

QList<RiskNote> riskNotes(const QString& language, const QString& code, const FileCheck& exists)
{
    Findings findings;
    if (const Language* known = languageForTag(language))
        find(known->id, code, 1, exists, findings);
    QList<RiskNote> notes;
    for (const auto& [line, kind] : findings)
        notes.append({line, kind});
    return notes;
}

QString riskName(RiskNote::Kind kind)
{
    switch (kind) {
    case RiskNote::Kind::Deletes:
        return RiskNotes::tr("Deletes files");
    case RiskNote::Kind::Overwrites:
        return RiskNotes::tr("May overwrite files");
    case RiskNote::Kind::Installs:
        return RiskNotes::tr("Installs packages");
    case RiskNote::Kind::StartsProcess:
        return RiskNotes::tr("Starts processes");
    case RiskNote::Kind::UsesNetwork:
        return RiskNotes::tr("Uses the network");
    case RiskNote::Kind::DeletesRows:
        return RiskNotes::tr("Deletes rows or tables");
    case RiskNote::Kind::ChangesRows:
        return RiskNotes::tr("Changes a database");
    case RiskNote::Kind::LacksWhere:
        return RiskNotes::tr("Affects every row");
    }
    return {};
}

QString riskSummary(const QList<RiskNote>& notes)
{
    std::map<RiskNote::Kind, QStringList> lines;
    for (const RiskNote& note : notes)
        lines[note.kind] << QString::number(note.line);
    QStringList parts;
    for (const auto& [kind, numbers] : lines) {
        const QString named = numbers.mid(0, linesNamed).join(", ") + (numbers.size() > linesNamed ? ", …" : "");
        parts << (numbers.size() == 1 ? RiskNotes::tr("%1: line %2") : RiskNotes::tr("%1: lines %2"))
                     .arg(riskName(kind), named);
    }
    return parts.join(" · ");
}

} // namespace retort
