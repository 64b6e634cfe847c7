#include "translations/translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace retort {
namespace {

const QString builtIn = ":/i18n";
const QString chosenName = "chosen language";
// A catalogue's mark is a message, since lupdate keeps those and drops comments.
const char* const origin = QT_TRANSLATE_NOOP("Catalogue", "Origin of this catalogue");

void install(const QString& file, const QString& folder, const QString& name)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(name);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

QString nameOf(const QLocale& locale)
{
    // Qt's name for Spanish is that of Spain's.
    const QString name = locale.language() == QLocale::Spanish ? "español" : locale.nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

/// The first of the wanted languages that has a catalogue.
QString bestCatalogue(const QStringList& wanted)
{
    const QList<Catalogue> known = catalogues();
    for (const QString& name : wanted) {
        const QLocale locale(name);
        for (const Catalogue& catalogue : known) {
            const QLocale offered(catalogue.language);
            if (offered.language() == locale.language() && offered.script() == locale.script())
                return catalogue.language;
        }
    }
    return "en";
}

} // namespace

QList<Catalogue> catalogues()
{
    QList<Catalogue> found{{"en", "English"}};
    for (const QFileInfo& file : QDir(builtIn).entryInfoList(QDir::Files, QDir::Name)) {
        const QString language = file.baseName().section('_', 1);
        if (QTranslator texts; language != "en" && texts.load(file.filePath()))
            found.append(
                {language, nameOf(QLocale(language)), texts.translate("Catalogue", origin) == "model-translated"});
    }
    return found;
}

void installTranslations()
{
    install("retort_en", builtIn, {});
}

void useLanguage(const QString& language)
{
    const QLocale system = QLocale::system();
    const QString best = bestCatalogue(language.isEmpty() ? system.uiLanguages() : QStringList{language});
    // The system's formats are the more exact while the language is the same: Swiss German has its own.
    QLocale::setDefault(language.isEmpty() || system.language() == QLocale(best).language() ? system : QLocale(best));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(chosenName));
    if (best == "en")
        return;
    install("qtbase_" + best, QLibraryInfo::path(QLibraryInfo::TranslationsPath), chosenName);
    install("retort_" + best, builtIn, chosenName);
}

} // namespace retort
