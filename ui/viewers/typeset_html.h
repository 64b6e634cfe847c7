#pragma once

#include "ui/viewers/formula_cache.h"

class QTextCharFormat;
class QTextDocument;

namespace retort {

/// The HTML of markdownBlocks, with a place for each formula whose picture is there. The others show their source.
class TypesetHtml {
public:
    TypesetHtml(const QString& html, FormulaCache& formulas);

    const QString& html() const { return m_html; }
    /// Equal keys mean equal text and pictures.
    QString key() const;
    /// Puts the pictures into a document that was made of html(). Call it last: it starts the layout.
    void placeIn(QTextDocument& document) const;

private:
    QString m_html;
    QStringList m_sources;
    QList<FormulaPicture> m_pictures;
};

/// The LaTeX that a character of such a document stands for; empty if it is no formula.
QString formulaSource(const QTextCharFormat& format);

/// For other programs: an image element that holds the picture, black on white, and has the source as its text.
QString formulaImageHtml(const FormulaPicture& picture, const QString& source);
/// Empty if the character is no formula.
QString formulaImageHtml(const QTextCharFormat& format);

} // namespace retort
