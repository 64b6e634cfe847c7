#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/viewers/code/code_editor.h"

using namespace retort;
using namespace retort::testing;

/// Code that a model only wrote in its text.
class CodeBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockCanBeRunAndTheModelGoesOn_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("button");
        QTest::newRow("tagged") << "Try this:\n\n```python\nprint(6 * 7)\n```" << "Run";
        QTest::newRow("untagged") << "Try this:\n\n```\nprint(6 * 7)\n```" << "Run as Python";
        QTest::newRow("listed") << "1. Multiply:\n   ```bash\n   echo $((6 * 7))\n   ```\n2. Read the result." << "Run";
    }

    void aBlockCanBeRunAndTheModelGoesOn()
    {
        QFETCH(const QString, reply);
        QFETCH(const QString, button);
        const Desk desk({{.text = reply}, {.text = "So it is forty-two."}});
        QVERIFY(desk.ask("Go"));
        QVERIFY(eventually([] { return Desk::button("Open in Scratch"); }));
        Desk::photograph(QString("code-block-") + QTest::currentDataTag());
        QVERIFY(eventually([&] { return runButton(button); }));
        runButton(button)->click();
        QVERIFY(Desk::sees("So it is forty-two."));
        QCOMPARE(desk.all<RunResult>().value(0).output.out, "42\n");
        VERIFY_HAS(desk.lastRequest(), "the user ran this code themselves");
    }

    void whatCannotRunStillOpensInTheEditor_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("finish");
        QTest::newRow("another language") << "cobol" << "";
        QTest::newRow("cut off") << "python" << "length";
    }

    void whatCannotRunStillOpensInTheEditor()
    {
        QFETCH(const QString, tag);
        QFETCH(const QString, finish);
        const Desk desk({{.text = "```" + tag + "\nselect(1)\n```", .finish = finish}});
        QVERIFY(desk.ask("Go"));
        QVERIFY(Desk::click("Open in Scratch"));
        QVERIFY(!runButton("Run"));
        QCOMPARE(Desk::find<CodeEditor>()->code(), "select(1)");
    }

private:
    static QAbstractButton* runButton(const QString& text)
    {
        const QAbstractButton* beside = Desk::button("Open in Scratch");
        for (QAbstractButton* button : beside->parentWidget()->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text)
                return button;
        }
        return nullptr;
    }
};

RETORT_SUITE(CodeBlocksTest)
#include "code_blocks_test.moc"
