#include "core/runtime/services/assist/code_assist.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class CodeAssistTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ChatBench> m_bench;

    template <typename Value>
    static Value awaited(const QFuture<Value>& future)
    {
        return eventually([&] { return future.isFinished(); }) ? future.result() : Value();
    }

    CodeAssist& assist() const { return *m_bench->chat->sandbox().assist(); }
    static CodePlace atEnd(const QString& code) { return {"python", code, code.size()}; }
    QString lastValue() const { return m_bench->all<RunResult>().last().output.result.value_or(QString()); }

    /// The code as each match would leave it.
    QStringList completed(const QString& code) const
    {
        const Completions found = awaited(assist().complete(atEnd(code)));
        QStringList results;
        for (const Completion& match : found.matches)
            results << code.left(found.start) + match.text;
        return results;
    }

private slots:
    void initTestCase()
    {
        m_bench = std::make_unique<ChatBench>();
        QVERIFY(m_bench->run("import collections, os, sys, pandas as pd\n"
                             "trips = pd.DataFrame({'fare paid': [1], \"driver's\": ['a'], 'fare_due': [2]})\n"
                             "rates = {'night rate': 1}\n"
                             "os.mkdir('raw data'); open('raw data/may [1].csv', 'w').close()\n"
                             "open('noisy.py', 'w').write('open(\"imported\", \"w\")\\nlevel = 1')\n"
                             "def toll(km, rate=2, *, night=False):\n    'What a road costs.'\n"
                             "seen = []\n"
                             "class Trap:\n"
                             "    plain = 1\n"
                             "    @property\n"
                             "    def lazy(self): seen.append('property'); return 'x'\n"
                             "    def __dir__(self): seen.append('dir'); return []\n"
                             "    def __getattr__(self, name): seen.append(name)\n"
                             "    def __getitem__(self, key): seen.append('item')\n"
                             "    def __call__(self): seen.append('call')\n"
                             "    def _ipython_key_completions_(self): seen.append('keys')\n"
                             "trap, groups, stream = Trap(), collections.defaultdict(list), iter([1, 2])"));
        QCOMPARE(m_bench->statuses(), "ok");
    }

    void cleanupTestCase() { m_bench.reset(); }

    void completes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("added");
        QTest::newRow("variable") << "tri" << "ps";
        QTest::newRow("attribute") << "print(trips.group" << "by";
        QTest::newRow("column") << "trips[\"fare p" << "aid";
        QTest::newRow("quote in a column") << "trips['dri" << "ver\\'s";
        QTest::newRow("column as an argument") << "trips.sort_values(\n    by=['fare_" << "due";
        QTest::newRow("of a column") << "trips['fare paid'].cums" << "um";
        QTest::newRow("key") << "rates['night r" << "ate";
        QTest::newRow("folder") << "open('raw" << " data/";
        QTest::newRow("file") << "open('raw data/may [" << "1].csv";
        QTest::newRow("parameter") << "toll(1, nig" << "ht=";
        QTest::newRow("magic") << "%who_" << "ls";
        QTest::newRow("after an emoji") << "'\U0001F695\U0001F695' + tri" << "ps";
        QTest::newRow("far down") << QString("# \U0001F695 padding\n").repeated(9000) + "tri" << "ps";
        QTest::newRow("code that has not run") << "import textwrap\ntextwrap.ded" << "ent";
        QTest::newRow("result of a call") << "trips.groupby('a').medi" << "an";
        QTest::newRow("result of a call that may be None") << "print(trips.dropna().nlarg" << "est";
        QTest::newRow("set by a method") << "import textwrap\ntextwrap.TextWrapper().max_li" << "nes";
        QTest::newRow("class that is being rewritten") << "class Trap:\n    plenty = 1\nTrap().pl" << "enty";
        QTest::newRow("module of the workspace") << "import noisy\nnoisy.lev" << "el";
        QTest::newRow("own __dir__") << "trap.pla" << "in";
    }

    void completes()
    {
        QFETCH(QString, typed);
        QFETCH(QString, added);
        QCOMPARE(completed(typed), QStringList{typed + added});
    }

    void aSignatureNamesTheParameterAtTheCursor()
    {
        const Signature found = awaited(assist().signature(atEnd("toll([1, 2], ")));
        QCOMPARE(found.parameters.join(", "), "km, rate=2, *, night=False");
        QCOMPARE(found.active, 1);
        QCOMPARE(awaited(assist().signature(atEnd("toll(1, night="))).active, 3);
        QCOMPARE(awaited(assist().signature(atEnd("toll(1) + "))).name, "");
    }

    void helpIsOnTheNameOrTheCall()
    {
        VERIFY_HAS(awaited(assist().help({"python", "toll(1)", 2})).text, "What a road costs.");
        VERIFY_HAS(awaited(assist().help(atEnd("toll(1"))).text, "What a road costs.");
        QCOMPARE(awaited(assist().help(atEnd("unheard_of"))).title, "");
    }

    void askingHasNoEffects()
    {
        for (const char* code :
             {"trap.", "trap.lazy.", "trap.other.", "trap['", "trap[0].", "trap().", "trap.lazy(", "groups['new'].",
              "list(stream).", "from noisy import ", "import scipy.stats as s\ns.", "big = [0] * 10**12\nbig."}) {
            awaited(assist().complete(atEnd(code)));
            awaited(assist().signature(atEnd(code)));
            awaited(assist().help(atEnd(QString(code).chopped(1))));
        }
        QVERIFY(
            m_bench->run("seen, dict(groups), list(stream), os.path.exists('imported'), 'scipy.stats' in sys.modules, "
                         "sys.gettrace(), sys.getprofile()"));
        QCOMPARE(lastValue(), "([], {}, [1, 2], False, False, None, None)");
    }

    void aCellCutsAQuestionShort()
    {
        // Reading all of this library would take jedi seconds.
        const QFuture<Completions> slow = assist().complete(atEnd("import seaborn\nseaborn.histplot().figure.savef"));
        QVERIFY(m_bench->run(
            "import parso.cache\n"
            "any('figure' in str(path) for grammar in parso.cache.parser_cache.values() for path in grammar)"));
        QCOMPARE(lastValue(), "False");
        QVERIFY(awaited(slow).matches.isEmpty());
    }

    void whileACellRunsTheAnswerIsEmpty()
    {
        QVERIFY(m_bench->chat->runCode("python", "import time\nprint('begun', flush=True)\ntime.sleep(100)"));
        QVERIFY(m_bench->waitForOutput("begun"));
        QCOMPARE(completed("tri"), QStringList());
        m_bench->chat->stop();
        QVERIFY(m_bench->settle());
        QCOMPARE(completed("tri"), QStringList{"trips"});
    }

    void askingBeforeTheFirstCellSpoilsNoImport()
    {
        ChatBench fresh;
        fresh.chat->prepareSandbox();
        QVERIFY(eventually([&] { return fresh.chat->sandbox().isReady(fresh.chat->info()); }));
        const Completions found = awaited(fresh.chat->sandbox().assist()->complete(atEnd("import textwr")));
        QCOMPARE(found.matches.value(0).text, "textwrap");
        QVERIFY(fresh.run("import pydoc, sysconfig\nsysconfig.get_paths()"));
        QCOMPARE(fresh.statuses(), "ok");
    }

    void aLanguageWithoutACompleterSaysNothing()
    {
        QVERIFY(awaited(assist().complete({"bash", "tri", 3})).matches.isEmpty());
    }
};

RETORT_SUITE(CodeAssistTest)
#include "code_assist_test.moc"
