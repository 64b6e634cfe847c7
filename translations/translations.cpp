#include "translations/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace retort {
namespace {

/// The language of the catalogue that was found, if any.
QString install(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

void installTranslations()
{
    // English is the fall-back, and holds the plural forms.
    install(QLocale(QLocale::English), "retort", ":/i18n");
    if (const QString language = install(QLocale(), "retort", ":/i18n"); !language.isEmpty())
        install(QLocale(language), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace retort
