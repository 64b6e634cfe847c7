#include "ui/viewers/preview/left_out.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace retort {
namespace {

class LeftOut {
    Q_DECLARE_TR_FUNCTIONS(LeftOut)
};

constexpr qsizetype longestFontList = 80;

QStringList wordsForNotes(const Json& notes, const QList<std::pair<QString, QString>>& wordings)
{
    QStringList said;
    for (const auto& [code, words] : wordings) {
        if (const int count = notes[code].toInt(); count > 0)
            said << QString(words).replace("%1", QLocale().toString(count));
    }
    return said;
}

} // namespace

QString describeLeftOut(const Json& answer)
{
    const QList<std::pair<QString, QString>> sentences{
        {"calculated", LeftOut::tr("Formulas calculated by Retort: %1. Table has only stored results.")},
        {"not_calculated", LeftOut::tr("Formulas that it cannot calculate, shown as written: %1.")},
        {"narrow", LeftOut::tr("Numbers too wide for their column (###): %1.")},
    };
    const QList<std::pair<QString, QString>> omissions{
        {"rows", LeftOut::tr("rows after the first %1")},
        {"columns", LeftOut::tr("columns after the first %1")},
        {"hidden_sheets", LeftOut::tr("hidden sheets (%1)")},
        {"charts", LeftOut::tr("charts that are too large or of a rare kind (%1)")},
        {"chart_parts", LeftOut::tr("the trend lines, error bars and tables of charts")},
        {"objects", LeftOut::tr("shapes or other objects (%1)")},
        {"icons", LeftOut::tr("icons in cells")},
        {"pivots", LeftOut::tr("pivot tables, but for their stored cells")},
        {"comments", LeftOut::tr("comments")},
        {"speaker_notes", LeftOut::tr("speaker notes")},
        {"macros", LeftOut::tr("macros")},
    };
    QStringList said = wordsForNotes(answer["notes"], sentences);
    if (const QString fonts = answer["fonts"].toStringList().join(", "); !fonts.isEmpty())
        said << LeftOut::tr("Other fonts stand in for %1.").arg(revealHidden(fonts.left(longestFontList).simplified()));
    if (const QStringList parts = wordsForNotes(answer["notes"], omissions); !parts.isEmpty())
        said << LeftOut::tr("Left out: %1.").arg(parts.join("; "));
    return said.join(' ');
}

} // namespace retort
