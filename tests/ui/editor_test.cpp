#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/viewers/code/changes_view.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/code/find_bar.h"

#include <QClipboard>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTextBlock>

using namespace retort;
using namespace retort::testing;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void codeComesBackUnchanged()
    {
        const QString code = QString("a\u00A0b\u2028c\u2029\td ⟦U+0041⟧\uFFFC\uFDD0\x01\n\n") + QChar(0x202E) + " \n";
        CodeEditor editor;
        editor.setCode(code);
        QCOMPARE(editor.code(), code);
        editor.selectAll();
        editor.cut();
        QCOMPARE(QGuiApplication::clipboard()->text(), code);
        editor.paste();
        QCOMPARE(editor.code(), code);
    }

    void keywordsAreHighlighted()
    {
        CodeEditor editor;
        editor.setLanguage("python");
        editor.setCode("import math");
        editor.show();
        QVERIFY(eventually([&] { return !editor.document()->firstBlock().layout()->formats().isEmpty(); }));
        QCOMPARE(editor.document()->firstBlock().layout()->formats().first().length, 6);
    }

    void longCodeIsColouredInTurnsThatAreNoEdits()
    {
        CodeEditor editor;
        editor.setLanguage("python");
        editor.show();
        const QSignalSpy edits(&editor, &CodeEditor::edited);
        editor.insertPlainText(QString("import math  # for the sums\n").repeated(20'000) + "import os");
        const auto lastColours = [&] { return editor.document()->lastBlock().layout()->formats(); };
        QVERIFY(lastColours().isEmpty());
        QVERIFY(eventually([&] { return !lastColours().isEmpty(); }));
        QCOMPARE(lastColours().first().length, 6);
        QCOMPARE(edits.size(), 1);

        // An open string reaches to the end, also through lines that are put off.
        QTextCursor(editor.document()).insertText(QString("x = 1\n").repeated(5000) + "y = '''\n");
        QVERIFY(eventually([&] { return lastColours().value(0).length == 9; }));
        QCOMPARE(edits.size(), 2);
    }

    void aVeryLongLineIsNotColoured()
    {
        CodeEditor editor;
        editor.setLanguage("python");
        editor.setCode("x = [" + QString("1,").repeated(90'000) + ']');
        editor.show();
        QTest::keyClicks(&editor, "y");
        QCOMPARE_LE(editor.document()->firstBlock().layout()->formats().size(), 1);
        editor.setCode("import math");
        QVERIFY(eventually([&] { return !editor.document()->firstBlock().layout()->formats().isEmpty(); }));
    }

    void codeReadsFromLeftToRight()
    {
        CodeEditor editor;
        editor.setCode("\u05D0 = 5 # print(7)");
        QCOMPARE(editor.document()->firstBlock().textDirection(), Qt::LeftToRight);
    }

    void indentationFollowsTheCode()
    {
        CodeEditor editor;
        QTest::keyClicks(&editor, "if a:\rb\r\bc");
        QCOMPARE(editor.code(), "if a:\n    b\nc");
        editor.selectAll();
        QTest::keyClick(&editor, Qt::Key_Tab);
        QCOMPARE(editor.code(), "    if a:\n        b\n    c");
        editor.undo();
        editor.selectAll();
        QTest::keyClick(&editor, Qt::Key_Backtab);
        QCOMPARE(editor.code(), "if a:\nb\nc");
    }

    void foldingHidesABlockButKeepsItsCode()
    {
        const QString code = "def f():\n    a\n\n    b\nc";
        CodeEditor editor;
        editor.setLanguage("python");
        editor.setCode(code);
        const auto visible = [&](int line) { return editor.document()->findBlockByNumber(line).isVisible(); };
        QTest::keyClick(&editor, Qt::Key_BracketLeft, Qt::ControlModifier);
        QVERIFY(!visible(1));
        QVERIFY(!visible(3));
        QVERIFY(visible(4));
        QCOMPARE(editor.code(), code);
        QVERIFY(editor.find("b"));
        QVERIFY(visible(1));
        QVERIFY(visible(3));
    }

    void replacingAllIsOneUndoStep()
    {
        CodeEditor editor;
        editor.setCode("n = n + N");
        FindBar bar;
        bar.open(&editor);
        QTest::keyClicks(Desk::find<QLineEdit>("Find"), "n");
        QTest::keyClicks(Desk::find<QLineEdit>("Replace with"), "nn");
        QCOMPARE(editor.textCursor().selectedText(), "n");
        QVERIFY(Desk::click("Replace all"));
        QCOMPARE(editor.code(), "nn = nn + N");
        editor.undo();
        QCOMPARE(editor.code(), "n = n + N");
    }

    void changesShowBothVersions()
    {
        ChangesView view;
        view.compare({{.before = "a\nb", .after = "a\nc"}});
        QCOMPARE(view.toPlainText(), "  a\n− b\n+ c\n");
    }
};

RETORT_SUITE(EditorTest)
#include "editor_test.moc"
