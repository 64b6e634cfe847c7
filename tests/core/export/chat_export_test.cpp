#include "core/base/text.h"
#include "core/chat/markdown.h"
#include "core/features/export/chat_export.h"
#include "core/features/export/safe_markdown.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/chat_bench.h"
#include "tests/support/outputs.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"

using namespace retort;
using namespace retort::testing;

namespace {

const QString attack = "</pre></title><script>alert(1)</script> <img src=//x.invalid onerror=alert(2)> "
                       "![p](http://x.invalid/p) [j](javascript:alert(3)) ''' \"\"\" \\\n```\n## User\r"
                       "open('escaped', 'w')\n````\n<iframe>";

/// A log that is written by hand, for what a real run does not easily give.
struct Written {
    ScratchFolder scratch;
    ChatLog log;

    void cell(const Proposal& proposal, RunResult result)
    {
        result.proposal = log.append(proposal);
        log.append(RunStart{result.proposal});
        log.append(result);
    }

    FileVersion keep(const QString& path, const QByteArray& content) const
    {
        return {path, scratch.blobs().put(content).value(), content.size()};
    }

    QString as(ExportFormat format, const QString& title = "Title") const
    {
        const QString name = "chat." + exportFormatNames.nameOf(format);
        writeExport({{.title = title}, log, scratch.blobs()}, format, scratch.path(name)).value();
        return QString::fromUtf8(scratch.read(name));
    }
};

} // namespace

class ChatExportTest : public QObject {
    Q_OBJECT

    const QString m_reader = RETORT_TESTS_DIR "/core/export/read_export.py";

    static Result<QStringList> write(const ChatBench& bench, ExportFormat format, const QString& path)
    {
        const ChatSession& chat = *bench.chat;
        return writeExport({chat.info(), chat.log(), BlobStore(chat.folders().blobs())}, format, path);
    }

    static QString unzip(const ScratchFolder& scratch, const QString& folder)
    {
        const QString code = "import sys, zipfile; z = zipfile.ZipFile('all.zip'); z.extractall(sys.argv[1])\n"
                             "print(*sorted(z.namelist()), end='')";
        return runTestPython({"-c", code, folder}, scratch.path(""));
    }

    static QList<JsonObject> outputsOf(const QString& notebook)
    {
        QList<JsonObject> outputs;
        for (const auto& cell : Json::fromText(notebook.toUtf8())["cells"].toArray()) {
            for (const auto& output : cell["outputs"].toArray())
                outputs << output.toObject();
        }
        return outputs;
    }

private slots:
    void aColleagueUnzipsItAndRunsIt()
    {
        NEEDS(LocalSandbox);
        const ScratchFolder scratch;
        ChatBench bench({{.text = "First a look.",
                          .calls = {"import pandas as pd\nframe = pd.read_csv('données.csv')\nframe['typo']",
                                    "open('skipped', 'w')"}},
                         {.calls = {"open('declined', 'w')"}},
                         {.calls = {"open('unedited', 'w')"}},
                         {.text = "The total is **12**."}});
        const auto sent = bench.chat->send("Sum it", {scratch.write("données.csv", "n\n5\n7\n")});
        QVERIFY(bench.settle());
        QVERIFY(sent.result());
        QVERIFY(bench.approve());
        bench.chat->decline(bench.chat->reviewing(), "Not that");
        QVERIFY(bench.settle());
        QVERIFY(bench.chat->approve(bench.chat->reviewing(), "print('total', frame.n.sum())\nframe"));
        QVERIFY(bench.settle());
        put(bench.inWorkspace(".env"), "KEY=hush");
        put(bench.inWorkspace("chat.txt"), "by hand");
        QVERIFY(bench.chat->runCode("bash", "echo 100 >> données.csv; mkdir results; echo shell | tee results/a"));
        QVERIFY(bench.settle());
        for (const char* code :
             {"import matplotlib.pyplot as plt\nplt.plot(frame.n);",
              "plt.plot([1])\nprint('lines', len(plt.gca().lines), open('chat.txt').read())\nplt.savefig('a.png')",
              "import asyncio\nasync def two(): return 2\nprint('awaited', await two(), asyncio.run(two()))",
              "task = asyncio.create_task(two())\nprint('task', await task)",
              "%matplotlib inline\nwords = !cat results/a\nprint('magic', words[0])",
              "from __future__ import annotations\nfrom IPython.display import display, Markdown\ndisplay(1)",
              "    print('indented')\n    exit()",
              "def broken(:", "print('sum', pd.read_csv('données.csv').n.sum())\nlen(frame) * (20 + 1)",
              "import os; open('left', 'w').write('behind'); os._exit(1)", "print('left', open('left').read())",
              "result = 6 * 9"})
            QVERIFY(bench.run(code));
        QCOMPARE(bench.statuses(), "ok error skipped declined ok ok ok ok ok ok ok ok ok error ok error ok ok");

        QCOMPARE(write(bench, ExportFormat::Zip, scratch.path("all.zip")).value(), QStringList());
        QCOMPARE(
            unzip(scratch, "notebook"),
            "README.txt chat-2.html chat-2.ipynb chat-2.py chat.txt données.csv inputs.sha256 left "
            "replay.txt requirements.txt results-2/a.png results-2/données.csv results-2/left results-2/results/a");
        unzip(scratch, "script");
        QCOMPARE(scratch.read("script/results-2/données.csv"), "n\n5\n7\n100\n");
        QVERIFY(scratch.read("script/replay.txt").startsWith("The script was not replayed."));
        QVERIFY(write(bench, ExportFormat::Script, scratch.path("alone.py")));
        QCOMPARE(scratch.read("alone.py"), scratch.read("script/chat-2.py"));
        const QString notebook = runTestPython({m_reader, "run", "chat-2.ipynb"}, scratch.path("notebook"));
        const QString script = runTestPython({"chat-2.py"}, scratch.path("script"), "python");
        for (const char* line : {"total 12\n", "shell\n", "lines 1 by hand\n", "awaited 2 2\n", "task 2\n",
                                 "magic shell\n", "indented\n", "sum 112\n", "left behind\n"}) {
            VERIFY_HAS(notebook, line);
            VERIFY_HAS(script, line);
        }
        VERIFY_HAS(script, "sum 112\n42\nleft behind\n54\n");
        VERIFY_HAS(QString::fromUtf8(scratch.read("script/chat-2.py")), "\ndisplay(len(frame) * (20 + 1))\n");
        for (const char* name : {"skipped", "declined", "unedited"}) {
            QVERIFY(!scratch.names("notebook").contains(name));
            QVERIFY(!scratch.names("script").contains(name));
        }

        QList<JsonObject> outputs = outputsOf(QString::fromUtf8(scratch.read("script/chat-2.ipynb")));
        // What the cell that loads the attachment printed.
        outputs.erase(outputs.begin(),
                      std::ranges::find_if(outputs, [](const JsonObject& output) { return output.contains("ename"); }));
        QCOMPARE(outputs[0]["ename"], "KeyError");
        QCOMPARE(outputs[1]["text"], JsonArray{"total 12\n"});
        QCOMPARE(outputs[2]["output_type"], "execute_result");
        VERIFY_HAS(outputs[2]["data"]["text/html"].toStringList().join(""), "<td>7</td>");
        QVERIFY(outputs[4]["data"]["image/png"].toString().startsWith("iVBOR"));
        const QString page = QString::fromUtf8(scratch.read("script/chat-2.html"));
        for (const char* part : {"<strong>12</strong>", "edited by the user", "Reason: Not that", "Attached: données"})
            VERIFY_HAS(page, part);
        QVERIFY(!page.contains("unedited"));
        QVERIFY(!page.contains(bench.folder.path()));
        if (const QString kept = qEnvironmentVariable("RETORT_SCREENSHOTS"); !kept.isEmpty())
            QVERIFY(write(bench, ExportFormat::Zip, kept + "/chat.zip"));
    }

    void fencesAndSpeakersAreToldOnceAndInOrder()
    {
        Written chat;
        chat.log.append(UserMessage{"Count"});
        const EntryId reply = chat.log.append(Reply{{"Before\n```python\n1 + 1\n```\nAfter", "Musing"}, {}, "Coder"});
        const EntryId proposal = chat.log.append(Proposal{reply, {}, "python", "1 + 1", {}, 2, 4});
        chat.log.append(Reply{{"APPROVE"}, {}, "Critic", reply});
        chat.cell({.language = "csharp", .code = "2 + 2"},
                  {.output = {.result = "4", .items = {{.isResult = true, .text = "4"}}}});
        chat.log.append(RunResult{proposal, {.status = RunStatus::Blocked, .error = "No"}});
        const QString markdown = chat.as(ExportFormat::Markdown);
        QCOMPARE(markdown.sliced(markdown.indexOf("## ")),
                 "## User\n\nCount\n\n## Coder\n\nBefore\n\n## Critic, reviewing\n\nAPPROVE\n\n"
                 "## User\n\n*C# · ran · not run by an exported script or notebook*\n\n```csharp\n2 + "
                 "2\n```\n\n```text\n4\n```\n\n"
                 "## Coder\n\n*Python · blocked*\n\n```python\n1 + 1\n```\n\n```text\nNo\n```\n\nAfter\n");
        QVERIFY(!chat.as(ExportFormat::Notebook).contains("execution_count"));
    }

    void hostileTextStaysText()
    {
        Written chat;
        const FileVersion drawing = chat.keep(attack + ".svg", "<svg onload='alert(4)'><script>5</script></svg>");
        chat.log.append(UserMessage{attack, {{drawing}}});
        chat.log.append(Reply{{attack + "\n\n[web](https://example.org) [file](out.csv)"}, {}, attack});
        chat.log.append(Notice{.text = attack});
        using enum OutputItem::Kind;
        const InlineTable table{{attack, "a|b"}, {{attack, "=1+1"}}, 9, 2};
        const QList<OutputItem> items{{.isPrinted = true, .text = attack},
                                      {.kind = Table, .text = attack, .table = table},
                                      {.kind = Math, .text = R"($x <img src=//x.invalid> \alpha ![p](//x.invalid)$)"},
                                      {.kind = Html, .text = attack},
                                      {.isResult = true, .text = attack},
                                      itemOfFile(drawing, "image/svg+xml")};
        chat.cell({.language = "python", .code = attack},
                  {.output = {.status = RunStatus::Error, .error = attack, .items = items}});
        chat.cell({.language = attack, .code = attack}, {.files = {{.file = drawing}}});
        chat.cell({.language = "python", .code = "print('end')"}, {});
        const QString title = "coding: utf-7 " + attack;

        const QString page = chat.as(ExportFormat::Html, title);
        VERIFY_HAS(page, "default-src 'none'; img-src data:; style-src 'sha256-");
        QStringList markup = runTestPython({m_reader, "markup", "chat.html"}, chat.scratch.path("")).split(' ');
        QVERIFY(markup.removeOne("img.src=data"));
        QVERIFY(markup.removeOne("a.href=http"));
        const QRegularExpression harmless(
            R"(^(html|head|body|title|style|meta(\.\S+)?|h\d|p|br|a(\.href=https)?|pre|code|div|section|header|)"
            R"(t(able|head|body|r|h|d)|img(\.alt)?|\w+\.class)$)");
        markup.removeIf([&](const QString& found) { return found.contains(harmless); });
        QCOMPARE(markup, QStringList());
        QVERIFY(!page.contains("<svg"));

        QStringList lines = chat.as(ExportFormat::Markdown, title).split('\n');
        const QList<Fence> fences = fencesIn(lines.join('\n'));
        QCOMPARE(fences.last().code, "print('end')");
        for (const Fence& fence : fences) {
            QVERIFY(fence.closed);
            std::fill(lines.begin() + fence.firstLine - 1, lines.begin() + fence.lastLine, QString());
        }
        QCOMPARE(lines.filter(QRegularExpression(R"(<\S|(?<!\\)\]\((?!http)|!\[p\]\()")), QStringList());
        QCOMPARE(lines.count("## User"), 2);

        chat.as(ExportFormat::Script, title);
        chat.as(ExportFormat::Notebook, title);
        QCOMPARE(runTestPython({"chat.py"}, chat.scratch.path("")), "end\n");
        QCOMPARE(runTestPython({m_reader, "run", "chat.ipynb"}, chat.scratch.path("")), "end\n");
        QVERIFY(!QFile::exists(chat.scratch.path("escaped")));
    }

    void ordinaryMarkdownKeepsItsForm()
    {
        for (const char* text : {"Use `a | b` in my_file.csv - it is **-5** & a < b, at $3.",
                                 "- one\n  - deeper\n- two\n  ```py\n  x\n  ```", "3. three\n4. *four*",
                                 "| a | b |\n|---|---:|\n| 1 \\| 2 | ~~3~~ |", "> [link](https://example.org/a)",
                                 "1\\. no list  \n\\# no heading"})
            QCOMPARE(safeMarkdown(text), text);
        QCOMPARE(safeMarkdown("# Title\nvector<int> ![a](b.png)\n```\nopen"),
                 "### Title\n\nvector&lt;int> a\n\n```\nopen\n```");
        QCOMPARE(safeMarkdown("\\![a](http://x.invalid)"), "\\![a](http://x.invalid)");
        QCOMPARE(safeMarkdown("[]()## User"), fenced("[]()## User", "text"));
    }

    void formulasKeepEveryCharacter()
    {
        QCOMPARE(safeMarkdown(R"(So $\sum_{b} a_b\,x^*$ and \(p_1 * q_1\) cost $3 or $4.)"),
                 R"(So $\sum_{b} a_b\,x^*$ and $p_1 * q_1$ cost \$3 or \$4.)");
        QCOMPARE(safeMarkdown("\\[\n\\begin{matrix} a & b \\\\\n- c & d \\end{matrix}\n\\]"),
                 R"($$\begin{matrix} a & b \\ - c & d \end{matrix}$$)");
    }

    void everyFormatHasTheOutputsInOrder()
    {
        const ScratchFolder scratch;
        ChatBench bench;
        QVERIFY(bench.run(R"py(import pandas as pd, matplotlib.pyplot as plt
from IPython.display import HTML, Markdown, Math
for town in ('ulm', 'graz'):
    print(town.upper())
    display(pd.DataFrame({town * 2: [1]}))
plt.plot([1, 2]); plt.show()
display(Markdown('**' + 'bold' * 2 + '**'), Math(r'\sum_{b}' + r'\,y'), HTML('<i>' + 'slant' * 2 + '</i>'))
display({'application/vnd.example+json': {'n': 1}, 'text/plain': 'custom' * 2}, raw=True))py"));
        for (const ExportFormat format : {ExportFormat::Notebook, ExportFormat::Html, ExportFormat::Markdown}) {
            QCOMPARE(write(bench, format, scratch.path("chat")).value(), QStringList());
            const QString text = QString::fromUtf8(scratch.read("chat")).replace("\\\\", "\\");
            const char* picture = format == ExportFormat::Markdown ? "![figure-1.png]" : "iVBOR";
            qsizetype at = 0;
            for (const char* part : {"ULM", "ulmulm", "GRAZ", "grazgraz", picture, "boldbold", R"(\sum_{b}\,y)",
                                     "slantslant", "customcustom"}) {
                at = text.indexOf(part, at);
                QVERIFY2(at >= 0, part);
            }
        }
        QVERIFY(write(bench, ExportFormat::Notebook, scratch.path("chat.ipynb")));
        const QList<JsonObject> outputs = outputsOf(QString::fromUtf8(scratch.read("chat.ipynb")));
        QCOMPARE(outputs.size(), 9);
        QCOMPARE(outputs[5]["data"]["text/markdown"], JsonArray{"**boldbold**"});
        QVERIFY(outputs[6]["data"]["text/latex"].isArray());
        QCOMPARE(outputs[7]["data"]["text/html"], JsonArray{"<i>slantslant</i>"});
        QCOMPARE(outputs[8]["data"]["application/vnd.example+json"]["n"], 1);
        VERIFY_HAS(runTestPython({m_reader, "run", "chat.ipynb"}, scratch.path("")), "GRAZ");
    }

    void aNotebooksOutputsLoadNothing()
    {
        const ScratchFolder scratch;
        ChatBench bench;
        QVERIFY(bench.run("import pandas as pd\nfrom IPython.display import HTML, Markdown\n"
                          "far = 'https:' + '//example.org/a'\n"
                          "frame = pd.DataFrame({'a': [1]})\n"
                          "for html in (frame.to_html(), frame.style.highlight_max().to_html(), f'<img src={far}>',\n"
                          "             f'<p style=\"background: u&#114;l({far})\">', f'<video poster={far}>'):\n"
                          "    display(HTML(html))\n"
                          "display(Markdown(f'![]({far}) <img src={far}>'))"));
        QVERIFY(write(bench, ExportFormat::Notebook, scratch.path("chat.ipynb")));
        const QList<JsonObject> outputs = outputsOf(QString::fromUtf8(scratch.read("chat.ipynb")));
        QCOMPARE(outputs.size(), 6);
        for (int index = 0; index < 5; ++index)
            QCOMPARE(outputs[index]["data"]["text/html"].isArray(), index < 2);
        const QString markdown = outputs[5]["data"]["text/markdown"].toStringList().join("");
        VERIFY_HAS(markdown, "example.org");
        QVERIFY2(!markdown.contains("![") && !markdown.contains("<img"), qPrintable(markdown));
    }

    void shellCellsRunWhereTheyRanInTheChat()
    {
        const ScratchFolder scratch;
        ChatBench bench;
        bench.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 2; });
        for (const char* code :
             {"mkdir -p drafts/old; cd drafts; touch a.txt old/b.txt; ending=txt; say() { echo $1; }", "set -e; false",
              "rm -f *.$ending; say gone", "cd old; sleep 60", "rm -f *.txt; say too"}) {
            QVERIFY(bench.chat->runCode("bash", code));
            QVERIFY(bench.settle());
        }
        QVERIFY(bench.run("import os, time; os.chdir('drafts'); time.sleep(60)"));
        QVERIFY(bench.run("import glob\nfor name in glob.glob('*.txt'): os.remove(name)\nprint(os.listdir())"));
        QCOMPARE(bench.statuses(), "ok error ok timeout ok timeout ok");
        for (const QString name : {"py", "ipynb"}) {
            scratch.write(name + "/mine.txt", "dear");
            QVERIFY(write(bench, *exportFormatNames.valueOf(name), scratch.path(name + "/chat." + name)));
            const QStringList arguments =
                name == "py" ? QStringList{"chat.py"} : QStringList{m_reader, "run", "chat.ipynb"};
            QCOMPARE(runTestPython(arguments, scratch.path(name)), "gone\ntoo\n['old']\n");
            QCOMPARE(scratch.read(name + "/mine.txt"), "dear");
            QCOMPARE(scratch.names(name + "/drafts/old"), QStringList());
        }
    }

    void aScriptRunsIPythonsCells()
    {
        const ScratchFolder scratch;
        ChatBench bench;
        for (const char* code : {"def shout(word):\n    !echo {word}!\nshout('hey')", "%%capture held\nprint('quiet')",
                                 "%%writefile /mnt/data/rate.py\nvat = 19", "import rate; print(held.stdout, rate.vat)",
                                 "from IPython.display import Markdown\nMarkdown('# Done')",
                                 "print(set('one two three four five six seven'.split()))"})
            QVERIFY(bench.run(code));
        QCOMPARE(bench.statuses(), "ok ok ok ok ok ok");
        QVERIFY(write(bench, ExportFormat::Script, scratch.path("chat.py")));
        const QString printed = runTestPython({"chat.py"}, scratch.path(""));
        QVERIFY2(printed.startsWith("hey!\n"), qPrintable(printed));
        VERIFY_HAS(printed, "rate.py\nquiet\n 19\n# Done\n" + bench.all<RunResult>().last().output.out);
    }

    void toolsGiveTheirRecordedAnswers()
    {
        Written chat;
        const QString code = "print(await call_tool('add', a=1), await call_tool('add', a=1))\n"
                             "try: await call_tool('add', a=[])\nexcept RuntimeError as error: print(error)";
        const QString one = "{\"a\":1}";
        chat.cell({.language = "python", .code = code},
                  {.toolUses = {{"s", "add", one, ToolUse::Outcome::Ok, "[null]"},
                                {"s", "add", one, ToolUse::Outcome::Ok, "\"'''\""},
                                {"s", "add", "{\"a\":[]}", ToolUse::Outcome::Failed, "No number"}}});
        chat.as(ExportFormat::Script);
        QCOMPARE(runTestPython({"chat.py"}, chat.scratch.path("")), "[None] '''\nNo number\n");
    }

    void codeThatWasSavedByNameIsThereToImport()
    {
        Written chat;
        const QString code = "# filename: tides.py\nheight = 3";
        chat.cell({.language = "python", .code = code}, {.files = {{.file = chat.keep("tides.py", code.toUtf8())}}});
        chat.cell({.language = "python", .code = "import tides; print(tides.height)"}, {});
        QVERIFY(writeExport({{}, chat.log, chat.scratch.blobs()}, ExportFormat::Zip, chat.scratch.path("all.zip")));
        unzip(chat.scratch, "out");
        QCOMPARE(runTestPython({"chat.py"}, chat.scratch.path("out")), "3\n");
    }

    void whatIsMissingIsNamed()
    {
        Written chat;
        const FileVersion gone{"gone.png", QString(64, 'a'), 5};
        chat.cell({.language = "python"}, {.output = {.items = {itemOfFile(gone)}}, .files = {{.file = gone}}});
        const ExportSource source{{.title = "../Q3: Größe?"}, chat.log, chat.scratch.blobs()};
        const QStringList gaps = writeExport(source, ExportFormat::Zip, chat.scratch.path("all.zip")).value();
        QCOMPARE(gaps.filter("gone.png").size(), 2);
        VERIFY_HAS(writeExport(source, ExportFormat::Html, chat.scratch.path("no/a")).error(), "Cannot write");
        VERIFY_HAS(writeExport(source, ExportFormat::Html, chat.scratch.path("")).error(), "not an ordinary file");
        QCOMPARE(exportFileName(source.info, ExportFormat::Notebook), "q3-größe.ipynb");
    }
};

RETORT_SUITE(ChatExportTest)
#include "chat_export_test.moc"
