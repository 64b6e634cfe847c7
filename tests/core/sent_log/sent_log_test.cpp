#include "core/base/json.h"
#include "core/chat/sent_log/outgoing_text.h"
#include "core/chat/sent_log/sent_file.h"
#include "core/chat/sent_log/sent_log.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QRandomGenerator>

using namespace retort;
using namespace retort::testing;

class SentLogTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{7};

    QByteArray noise(qsizetype size)
    {
        QByteArray bytes(size, 0);
        for (char& byte : bytes)
            byte = char(m_random.generate());
        return bytes.toBase64();
    }

    static WireRequest posting(const QByteArray& body)
    {
        return {QDateTime::currentDateTimeUtc(), "POST", QUrl("https://models.example/v1"), {}, body};
    }

    static QByteArrayList bodiesIn(const QString& folder)
    {
        QByteArrayList bodies;
        SentLog::visit(folder, [&](const SentRequest&, const auto& body) { bodies << body(); });
        return bodies;
    }

    static qint64 bytesIn(const QString& folder)
    {
        qint64 bytes = 0;
        for (const QFileInfo& file : QDir(folder + "/sent").entryInfoList(QDir::Files))
            bytes += file.size();
        return bytes;
    }

    static Outgoing outgoingOf(const ChatBench& bench)
    {
        bench.chat->responder().sentLog().written().waitForFinished();
        return readOutgoing(bench.engine->chats().store(), bench.chat->info().id, bench.chat->folders().own).value();
    }

private slots:
    void whatRepeatsIsStoredOnce()
    {
        const QTemporaryDir folder;
        QByteArrayList sent;
        QByteArray messages;
        {
            SentLog log(folder.path());
            for (int turn = 0; turn < 100; ++turn) {
                messages += "{\"content\":\"" + noise(3000) + "\"},";
                sent << "[{\"content\":\"agent " + QByteArray::number(turn % 3) + "\"}," + messages + "{}]";
                log.add(posting(sent.last()), {});
            }
        }
        QCOMPARE(bodiesIn(folder.path()), sent);
        QCOMPARE(SentLog::bodyOf(folder.path(), {.file = 1, .place = 42}).value(), sent[42]);
        QCOMPARE_LT(bytesIn(folder.path()), sent.last().size());

        QByteArrayList shortened;
        const auto add = [&](const SentRequest&, const auto& body) { shortened << body(); };
        SentLog::visit(folder.path(), add, SentLog::Bodies::WithoutRepeats);
        const QByteArray printed = shortened.join();
        QCOMPARE(shortened[5], sent[5]);
        QVERIFY(shortened.last().contains("earlier requests had too"));
        QCOMPARE_LT(printed.size(), 2 * sent.last().size());
        for (const QByteArray& message : messages.split(','))
            QVERIFY(printed.contains(message));
        for (const QString& path : {folder.filePath("sent"), folder.filePath("sent/1.requests")})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void readsTheFirstFormat()
    {
        const QTemporaryDir folder;
        QDir().mkpath(folder.filePath("sent"));
        put(folder.filePath("sent/1.requests"), contents(RETORT_TESTS_DIR "/fixtures/sent-1.requests"));
        QCOMPARE(bodiesIn(folder.path()), QByteArrayList({"[{\"a\":\"1\"}]", "[{\"a\":\"1\"},{\"b\":\"2\"}]"}));
        SentRequest last;
        QVERIFY(SentLog::visit(folder.path(), [&](const SentRequest& request, const auto&) { last = request; }));
        QCOMPARE(last.purpose, SentRequest::Purpose::Summary);
        QCOMPARE(last.time.toSecsSinceEpoch(), 1'767'225'600);
        QCOMPARE(OutgoingText::headOf(last), "POST https://models.example/v1\ncontent-type: application/json");
    }

    void aTornOrDamagedRecordCostsNoOtherFile()
    {
        const QTemporaryDir folder;
        {
            SentLog log(folder.path());
            log.add(posting("one"), {});
            log.add(posting("two"), {});
        }
        SentLog(folder.path()).add(posting("three"), {});
        const QString path = folder.filePath("sent/1.requests");
        const QByteArray whole = contents(path);
        for (int lost = 1; lost < 200; lost += 3) {
            QByteArray flipped = whole;
            flipped[whole.size() - lost] ^= 0x40;
            for (const QByteArray& broken : {whole.chopped(lost), flipped}) {
                put(path, broken);
                QCOMPARE(bodiesIn(folder.path()), QByteArrayList({"one", "three"}));
                QVERIFY(!SentLog::visit(folder.path(), [](const auto&, const auto&) {}));
            }
        }
    }

    void theOldestGoPastTheCap()
    {
        const QTemporaryDir folder;
        QByteArrayList sent;
        SentLog log(folder.path(), 100'000);
        for (int turn = 0; turn < 100; ++turn)
            log.add(posting((sent << noise(3000)).last()), {});
        log.written().waitForFinished();
        const QByteArrayList kept = bodiesIn(folder.path());
        QCOMPARE_GT(kept.size(), 20);
        QCOMPARE(kept, sent.last(kept.size()));
        QCOMPARE_LE(bytesIn(folder.path()), 100'000);
        QVERIFY(SentLog::holds(folder.path(), SentFact::OldestDropped));
    }

    void keysGoWhereverTheyStand()
    {
        const QTemporaryDir folder;
        qputenv("OTHER_API_KEY", "hidden-in-variable");
        const auto unset = qScopeGuard([] { qunsetenv("OTHER_API_KEY"); });
        WireRequest wire = posting("hidden\\\"own hidden-in-variable hidden/in-query kept");
        wire.key = "hidden\"own";
        wire.url = QUrl("https://models.example/hidden%22own/chat?api-version=1&code=hidden%2Fin-query");
        wire.headers = {{"Authorization", "Bearer hidden"}, {"X-Unknown", "hidden"}, {"Content-Type", "text/plain"}};
        SentLog(folder.path()).add(wire, {});
        SentRequest kept;
        SentLog::visit(folder.path(), [&](const SentRequest& request, const auto&) { kept = request; });
        QCOMPARE(bodiesIn(folder.path()), {"[key removed] [key removed] [key removed] kept"});
        QCOMPARE(kept.keysInBody, 3);
        QCOMPARE(kept.url, "https://models.example/[key removed]/chat?api-version=1&code=[key removed]");
        QCOMPARE(kept.headers.join('|'),
                 "authorization: Bearer [key removed]|x-unknown: [key removed]|content-type: text/plain");
        QVERIFY(!kept.onThisMachine);
        QVERIFY(!contents(folder.filePath("sent/1.requests")).contains("hidden"));
    }

    void aRequestThatALocalServerPassesOnLeavesTheMachine()
    {
        const QTemporaryDir folder;
        WireRequest wire = posting("{}");
        wire.url = QUrl("http://localhost:11434/v1/chat/completions");
        {
            SentLog log(folder.path());
            log.add(wire, {});
            log.add(wire, {.purpose = SentRequest::Purpose::Models});
            wire.model = "big:120b-cloud";
            log.add(wire, {});
            wire.remoteHost = "cloud.test";
            log.add(wire, {});
        }
        Outgoing outgoing;
        SentLog::visit(folder.path(), [&](const SentRequest& request, const auto&) { outgoing.requests << request; });
        QCOMPARE(outgoing.requests.size(), 4);
        QCOMPARE(OutgoingText::serverOf(outgoing.requests[0]), "localhost:11434, on this machine");
        QCOMPARE(OutgoingText::serverOf(outgoing.requests[2]), "ollama.com, through localhost:11434");
        QCOMPARE(OutgoingText::serverOf(outgoing.requests[3]), "cloud.test, through localhost:11434");
        VERIFY_HAS(OutgoingText::summary(outgoing), "elsewhere: 2. To models on this machine: 1.");
    }

    void aBodyReadsAsAnOutline()
    {
        const JsonObject message{{"content", "one\ntwo"}, {"data", QString(600, 'A')}, {"role", "user"}};
        const JsonObject body{{"messages", JsonArray{message}}, {"model", "m"}, {"stream", true}};
        QCOMPARE(OutgoingText::outline(body.dump(Json::Form::Indented)),
                 "model: m\nmessages:\n  - role: user\n    content: \n      one\n      two\n    data: " +
                     QString(32, 'A') + "⟦568 more characters⟧\nstream: true\n");
    }

    void summariesAreKeptToo()
    {
        ChatBench bench({{.text = "Noted."}});
        bench.change([](ChatSettings& settings) { settings.contextTokens = 4096; });
        const auto summed = [&] { return !bench.all<Summary>().isEmpty(); };
        for (int turn = 0; turn < 20 && !summed(); ++turn)
            QVERIFY(bench.ask(QString("many words ").repeated(150)));
        const Outgoing outgoing = outgoingOf(bench);
        QCOMPARE(outgoing.requests.size(), bench.server.httpRequests().size());
        QCOMPARE(std::ranges::count(outgoing.requests, SentRequest::Purpose::Summary, &SentRequest::purpose), 1);
    }

    void onlyWhatAnAgentAddsToItsRequestIsLookedUp()
    {
        const QTemporaryDir folder;
        SentFileWriter writer(folder.filePath("1.requests"));
        QByteArrayList bodies;
        QByteArray chat;
        for (int round = 0; round < 100; ++round) {
            chat += JsonObject{{"content", QString::number(round).repeated(50)}}.dump() + ',';
            for (const QByteArray agent : {"Coder", "Reviewer"}) {
                QVERIFY(writer.append({.agent = agent}, bodies.emplaceBack(agent + chat + "the tools")));
                QCOMPARE_LT(writer.bytesLookedUp(), 300);
            }
        }
        for (const QByteArray& body :
             {chat.first(3000), chat, chat.first(3000) + '!' + chat.sliced(3001), QByteArray()})
            QVERIFY(writer.append({.agent = "Coder"}, bodies.emplaceBack(body)));
        SentFileReader reader(folder.filePath("1.requests"));
        for (const QByteArray& body : std::as_const(bodies)) {
            QVERIFY(reader.next());
            QCOMPARE(reader.body(), body);
        }
    }

    void hostsComeFromEveryBranch()
    {
        NEEDS(LocalSandbox);
        const QString fetch = "import urllib.request as u\ntry: u.urlopen('http://%1.example')\nexcept OSError: pass";
        ChatBench bench;
        bench.runAutomatically();
        bench.chat->permissions().setAudience({.answersHosts = false});
        bench.server.setReplies({{.calls = {fetch.arg("first")}}, {.text = "Done."}});
        QVERIFY(bench.ask("Fetch"));
        for (const char* host : {"second", "third"}) {
            bench.server.setReplies({{.calls = {fetch.arg(host)}}, {.text = "Done."}});
            const auto& entries = bench.chat->log().entries();
            const EntryId message = std::ranges::find_if(entries, &Entry::as<UserMessage>)->id;
            QVERIFY(bench.chat->history().resend(message, host));
            QVERIFY(bench.settle());
        }
        bench.reopen();
        const Outgoing outgoing = outgoingOf(bench);
        QStringList hosts;
        for (const OutgoingRun& run : outgoing.runs)
            hosts << run.contacts.value(0).address;
        QCOMPARE(hosts.join(' '), "first.example:80 second.example:80 third.example:80");
        QCOMPARE(std::ranges::count(outgoing.requests, SentRequest::Purpose::Reply, &SentRequest::purpose), 6);
        QCOMPARE(outgoing.notes, QStringList());

        QVERIFY(QDir(bench.chat->folders().own + "/sent").removeRecursively());
        VERIFY_HAS(outgoingOf(bench).notes.join(' '), "were not recorded");
    }
};

RETORT_SUITE(SentLogTest)
#include "sent_log_test.moc"
