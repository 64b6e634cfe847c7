#include "core/files/credential_files.h"
#include "core/files/credential_search.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void knowsCredentialFilesByName()
    {
        for (const char* path :
             {".env", "api/.env.production", "prod.env", "id_ed25519", "tls/server.key", ".aws/config",
              "gcp-credentials.json", ".streamlit/secrets.toml", "client_secret_12.json", ".pgpass"})
            QVERIFY2(isCredentialFile(path), path);
        for (const char* path : {".env.example", "id_rsa.pub", "ca.pem", "secrets.py", "credentials.csv", "tokens.json",
                                 "environment.yml", "secretary.json", "monkey.txt", ".env/lib/site.py"})
            QVERIFY2(!isCredentialFile(path), path);
    }

    void masks_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString env = "HOST=warehouse.internal\nPORT=54321\nexport DB_PASSWORD='plum tree 9' # note\n"
                            "SMTP_PASS=orchard\nURL=mysql://ann:p%40ss-word@db/x\nMAPS=Zk3v9Qw1Lm8Xc2Rb7Ty4Hn6P\n";
        QTest::newRow("settings stay") << env << "warehouse.internal:54321 ann" << "warehouse.internal:54321 ann";
        QTest::newRow("quoted") << env << "is plum tree 9." << "is [masked].";
        QTest::newRow("a word") << env << "orchard, orchards" << "[masked], orchards";
        QTest::newRow("in a URL") << env << "p@ss-word p%40ss-word" << "[masked] [masked]";
        QTest::newRow("any name") << env << "k=Zk3v9Qw1Lm8Xc2Rb7Ty4Hn6P&" << "k=[masked]&";
        QTest::newRow("cut short") << env << "Zk3v9Qw1Lm8Xc2Rb7T..." << "[masked]...";
        QTest::newRow("JSON") << "{\"user\": \"ann.lee\", \"password\": \"a\\\"b\\\\c-d\"}" << "ann.lee a\"b\\c-d"
                              << "ann.lee [masked]";
        const QString line = QString("AbCd").repeated(16);
        QTest::newRow("a key") << "-----BEGIN KEY-----\n" + line + "\n-----END KEY-----\n"
                               << "1:" + line << "1:[masked]";
        QTest::newRow(".netrc") << "machine example.org login ann password heron77" << "ann heron77" << "ann [masked]";
        QTest::newRow(".pgpass") << "db:5432:shop:ann:heron77\n" << "shop heron77" << "shop [masked]";
    }

    void masks()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, text);
        SecretMask mask;
        mask.add(secretsIn(file));
        QTEST(mask.applied(text), "expected");
    }

    void theLoginOfAGitRemoteIsMasked()
    {
        const QTemporaryDir folder;
        const QString top = QDir(folder.path()).canonicalPath();
        QVERIFY(QDir().mkpath(top + "/app/.git"));
        put(top + "/app/.git/config",
            "url = https://annie:heron77@example.org/a.git\n"
            "url = https://Zk3v9Qw1Lm8Xc2Rb7Ty4@example.org/b\nurl = ssh://annie@example.org/c");
        const FoundCredentials found = CredentialSearch().run({top});
        QCOMPARE(found.files.keys(), QStringList());
        QCOMPARE(found.mask.applied(QString("annie:heron77@example.org Zk3v9Qw1Lm8Xc2Rb7Ty4")),
                 "annie:[masked]@example.org [masked]");
    }

    void searchFollowsALinkInsideTheFolderOnly()
    {
        NEEDS(Links);
        const QTemporaryDir folder;
        const QString top = QDir(folder.path()).canonicalPath() + "/work";
        QVERIFY(QDir().mkpath(top + "/node_modules"));
        put(top + "/node_modules/test.key", "x");
        QVERIFY(QFile::link(put(top + "/live.txt", "TOKEN=heron77"), top + "/.env"));
        QVERIFY(QFile::link(put(folder.filePath("elsewhere"), "TOKEN=stork88"), top + "/.netrc"));
        const FoundCredentials found = CredentialSearch().run({top});
        QCOMPARE(found.files.keys(), QStringList{top + "/live.txt"});
        QCOMPARE(found.mask.applied(QString("heron77 stork88")), "[masked] stork88");
    }
};

RETORT_SUITE(SecretsTest)
#include "secrets_test.moc"
