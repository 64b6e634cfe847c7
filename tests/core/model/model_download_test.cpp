#include "core/base/json.h"
#include "core/model/local/hub_name.h"
#include "core/model/local/local_choices.h"
#include "core/model/local/model_download.h"
#include "tests/core/model/exchange.h"
#include "tests/support/loopback_server.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

namespace {

const QString name = "owner/repo:q4_k_m";
const QByteArray weights = "GGUF" + QByteArray("0123456").repeated(500'000);
const qsizetype half = weights.size() / 2;

JsonObject entry(const QString& path, qint64 bytes = weights.size())
{
    const QString sha256 = QString::fromLatin1(QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex());
    return {{"type", "file"}, {"path", path}, {"lfs", JsonObject{{"oid", sha256}, {"size", bytes}}}};
}

void sendRange(const HttpRequest& request, QTcpSocket* socket)
{
    const QByteArray range = request.headers.value("range");
    if (range.isEmpty())
        respond(socket, 200, weights);
    else
        respond(socket, 206, weights.sliced(range.sliced(6).chopped(1).toLongLong()),
                {{"Content-Range", "bytes " + range.sliced(6) + QByteArray::number(weights.size() - 1) + "/*"}});
}

void sendHalf(const HttpRequest&, QTcpSocket* socket)
{
    writeHead(socket, 200, {{"Content-Length", QByteArray::number(weights.size())}});
    socket->write(weights.first(half));
}

/// A hub and an empty cache. As on the real one, files come from a second server.
struct Hub {
    JsonArray files{entry("m-Q8_0.gguf"), entry("m-Q4_K_M.gguf")};
    LoopbackServer::Handler sendFile = sendRange;
    LoopbackServer storage{[this](const HttpRequest& request, QTcpSocket* socket) { sendFile(request, socket); }};
    LoopbackServer site{[this](const HttpRequest& request, QTcpSocket* socket) {
        if (request.path == "/api/models/owner/repo/tree/main?recursive=true")
            respond(socket, 200, files.dump(Json::Form::Indented));
        else if (request.path == "/owner/repo/resolve/main/m-Q4_K_M.gguf")
            respond(socket, 302, "Found.", {{"Location", storage.url().toUtf8() + "/blob"}});
        else
            respond(socket, 401, "{}");
    }};
    QTemporaryDir cache;
    ScopedEnvironment environment{{"HF_ENDPOINT", site.url().toUtf8() + '/'},
                                  {"XDG_CACHE_HOME", cache.path().toLocal8Bit()}};

    QStringList stored() const
    {
        QStringList names;
        for (QDirIterator files(cache.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << files.nextFileInfo().fileName();
        return names;
    }
};

struct Fetch {
    explicit Fetch(const QString& hubName = name) : download(hubName) {}

    bool isOffered()
    {
        lookedUp = outcomeOf(download.lookUp());
        return lookedUp.has_value();
    }

    bool completes()
    {
        download.start();
        return outcome(files);
    }

    bool reachesHalf()
    {
        const QSignalSpy progress(&download, &ModelDownload::progressed);
        download.start();
        return QTest::qWaitFor([&] { return !progress.isEmpty() && progress.last()[0] == half; }, patienceMs);
    }

    bool outcome(const QSignalSpy& success)
    {
        failures.clear();
        return QTest::qWaitFor([&] { return success.size() + failures.size() > 0; }, patienceMs) && failures.isEmpty();
    }

    DownloadOffer offer() const { return lookedUp.value(); }
    QString reason() const { return lookedUp.error_or(failures.value(0).value(0).toString()); }

    ModelDownload download;
    Result<DownloadOffer> lookedUp;
    QSignalSpy files{&download, &ModelDownload::finished};
    QSignalSpy failures{&download, &ModelDownload::failed};
};

bool isInstalled()
{
    QFile file(localModelFile(name));
    return !file.fileName().isEmpty() && file.open(QIODevice::ReadOnly) && file.readAll() == weights;
}

} // namespace

class ModelDownloadTest : public QObject {
    Q_OBJECT

private slots:
    void namesChooseTheirFile()
    {
        const QStringList files{"mmproj-Q8_0.gguf", "m-UD-Q4_K_M.gguf",    "m-Q4_K_M.gguf",
                                "m-IQ4_0.gguf",     "sub/model.q8_0.gguf", "m-F16-00001-of-00002.gguf"};
        const QMap<QString, QString> expected{{"a/b", "m-Q4_K_M.gguf"}, {"a/b:Q8_0", "sub/model.q8_0.gguf"},
                                              {"a/b:Q4_0", ""},         {"a/b:F16", ""},
                                              {"a/b/none.gguf", ""},    {"a/b/m-IQ4_0.gguf", "m-IQ4_0.gguf"}};
        for (const auto& [text, file] : expected.asKeyValueRange())
            QCOMPARE(HubName::parse(text).value().choose(files), file);
        for (const char* text :
             {"", "a", "../b", "a/..", "/a/b.gguf", "a/b.gguf", "a/b/../../c.gguf", "a/b:", "a/b?x", "a/b/c"})
            QVERIFY2(!HubName::parse(text), text);
    }

    void aModelIsOfferedFetchedAndThenFound()
    {
        const Hub hub;
        Fetch fetch;
        QVERIFY2(fetch.isOffered(), qPrintable(fetch.reason()));
        QCOMPARE(fetch.offer().bytes, weights.size());
        QCOMPARE(fetch.offer().bytesPresent, 0);
        QVERIFY2(fetch.completes(), qPrintable(fetch.reason()));
        QVERIFY(isInstalled());
        QCOMPARE(hub.stored(), QStringList{"m-Q4_K_M.gguf"});
        for (const QString& alias : {QString("Owner/Repo"), QString("owner/repo/m-Q4_K_M.gguf"), localModelFile(name)})
            QCOMPARE(localModelFile(alias), fetch.files[0][0].toString());

        Fetch again;
        QVERIFY(again.isOffered());
        QVERIFY(again.completes());
        QCOMPARE(hub.storage.requests().size(), 1);
    }

    void aCancelledDownloadResumes()
    {
        Hub hub;
        hub.sendFile = sendHalf;
        Fetch first;
        QVERIFY(first.isOffered());
        QVERIFY(first.reachesHalf());
        QCOMPARE(localModelFile(name), "");
        Fetch second;
        QVERIFY(second.isOffered());
        QVERIFY(!second.completes());
        VERIFY_HAS(second.reason(), "already being downloaded");
        QCOMPARE(second.offer().bytesPresent, half);

        first.download.cancel();
        hub.sendFile = sendRange;
        QVERIFY2(second.completes(), qPrintable(second.reason()));
        QCOMPARE(hub.storage.requests().last().headers.value("range"), "bytes=" + QByteArray::number(half) + '-');
        QVERIFY(isInstalled());
        QVERIFY(first.failures.isEmpty());
        QVERIFY(first.files.isEmpty());
    }

    void aBrokenDownloadSurvivesErrorsAndAServerThatCannotResume()
    {
        Hub hub;
        hub.sendFile = [](const HttpRequest& request, QTcpSocket* socket) {
            sendHalf(request, socket);
            socket->disconnectFromHost();
        };
        Fetch fetch;
        QVERIFY(fetch.isOffered());
        QVERIFY(!fetch.completes());
        VERIFY_HAS(fetch.reason(), "resumes");
        for (const int status : {200, 403, 503}) {
            hub.sendFile = [status](const HttpRequest&, QTcpSocket* socket) { respond(socket, status, "<html>"); };
            QVERIFY(!fetch.completes());
        }
        Fetch later;
        QVERIFY(later.isOffered());
        QCOMPARE_GT(later.offer().bytesPresent, 0);
        hub.sendFile = [](const HttpRequest&, QTcpSocket* socket) { respond(socket, 200, weights); };
        QVERIFY(later.completes());
        QVERIFY(isInstalled());
    }

    void aFailedWriteKeepsWhatArrived()
    {
        NEEDS(FileSizeLimit);
        const Hub hub;
        Fetch fetch;
        QVERIFY(fetch.isOffered());
        const bool completed = [&] {
            const WriteLimit fullDisk(half);
            return fetch.completes();
        }();
        QVERIFY(!completed);
        VERIFY_HAS(fetch.reason(), "Free some space");

        QVERIFY(fetch.completes());
        QVERIFY(isInstalled());
        QVERIFY(hub.storage.requests().last().headers.contains("range"));
    }

    void wrongBytesAreDiscarded()
    {
        const QMap<QString, QByteArray> bodies{{"checksum", weights.toLower()}, {"more than", weights + "extra"}};
        for (const auto& [cause, body] : bodies.asKeyValueRange()) {
            Hub hub;
            hub.sendFile = [&](const HttpRequest&, QTcpSocket* socket) {
                writeHead(socket, 200);
                socket->write(body);
                socket->disconnectFromHost();
            };
            Fetch fetch;
            QVERIFY(fetch.isOffered());
            QVERIFY(!fetch.completes());
            VERIFY_HAS(fetch.reason(), cause);
            QCOMPARE(hub.stored(), QStringList());
        }
    }

    void nothingIsOfferedThatCannotBeFetchedSafely_data()
    {
        QTest::addColumn<QString>("hubName");
        QTest::addColumn<JsonObject>("file");
        QTest::addColumn<QString>("cause");
        for (const char* path : {"../m-Q4_K_M.gguf", "/m-Q4_K_M.gguf", "a\\..\\m-Q4_K_M.gguf", "a/./m-Q4_K_M.gguf",
                                 "m\n-Q4_K_M.gguf", "nul.Q4_K_M.gguf", "m-Q4_K_M-00001-of-00002.gguf"})
            QTest::newRow(QUrl::toPercentEncoding(path).constData()) << name << entry(path) << "no model in a single";
        QTest::newRow("other quantisation") << name << entry("m-Q8_0.gguf") << "m-Q8_0.gguf";
        QTest::newRow("no checksum") << name << JsonObject{{"path", "m-Q4_K_M.gguf"}, {"size", 9}} << "checksum";
        QTest::newRow("larger than the disk") << name << entry("m-Q4_K_M.gguf", qint64(1) << 50) << "Free some space";
        QTest::newRow("unknown repository") << "owner/other" << JsonObject() << "does not offer owner/other";
        QTest::newRow("missing file") << "missing.gguf" << JsonObject() << "neither a file";
    }

    void nothingIsOfferedThatCannotBeFetchedSafely()
    {
        QFETCH(QString, hubName);
        QFETCH(JsonObject, file);
        QFETCH(QString, cause);
        Hub hub;
        hub.files = {file};
        Fetch fetch(hubName);
        QVERIFY(!fetch.isOffered());
        VERIFY_HAS(fetch.reason(), cause);
        QCOMPARE(hub.stored(), QStringList());
    }

    void aModelLargerThanMemoryBringsAWarning() { VERIFY_HAS(memoryWarning(qint64(1) << 50), "of memory"); }
};

RETORT_SUITE(ModelDownloadTest)
#include "model_download_test.moc"
