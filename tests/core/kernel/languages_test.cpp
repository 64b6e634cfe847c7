#include "core/kernel/languages.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void aliasesNameTheirLanguage()
    {
        const QMap<QString, QString> expected{{" Python ", "python"}, {"python3", "python"},  {"sh", "bash"},
                                              {"shell", "bash"},      {"cs", "csharp"},       {"C#", "csharp"},
                                              {"f#", "fsharp"},       {"pwsh", "powershell"}, {"ps1", "powershell"}};
        for (const auto& [tag, id] : expected.asKeyValueRange())
            QCOMPARE(languageForTag(tag)->id, id);
        QVERIFY(!languageForTag("json"));
        QCOMPARE(languageForEnding("PY")->id, "python");
    }
};

RETORT_SUITE(LanguagesTest)
#include "languages_test.moc"
