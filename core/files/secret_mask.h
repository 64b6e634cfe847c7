#pragma once

#include <QHash>
#include <QStringList>

#include <bitset>

namespace retort {

/// The passwords, tokens and keys in the text of a credential file, without the settings around them.
QStringList secretsIn(const QString& text);

/// As written, and as JSON and URLs spell it.
QStringList spellingsOf(const QString& secret);

/// Replaces known secrets in text: in all their spellings, and the start of a long one that was cut.
class SecretMask {
public:
    void add(const QStringList& secrets);
    bool isEmpty() const { return m_byStart.isEmpty(); }

    QString applied(const QString& text) const;
    /// For UTF-8. What holds no secret stays as it is, also if it is no text.
    QByteArray applied(const QByteArray& text) const;

private:
    /// 0 when no secret begins there.
    qsizetype lengthAt(QStringView text, qsizetype place) const;

    QHash<QString, QStringList> m_byStart;
    std::bitset<4096> m_starts; ///< Spares most places the look-up.
};

} // namespace retort
