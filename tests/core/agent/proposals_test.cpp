#include "core/agent/proposals.h"
#include "core/base/json.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

using namespace retort;

class ProposalsTest : public QObject {
    Q_OBJECT

    static QStringList found(const ModelReply& reply, ProposalMode mode = ProposalMode::Fences)
    {
        QStringList descriptions;
        for (const Proposal& proposal : proposalsIn(reply, 1, mode))
            descriptions << (proposal.problem.isEmpty() ? proposal.language + ':' + proposal.code : "flagged");
        return descriptions;
    }

private slots:
    void fences_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        const auto add = [](const char* name, const QString& text, const QStringList& expected) {
            QTest::newRow(name) << text << expected;
        };
        add("spaces, capital, CRLF", "``` Python  \r\na = 1\r\nb\r\n```\r\n", {"python:a = 1\nb"});
        add("no last line end", "See `f`.\n```py\nf()\n```", {"python:f()"});
        add("in a list", "1. Do:\n   ```python3\n   if x:\n       y\n   ```\n2. End.", {"python:if x:\n    y"});
        add("ended by prose", "1. Do:\n   ```python\n   if a:\nand end it with ```", {"flagged"});
        add("too many", QString("```py\nx\n```\n").repeated(300), QStringList(128, "python:x") << "flagged");
        add("in a quote", "> ```sh\n> ls\n> ```", {"bash:ls"});
        add("tildes and attributes", "~~~{python} title=a\nx\n~~~", {"python:x"});
        add("other languages", "```c#\nA\n```\n```pwsh\nB\n```\n```js\nC\n```", {"csharp:A", "powershell:B", "js:C"});
        add("after markup", "<answer>\n```python\nx\n```\n</answer>", {"python:x"});
        add("markup inside", "```python\n'''\n<p>\uE000\n'''\n```", {"python:'''\n<p>\uE000\n'''"});
        add("backticks in a string", "```python\nt = '```'\n```", {"python:t = '```'"});
        add("longer fence", "````python\n'''\n```sh\nx\n```\n'''\n````", {"python:'''\n```sh\nx\n```\n'''"});
        add("inner fence with a tag", "```python\nn = '''\n```sh\nx\n```\n'''\n```", {"flagged"});
        add("bare inner fence", "```python\nn = '''\n```\nx\n```\n'''\n```\n```sh\nrm x\n```", {"flagged"});
        add("fence in a here-document", "```sh\ncat >a.md <<END\n```\nx\n```\nEND\n```", {"flagged"});
        add("a shift is no here-document", "```sh\necho $((1 << n))\n```\n```\n2\n```", {"bash:echo $((1 << n))"});
        add("never closed", "```python\nopen('half', 'w')\n", {"flagged"});
        add("data and output", "```json\n{}\n```\nGives:\n```\nprint(1)\n```\n\n    indented()", {});
        add("blank", "```python\n\n```", {});
    }

    void fences()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, expected);
        QCOMPARE(found({.text = text}), expected);
        QCOMPARE(found({.text = text}, ProposalMode::Tools), QStringList());
        QCOMPARE(found({.text = text, .ending = ModelReply::Ending::TokenLimit}), QStringList());
    }

    // Patterns that go back over such text would not end.
    void endlessRepeatsAreReadOnce()
    {
        for (const char* repeated : {"\n", "(", "cat <<A\n", " "}) {
            const QString text = "```sh\nls " + QString(repeated).repeated(400'000) + "\nA\n```\n```\nx\n```";
            QCOMPARE(found({.text = text}), QStringList{"flagged"});
        }
    }

    void calls()
    {
        const ModelReply reply{.calls = {{"1", "execute_code", "{\"code\":\"a\\r\\nb\"}"},
                                         {"2", "execute_code", "{\"code\":\"ls\",\"language\":\"Shell\"}"},
                                         {"3", "execute_code", "{\"code\":\"x"},
                                         {"4", "execute_code", "{\"code\":7}"},
                                         {"5", "browse", "{\"code\":\"x\"}"}}};
        QCOMPARE(found(reply, ProposalMode::Tools),
                 (QStringList{"python:a\nb", "bash:ls", "flagged", "flagged", "flagged"}));
    }

    void slipsInACall_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a fence") << "\n```py\na = 1\nb\n```\n" << "python:a = 1\nb";
        QTest::newRow("its tag counts") << "```sh\nls\n```" << "bash:ls";
        QTest::newRow("a fence in a string") << "t = '''\n```\nx\n```'''" << "python:t = '''\n```\nx\n```'''";
        for (const char* code : {"# sum\\nn = 2", "n = 2  # two\\nprint(n)", "if n:\\n  print('a')"})
            QTest::newRow(code) << code << "flagged";
        for (const char* code : {"print('a\\nb')", "f(t)  # splits at \\n only", "!printf a\\nb", "a = 1\n# b\\nc"})
            QTest::newRow(code) << code << "python:" + QString(code);
    }

    void slipsInACall()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        const ToolCall call{"1", "execute_code", QString::fromUtf8(JsonObject{{"code", code}}.dump())};
        QCOMPARE(found({.calls = {call}}, ProposalMode::Tools), QStringList{expected});
    }
};

RETORT_SUITE(ProposalsTest)
#include "proposals_test.moc"
