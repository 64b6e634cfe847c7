#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/model/local/flat_archive.h"
#include "core/model/local/runtime_supply.h"
#include "tests/core/model/exchange.h"
#include "tests/support/checks.h"
#include "tests/support/loopback_server.h"
#include "tests/support/suites.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

namespace {

// Each argument is kind|name|content.
constexpr auto packer = R"(
import io, sys, tarfile, zipfile
entries = [argument.split('|', 2) for argument in sys.argv[2:]]
out = io.BytesIO()
if sys.argv[1] == 'zip':
    with zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED) as archive:
        for _, name, content in entries:
            archive.writestr(name, content)
else:
    with tarfile.open(fileobj=out, mode='w:gz') as archive:
        for kind, name, content in entries:
            entry = tarfile.TarInfo(name)
            entry.type = dict(file=b'0', hard=b'1', link=b'2', folder=b'5', pipe=b'6')[kind]
            entry.size, entry.linkname = (len(content), '') if kind == 'file' else (0, content)
            archive.addfile(entry, io.BytesIO(content.encode()))
sys.stdout.buffer.write(out.getvalue())
)";

QByteArray pack(const QStringList& entries, const QString& format = "tar")
{
    QProcess python;
    python.start(folders::defaultPython(), QStringList{"-I", "-c", packer, format} + entries);
    python.waitForFinished(-1);
    return python.readAllStandardOutput();
}

QByteArray releaseWith(const QString& server)
{
    return pack({"folder|llama-b1|", "link|llama-b1/libllama.so|libllama.so.0", "file|llama-b1/libllama.so.0|library",
                 "file|llama-b1/llama-server|#!/bin/sh\n" + server});
}

/// Stands in for GitHub, with an empty cache.
struct Releases {
    explicit Releases(const QByteArray& content) : archive(content) { asset = assetOf(archive, false); }

    JsonObject assetOf(const QByteArray& content, bool forCard) const
    {
        const QByteArray sha256 = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
        return {{"name", llamaArchiveName(QSysInfo::kernelType(), QSysInfo::currentCpuArchitecture(), forCard)},
                {"size", content.size()},
                {"digest", "sha256:" + QString::fromLatin1(sha256)},
                {"browser_download_url", site.url() + (forCard ? "/card" : "/archive")}};
    }

    void serve(const HttpRequest& request, QTcpSocket* socket)
    {
        const qsizetype half = archive.size() / 2;
        if (request.path.startsWith("/releases/tags/b")) {
            const JsonArray assets{JsonObject{{"name", "llama-b1-ui.tar.gz"}}, asset, cardAsset};
            respond(socket, status, JsonObject{{"assets", assets}}.dump(Json::Form::Indented));
        } else if (request.path == "/card") {
            respond(socket, 200, cardArchive);
        } else if (request.headers.contains("range")) {
            respond(socket, 206, archive.sliced(half), {{"Content-Range", "bytes " + QByteArray::number(half) + "-"}});
        } else if (stalls) {
            writeHead(socket, 200, {{"Content-Length", QByteArray::number(archive.size())}});
            socket->write(archive.first(half));
        } else {
            respond(socket, 200, archive);
        }
    }

    QByteArray archive;
    JsonObject asset;
    QByteArray cardArchive;
    JsonObject cardAsset;
    int status = 200;
    bool stalls = false;
    LoopbackServer site{[this](const HttpRequest& request, QTcpSocket* socket) { serve(request, socket); }};
    QTemporaryDir cache;
    ScopedEnvironment environment{{"RETORT_LLAMA_RELEASES", site.url().toUtf8() + "/releases"},
                                  {"XDG_CACHE_HOME", cache.path().toLocal8Bit()}};
};

/// Why it failed, or nothing.
QString install(bool forCard = false)
{
    RuntimeDownload download(forCard);
    const QSignalSpy ends(&download, &RuntimeDownload::finished);
    const QSignalSpy failures(&download, &RuntimeDownload::failed);
    if (const Result<DownloadOffer> offer = outcomeOf(download.lookUp()); !offer)
        return offer.error();
    download.start();
    if (!eventually([&] { return ends.size() + failures.size() > 0; }))
        return "It never ended.";
    return failures.value(0).value(0).toString();
}

QStringList cached()
{
    return QDir(folders::cache()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

} // namespace

class RuntimeDownloadTest : public QObject {
    Q_OBJECT

private slots:
    void eachSystemHasItsArchive()
    {
        QCOMPARE(llamaArchiveName("linux", "x86_64"), "llama-b11146-bin-ubuntu-x64.tar.gz");
        QCOMPARE(llamaArchiveName("linux", "arm64"), "llama-b11146-bin-ubuntu-arm64.tar.gz");
        QCOMPARE(llamaArchiveName("darwin", "arm64"), "llama-b11146-bin-macos-arm64.tar.gz");
        QCOMPARE(llamaArchiveName("winnt", "x86_64"), "llama-b11146-bin-win-cpu-x64.zip");
        QCOMPARE(llamaArchiveName("linux", "x86_64", true), "llama-b11146-bin-ubuntu-vulkan-x64.tar.gz");
        QCOMPARE(llamaArchiveName("winnt", "x86_64", true), "llama-b11146-bin-win-vulkan-x64.zip");
        QCOMPARE(llamaArchiveName("winnt", "arm64", true), "llama-b11146-bin-win-cpu-arm64.zip");
        QCOMPARE(llamaArchiveName("darwin", "arm64", true), "llama-b11146-bin-macos-arm64.tar.gz");
        QCOMPARE(llamaArchiveName("linux", "riscv64") + llamaArchiveName("freebsd", "x86_64"), "");
    }

    void aReleaseIsInstalledAndReplaced()
    {
        NEEDS(ScriptsAsPrograms);
        const Releases releases(releaseWith("echo version"));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(install(), "");
            QCOMPARE(contents(folders::llamaCpp() + "/libllama.so"), "library");
            QVERIFY(QFileInfo(folders::llamaCpp() + "/llama-server").isExecutable());
            QVERIFY(eventually([] { return cached() == QStringList{"llama.cpp"}; }));
        }
    }

#ifdef Q_OS_LINUX
    void theCardsBuildIsTakenIfItStarts_data()
    {
        QTest::addColumn<QString>("cardServer");
        QTest::addColumn<QString>("installed");
        QTest::newRow("it starts") << "echo card" << "echo card";
        QTest::newRow("it crashes") << "kill -SEGV $$" << "echo processor";
        QTest::newRow("there is none") << "" << "echo processor";
    }

    void theCardsBuildIsTakenIfItStarts()
    {
        QFETCH(QString, cardServer);
        QFETCH(QString, installed);
        Releases releases(releaseWith("echo processor"));
        releases.cardArchive = releaseWith(cardServer);
        if (!cardServer.isEmpty())
            releases.cardAsset = releases.assetOf(releases.cardArchive, true);
        const LlamaPlaces places{.hasGraphicsDriver = true};
        QVERIFY(places.hasUntriedCard());
        QCOMPARE(install(true), "");
        VERIFY_HAS(QString::fromUtf8(contents(folders::llamaCpp() + "/llama-server")), installed);
        QVERIFY(!places.hasUntriedCard());
    }
#endif

    void theCppRuntimeIsBesideTheServerWhenItFirstStarts()
    {
        NEEDS(ScriptsAsPrograms);
        const Releases releases(
            pack({"file|llama-server|#!/bin/sh\ncat msvcp140.dll", "file|vcruntime140.dll|its own"}));
        VERIFY_HAS(install(), "vc-runtime");
        const QDir runtime(folders::cache() + "/vc-runtime/" + QSysInfo::currentCpuArchitecture());
        QVERIFY(runtime.mkpath(runtime.path()));
        for (const char* name : {"msvcp140.dll", "vcruntime140.dll"})
            put(runtime.filePath(name), "brought");
        QCOMPARE(install(), "");
        QCOMPARE(contents(folders::llamaCpp() + "/msvcp140.dll"), "brought");
        QCOMPARE(contents(folders::llamaCpp() + "/vcruntime140.dll"), "its own");
    }

    void aSlowServerIsReplacedByTheRelease()
    {
        NEEDS(ScriptsAsPrograms);
        const Releases releases(releaseWith("echo release"));
        const QTemporaryDir path;
        QVERIFY(
            QFile::setPermissions(put(path.filePath("llama-server"), "#!/bin/sh\necho 'system_info: | CPU : SSE3 = 1'"),
                                  QFile::ReadOwner | QFile::ExeOwner));
        RuntimeSupply supply({.otherFolders = {path.path()}}, nullptr);
        QSignalSpy finished(&supply, &RuntimeSupply::finished);
        QVERIFY(outcomeOf(supply.lookUp()));
        supply.start();
        QVERIFY(finished.wait(patience));
        VERIFY_HAS(QString::fromUtf8(contents(folders::llamaCpp() + "/llama-server")), "echo release");
    }

    void aCancelledDownloadResumes()
    {
        NEEDS(ScriptsAsPrograms);
        Releases releases(releaseWith("true"));
        releases.stalls = true;
        RuntimeDownload first;
        const QSignalSpy progress(&first, &RuntimeDownload::progressed);
        QVERIFY(outcomeOf(first.lookUp()));
        first.start();
        QVERIFY(eventually([&] { return !progress.isEmpty() && progress.last()[0] == releases.archive.size() / 2; }));
        first.cancel();
        QVERIFY(!QFile::exists(folders::llamaCpp()));
        QCOMPARE(install(), "");
        QVERIFY(releases.site.requests().last().headers.contains("range"));
    }

    void whatCannotBeTrustedIsNotInstalled_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no checksum") << "digest" << "" << "no size or checksum";
        QTest::newRow("other checksum") << "digest" << "sha256:" + QString(64, 'a') << "not the published one";
        QTest::newRow("no size") << "size" << "large" << "no size or checksum";
        QTest::newRow("not listed") << "name" << "other.zip" << "does not offer";
        QTest::newRow("a file") << "browser_download_url" << "file:///none" << "no secure address";
    }

    void whatCannotBeTrustedIsNotInstalled()
    {
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        Releases releases(releaseWith("true"));
        releases.asset[field] = value;
        VERIFY_HAS(install(), cause);
        QCOMPARE(cached(), QStringList());
    }

    void aRateLimitIsNamed()
    {
        Releases releases("x");
        releases.status = 403;
        VERIFY_HAS(install(), "no more requests");
    }

    void aBuildThatDoesNotWorkIsNotInstalled()
    {
        NEEDS(ScriptsAsPrograms);
        const QList<std::pair<QByteArray, QString>> builds{
            {releaseWith("echo no libgomp.so.1; exit 127"), "libgomp.so.1"},
            {pack({"file|llama-server|#!/none"}), "does not start"},
            {pack({"file|README|text"}), "has no llama-server"},
            {"no archive", "damaged"}};
        for (const auto& [archive, cause] : builds) {
            const Releases releases(archive);
            VERIFY_HAS(install(), cause);
            QVERIFY(!QFile::exists(folders::llamaCpp()));
        }
    }

    void aZipIsUnpacked()
    {
        const QTemporaryDir from, to;
        const QByteArray zip = pack({"file|llama-server.exe|program", "file|bin/ggml.dll|library"}, "zip");
        QVERIFY(unpackFlat(put(from.filePath("a.zip"), zip), to.path(), 100));
        QCOMPARE(contents(to.filePath("llama-server.exe")) + contents(to.filePath("ggml.dll")), "programlibrary");
    }

    void nothingIsWrittenOutsideTheFolder()
    {
        const QList<QStringList> archives{{"file|../out|x"},
                                          {"file|a/../../out|x"},
                                          {"file|..\\out|x"},
                                          {"link|a|../out"},
                                          {"file|C:out|x"},
                                          {"file|a|x", "hard|b|a"},
                                          {"pipe|a|"},
                                          {"file|nul.dll|x"},
                                          {"file|a|x", "file|b/a|y"},
                                          {"link|a|b", "file|a|x"},
                                          {"file|a|" + QString(101, 'x')}};
        for (const QStringList& entries : archives) {
            const QTemporaryDir around;
            QVERIFY(QDir(around.path()).mkdir("files"));
            QVERIFY2(!unpackFlat(put(around.filePath("archive"), pack(entries)), around.filePath("files"), 100),
                     qPrintable(entries.join(' ')));
            QVERIFY(!QFile::exists(around.filePath("out")));
        }
    }
};

RETORT_SUITE(RuntimeDownloadTest)
#include "runtime_download_test.moc"
