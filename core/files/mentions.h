#pragma once

#include <QMultiHash>
#include <QRegularExpression>
#include <QStringList>

namespace retort {

/// The paths that a cell's text names, in full or as patterns such as *.csv and f"part-{n}.csv".
class Mentions {
public:
    enum Use { Reads = 1, Writes = 2, Names = 4 /* and the text does not tell what for */ };
    using Uses = QFlags<Use>;

    Mentions(const QString& code, bool isShell);

    Uses usesOf(const QString& path) const;
    /// Not by a pattern.
    bool spellsOut(const QString& path) const;
    /// Whether the shell commands are all of a kind that writes only to the paths that it is given.
    bool namesAllWrites() const { return m_namesAllWrites; }
    /// Without those that fit any of the paths.
    Mentions without(const QStringList& paths) const;

private:
    struct Literal {
        QString text;
        Use use;

        bool fits(const QString& path) const;
    };
    struct Pattern {
        QRegularExpression expression;
        Use use;
    };

    void readShell(const QString& script);
    void readCommand(QStringList words);
    void readStrings(const QString& code);
    void add(const QString& text, Use use, bool isShellWord = false);

    QMultiHash<QString, Literal> m_literals; ///< By the last name of each.
    QList<Pattern> m_patterns;
    bool m_namesAllWrites = true;
};

} // namespace retort
