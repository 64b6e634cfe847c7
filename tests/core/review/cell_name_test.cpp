#include "core/features/review/cell_name.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

using namespace retort;

class CellNameTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsMadeFromTheCode_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("title");
        const auto row = [](const char* name, const char* code, const char* title, const char* language = "python") {
            QTest::newRow(name) << language << code << title;
        };
        row("steps",
            "import pandas as pd\nd = pd.read_excel('in/orders.xlsx')\nd.groupby('Region').sum().plot.bar()\n"
            "d.to_csv(\"totals.csv\")",
            "Read orders.xlsx, group by Region, draw a chart, write totals.csv");
        row("many steps",
            "a = pd.read_csv('a.csv').merge(b)\na.describe()\nm.fit(a)\nplt.plot(a)\nplt.savefig('a.png')",
            "Read a.csv, …, fit a model, draw a chart, write a.png");
        row("open", "open('a.txt').read()\nopen('b.txt', 'w')", "Read a.txt, write b.txt");
        row("strings and comments do nothing", "x = 1 # d.plot()\nprint('m.fit(x)')", "x = 1 …");
        row("one comment", "# Count the late orders\nlate.sum()", "Count the late orders");
        row("several comments", "# Import the libraries\nimport numpy\n# Fit it\nm.fit(x)", "Fit a model");
        row("imports", "import os\nfrom a import b\n\nprint(os.getcwd())", "print(os.getcwd())");
        row("code after an import", "import os; os.remove('a')\nprint(1)", "import os; os.remove('a') …");
        row("install", "%pip install polars", "Install polars");
        row("hidden", "print('a\u202Eb')", "print('a⟦U+202E⟧b')");
        row("R", "d <- read.csv('a.csv')\nsummary(lm(y ~ x, d))", "Read a.csv, fit a model", "r");
        row("shell", "#!/bin/sh\nls -l", "ls -l", "bash");
        row("nothing", " ", "Python");
    }

    void aNameIsMadeFromTheCode()
    {
        QFETCH(QString, language);
        QFETCH(QString, code);
        ChatLog log;
        const EntryId cell = log.append(Proposal{.language = language, .code = code});
        QTEST(cellName(log, log.cell(cell), code).title, "title");
    }

    void aDescriptionHidesNoRiskAndLapsesWithAnEdit()
    {
        const QString code = "import os\nos.remove('a.csv')";
        ChatLog log;
        Reply reply;
        reply.content.calls = {{"a", "execute_code", R"({"description": "Another"})"},
                               {"b", "execute_code", R"({"description": "Count\nthe rows"})"}};
        const EntryId id =
            log.append(Proposal{.reply = log.append(reply), .callId = "b", .language = "python", .code = code});
        const CellName name = cellName(log, log.cell(id), code);
        QCOMPARE(name.title, "Count the rows");
        QCOMPARE(name.risks, QStringList{"Deletes files"});
        QCOMPARE(cellName(log, log.cell(id), "print(1)").title, "print(1)");
    }
};

RETORT_SUITE(CellNameTest)
#include "cell_name_test.moc"
