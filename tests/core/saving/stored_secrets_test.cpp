#include "core/runtime/services/input/input_prompts.h"
#include "tests/core/saving/saving_bench.h"
#include "tests/support/suites.h"

#include <QDirIterator>

using namespace retort;
using namespace retort::testing;

/// No password or key gets into what Retort stores of a chat.
class StoredSecretsTest : public QObject {
    Q_OBJECT

    static QStringList filesHolding(const SavingBench& bench, const QByteArray& text)
    {
        QStringList found;
        for (QDirIterator files(bench.home(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (contents(files.next()).contains(text))
                found << files.filePath();
        }
        return found;
    }

    /// Code may read its .env, but not its other.env.
    static void openProject(SavingBench& bench)
    {
        const QString project = QDir(bench.folder.path()).canonicalPath() + "/project";
        QVERIFY(QDir().mkpath(project));
        put(project + "/other.env", "TOKEN=stork-9902\n");
        ChatSettings settings = bench.chat->settings();
        settings.allowedFiles = {put(project + "/.env", "REGION=north\nAPI_TOKEN=heron/4471\n")};
        bench.chat = bench.engine->chats().create(settings, project);
    }

private slots:
    void aTypedPasswordIsNotWrittenToDisk()
    {
        SavingBench bench;
        bench.chat->permissions().setAudience({.answersInput = true});
        QVERIFY(bench.chat->runCode("python", "import getpass, os; word = getpass.getpass(); n = 1\n"
                                              "os.environ['WORD'] = word; url = {'to': 'db://me:' + word}"));
        const auto prompts = [&] { return bench.chat->sandbox().inputPrompts(); };
        QVERIFY(eventually([&] { return prompts() && prompts()->prompt(); }));
        prompts()->answer("plum-tart-7");
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(filesHolding(bench, "plum-tart-7"), QStringList());
        QCOMPARE(bench.say("print(n, 'word' in dir())"), "1 False");
        VERIFY_HAS(bench.notices(), "never saved: word, url, os.environ['WORD'].");
    }

    void aValueFromAnAllowedFileIsNotSavedAndIsNamed()
    {
        SavingBench bench({{.text = "I see."}});
        openProject(bench);
        QCOMPARE(bench.say("import os, urllib.parse\n"
                           "os.environ.update(line.strip().split('=') for line in open('.env'))\n"
                           "token = os.getenv('API_TOKEN'); region = os.getenv('REGION')\n"
                           "url = 'db://me:' + urllib.parse.quote_plus(token)\n"
                           "long = bytearray(b'x' * (2**20 - 9) + token.encode())"),
                 "");
        bench.reopen();
        QCOMPARE(bench.say("print(region, os.getenv('REGION'), os.getenv('API_TOKEN'), 'token' in dir())"),
                 "north north None False");
        const QString told = "never saved: token, url, long, os.environ['API_TOKEN'].";
        VERIFY_HAS(bench.notices(), told);
        QVERIFY(bench.ask("What is gone?"));
        VERIFY_HAS(bench.lastRequest(), told);
        QCOMPARE(filesHolding(bench, "heron"), QStringList());
    }

    void norIsOneInATableOrAnArray()
    {
        SavingBench bench;
        openProject(bench);
        QCOMPARE(bench.say("import numpy as np, pandas as pd\nlines = np.array(open('.env').readlines())\n"
                           "frame = pd.DataFrame({'text': ['padding'] * 9000 + lines.tolist()})"),
                 "");
        QCOMPARE(bench.store().state(variablesKey(bench.chat->log())).value().unsaved.keys(),
                 QStringList({"frame", "lines"}));
        QCOMPARE(filesHolding(bench, "heron"), QStringList());
    }

    void theSandboxIsNotToldTheValuesOfAHiddenFile()
    {
        NEEDS(LocalSandbox);
        SavingBench bench;
        openProject(bench);
        QCOMPARE(bench.say("n = 1"), "");
        QCOMPARE(bench.chat->sandbox().credentials().readableSecrets(bench.chat->settings(), true),
                 QStringList({"heron/4471", "heron%2F4471"}));
    }

    void theWholeOfACutOutputIsMasked()
    {
        SavingBench bench;
        openProject(bench);
        bench.say("print(('x' * 999 + '\\n') * 800, open('.env').read(), ('y' * 999 + '\\n') * 800)");
        const QString whole = bench.chat->folders().own + '/' + bench.all<RunResult>().last().logName;
        QVERIFY(contents(whole).contains("API_TOKEN=[masked]\n"));
        QCOMPARE(filesHolding(bench, "heron"), QStringList());
    }

    void anAttachedCredentialFileStaysOutOfTheLog()
    {
        const SavingBench bench({{.text = "I see."}});
        const auto sent = bench.chat->send("Use this", {put(bench.folder.filePath("prod.env"), "TOKEN=crane-1188\n")});
        QVERIFY(soon([&] { return sent.isFinished() && !bench.chat->isBusy(); }));
        VERIFY_HAS(bench.lastRequest(), "Attached file: prod.env");
        QCOMPARE(filesHolding(bench, "crane-1188"), QStringList{bench.inWorkspace("prod.env")});
    }
};

RETORT_SUITE(StoredSecretsTest)
#include "stored_secrets_test.moc"
