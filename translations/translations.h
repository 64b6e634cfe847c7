#pragma once

#include <QList>
#include <QString>

namespace retort {

struct Catalogue {
    QString language; ///< Such as "de" or "zh_CN".
    QString name;     ///< In that language.
    bool modelTranslated = false;
};

/// The languages that are built in, English first.
QList<Catalogue> catalogues();

/// Installs English, which holds the plural forms and is the fall-back. Call once the application object exists.
void installTranslations();

/// Switches texts, Qt's own too, and number formats. Empty is the system's language, and an unknown one is English.
void useLanguage(const QString& language);

} // namespace retort
