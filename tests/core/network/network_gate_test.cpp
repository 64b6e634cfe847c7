#include "core/runtime/services/network/network_gate.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/checks.h"
#include "tests/support/loopback_server.h"
#include "tests/support/suites.h"

#include <QSignalSpy>

using namespace retort;
using namespace retort::testing;
using enum Contact::Outcome;

namespace {

const char* const prelude = "import os, socket, threading, urllib.request as u\n"
                            "def get(url, data=None):\n"
                            "    try: return u.urlopen(url, data).read().decode()\n"
                            "    except OSError as error: return str(error)\n"
                            "def send(data):\n"
                            "    s = socket.create_connection(('127.0.0.1', os.environ['http_proxy'].split(':')[2]))\n"
                            "    s.sendall(data)\n"
                            "    return s\n"
                            "def rest(s): return s.makefile('rb').read()\n"
                            "def tunnel(address):\n"
                            "    s = send(b'CONNECT %s HTTP/1.1\\r\\n\\r\\n' % address)\n"
                            "    assert b' 200 ' in s.recv(999)\n"
                            "    return s\n";

/// A sandbox with a gate whose every connection, whatever its address, ends at a server on loopback.
struct GateBench {
    GateBench()
    {
        echo.setProxy(QNetworkProxy::NoProxy);
        echo.listen(QHostAddress::LocalHost);
        QObject::connect(&echo, &QTcpServer::pendingConnectionAvailable, &echo, [this] {
            QTcpSocket* socket = echo.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket] { socket->write(socket->readAll()); });
        });
        bench.python(prelude);
    }

    Uplink uplink()
    {
        return {.resolve =
                    [this](const QString& name) {
                        lookUps << name;
                        return QtFuture::makeReadyValueFuture(names.value(name, {QHostAddress("11.0.0.1")}));
                    },
                .findProxy = [this](const QUrl&) { return QtFuture::makeReadyValueFuture(proxy); },
                .dial =
                    [this](QTcpSocket& socket, const QString& host, quint16 port) {
                        dialled << host + ':' + QString::number(port);
                        if (host == "11.0.0.9")
                            emit socket.errorOccurred(QAbstractSocket::ConnectionRefusedError);
                        else
                            socket.connectToHost(QHostAddress::LocalHost,
                                                 port == 7 ? echo.serverPort() : QUrl(web.url()).port());
                    }};
    }

    QString print(const QString& expression)
    {
        const RunOutput output = bench.python("print(" + expression + ", end='')");
        return output.error.value_or(output.out);
    }

    QStringList contacts(Contact::Outcome outcome)
    {
        QStringList addresses;
        for (const Contact& contact : gate.takeContacts())
            addresses << (contact.outcome == outcome ? contact.address : "other outcome for " + contact.address);
        return addresses;
    }

    void whenAsked(const std::function<void()>& act)
    {
        gate.setAsking(true);
        QObject::connect(&gate, &NetworkGate::questionsChanged, &gate, [this, act] {
            if (!gate.questions().isEmpty())
                act();
        });
    }

    LoopbackServer web{[](const HttpRequest& request, QTcpSocket* socket) {
        if (request.method != "CONNECT")
            respond(socket, 200, request.path == "/big" ? QByteArray(8 << 20, 'x') : "hello" + request.body);
        else if (request.path == "a.test:443")
            socket->write("HTTP/1.1 200 OK\r\n\r\ngreeting");
        else
            socket->write("HTTP/1.1 407 No\r\nContent-Length: 0\r\n\r\n");
    }};
    QTcpServer echo;
    QMap<QString, QList<QHostAddress>> names;
    QNetworkProxy proxy{QNetworkProxy::NoProxy};
    QStringList lookUps;
    QStringList dialled;
    Workbench bench;
    NetworkGate gate{bench.kernel(), uplink()};
};

} // namespace

class NetworkGateTest : public QObject {
    Q_OBJECT

private slots:
    void allowsNothingAtFirst()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        QCOMPARE(g.print("get('http://a.test/')"), "HTTP Error 403: Retort refused access to a.test:80");
        QCOMPARE(g.contacts(Refused), QStringList{"a.test:80"});
        VERIFY_HAS(g.print("get('https://a.test/')"), "403 Retort refused access to a.test:443");
        VERIFY_HAS(g.print("get('http://a.test/', bytes(4 << 20))"), "403");
        QCOMPARE(g.lookUps + g.dialled, QStringList());
        QCOMPARE(g.bench.bash("echo $NO_PROXY").out, "localhost,127.0.0.1\n");
    }

    void dialsWhatItChecked()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.names["a.test"] = {QHostAddress("2600::1"), QHostAddress("11.0.0.9"), QHostAddress("11.0.0.2")};
        g.gate.setGrants({"a.test"});
        QCOMPARE(g.print("get('http://a.test/x', b'!')"), "hello!");
        QCOMPARE(g.lookUps, QStringList{"a.test"});
        QCOMPARE(g.dialled, (QStringList{"11.0.0.9:80", "11.0.0.2:80"}));
        QCOMPARE(g.contacts(Allowed), QStringList{"a.test:80"});
    }

    void reportsWhatCannotBeReached()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.names = {{"down.test", {QHostAddress("11.0.0.9")}}, {"unknown.test", {}}};
        g.gate.setGrants(g.names.keys());
        QCOMPARE(g.print("get('http://down.test/'), get('http://unknown.test/')").count("502"), 2);
        QCOMPARE(g.contacts(Failed), (QStringList{"down.test:80", "unknown.test:80"}));
    }

    void blocksPrivateAddressesBehindNames()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setGrants({"a.test", "127.0.0.1"});
        for (const char* address : {"127.0.0.1", "10.0.0.1", "fe80::1", "::ffff:127.0.0.1", "64:ff9b::a00:1"}) {
            g.names["a.test"] = {QHostAddress("11.0.0.1"), QHostAddress(address)};
            VERIFY_HAS(g.print("get('http://a.test/')"), "403");
            QCOMPARE(g.contacts(Blocked), QStringList{"a.test:80"});
        }
        QCOMPARE(g.dialled, QStringList());
    }

    void blocksMalformedHostsWithoutAsking()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.whenAsked([&] { g.bench.kernel().interrupt(); });
        g.gate.setGrants({"127.0.0.1", "localhost", "0.0.0.0", "a.test"});
        for (const QString host : {"127.1:80", "0x7f000001:80", "localhost:80", "0.0.0.0:80", "a.test", "@a.test:80"}) {
            VERIFY_HAS(g.print("rest(send(b'CONNECT " + host + " HTTP/1.1\\r\\n\\r\\n'))"), " 403 ");
            QCOMPARE(g.contacts(Blocked), QStringList{host});
        }
        VERIFY_HAS(g.print("rest(send(b'x' * 99999))"), " 431 ");
        QCOMPARE(g.lookUps + g.dialled, QStringList());
    }

    void reachesOnePortOfTheHostsLoopback()
    {
        NEEDS(LocalSandbox);
        const LoopbackServer server([](const HttpRequest&, QTcpSocket* socket) { respond(socket, 200, "here"); });
        const QString port = QString::number(QUrl(server.url()).port());
        Workbench bench;
        NetworkGate gate(bench.kernel());
        bench.python(prelude);
        const QString code = "get('http://host.retort.internal:" + port + "/')";
        gate.setGrants({"127.0.0.1:1"});
        VERIFY_HAS(bench.python(code).result, "403");
        gate.setGrants({"127.0.0.1:" + port});
        QCOMPARE(bench.python(code).result, "'here'");
    }

    void passesOneRequestPerConnection()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setGrants({"a.test"});
        const QString answer = g.print("rest(send(b'GET http://a.test/ HTTP/1.1\\r\\nHost: b.test\\r\\n\\r\\n'\n"
                                       "          b'GET http://b.test/ HTTP/1.1\\r\\nHost: b.test\\r\\n\\r\\n'))");
        QCOMPARE(answer.count("hello"), 1);
        QCOMPARE(g.web.requests().size(), 1);
        QCOMPARE(g.web.requests().first().headers["host"], "a.test");
        QCOMPARE(g.web.requests().first().body, "");
    }

    void passesOnTheEndOfInput()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setGrants({"a.test"});
        QCOMPARE(g.print("(s := tunnel(b'a.test:7')).send(b'x'), s.recv(1), s.shutdown(socket.SHUT_WR), rest(s)"),
                 "1 b'x' None b''");
    }

    void carriesMuchWhileAnotherTunnelIsStuck()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setGrants({"a.test"});
        g.bench.python("stuck = send(b'GET http://a.test/big HTTP/1.1\\r\\n\\r\\n'); stuck.recv(1)\n"
                       "s = tunnel(b'a.test:7'); data = os.urandom(4 << 20)\n"
                       "threading.Thread(target=s.sendall, args=[data]).start()");
        QCOMPARE(g.print("s.makefile('rb').read(len(data)) == data"), "True");
        QCOMPARE(g.print("rest(stuck).count(b'x') >> 20"), "8");
    }

    void queuesConnectionsPastTheLimit()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.bench.python("all = [send(b'GET http://h%d.test/ HTTP/1.1\\r\\n' % n) for n in range(200)]");
        g.gate.setGrants({"a.test"});
        g.bench.python("for s in all:\n    s.sendall(b'\\r\\n'); assert b' 403 ' in rest(s); s.close()\n"
                       "get('http://a.test/')");
        const QList<Contact> contacts = g.gate.takeContacts();
        QCOMPARE(contacts.size(), 65);
        QCOMPARE(contacts.last(), (Contact{"a.test:80", Allowed}));
    }

    void asksOncePerHostAndRun()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        QStringList asked;
        g.whenAsked([&] {
            asked += g.gate.questions();
            g.gate.answer(asked.last(), asked.last().startsWith("a."));
        });
        QCOMPARE(g.print("[get('http://' + h)[:5] for h in ('a.test', 'a.test:81', 'b.test', 'b.test:81')]"),
                 "['hello', 'hello', 'HTTP ', 'HTTP ']");
        QCOMPARE(asked, (QStringList{"a.test:80", "b.test:80"}));
        QVERIFY(!g.lookUps.contains("b.test"));
        QCOMPARE(g.print("get('http://a.test')"), "hello");
        QCOMPARE(asked.size(), 3);
    }

    void pausesTheClockWhileAsking()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setAsking(true);
        // A second kernel is the clock: its run times out while the first one waits.
        Workbench other;
        QSignalSpy finished(&g.bench.kernel(), &Kernel::finished);
        g.bench.kernel().run({"python", "get('http://a.test/')", 3});
        QVERIFY(eventually([&] { return !g.gate.questions().isEmpty(); }));
        QCOMPARE(other.run({"bash", "sleep 600", 3}).output.status, RunStatus::Timeout);
        g.gate.setGrants({"a.test"});
        QVERIFY(eventually([&] { return !finished.isEmpty(); }));
        QCOMPARE(finished.first().first().value<RunOutcome>().output.status, RunStatus::Ok);
        QCOMPARE(g.contacts(Allowed), QStringList{"a.test:80"});
    }

    void notesWhoGaveUpWaiting()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setAsking(true);
        g.bench.python("all = [send(b'GET http://h%d.test/ HTTP/1.1\\r\\n\\r\\n' % n) for n in range(9)]\n"
                       "import select; select.select(all, [], [])");
        const QList<Contact> contacts = g.gate.takeContacts();
        QCOMPARE(std::ranges::count(contacts, Unanswered, &Contact::outcome), 8);
        QCOMPARE(std::ranges::count(contacts, Refused, &Contact::outcome), 1);
        QCOMPARE(g.gate.questions(), QStringList());

        g.bench.python("s = send(b'GET http://a.test/ HTTP/1.1\\r\\n\\r\\n'); s.shutdown(socket.SHUT_WR); rest(s)");
        QCOMPARE(g.contacts(Unanswered), QStringList{"a.test:80"});
        QCOMPARE(g.lookUps, QStringList());
    }

    void closesTunnelsWithTheirGrant()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setGrants({"a.test"});
        g.gate.grantForNextRun({"b.test"});
        QCOMPARE(g.bench.python("a, b = tunnel(b'a.test:7'), tunnel(b'b.test:7')").status, RunStatus::Ok);
        QCOMPARE(g.print("rest(b), a.send(b'x'), a.recv(1)"), "b'' 1 b'x'");
        QCOMPARE(g.contacts(Allowed), QStringList{"a.test:7"});
        g.gate.setGrants({});
        QCOMPARE(g.print("rest(a)"), "b''");
    }

    void grantsOfARunThatNeverBeganAreNotPassedOn()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.grantForNextRun({"b.test"});
        g.gate.grantForNextRun({});
        g.bench.python("tunnel(b'b.test:7')");
        QCOMPARE(g.contacts(Refused), QStringList{"b.test:7"});
    }

    void refusesBetweenRuns()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setGrants({"a.test"});
        g.bench.python("import pathlib, time\n"
                       "def later():\n"
                       "    while not os.path.exists('go'): time.sleep(0.01)\n"
                       "    pathlib.Path('answer').write_text(get('http://a.test/'))\n"
                       "threading.Thread(target=later).start()");
        put(g.bench.inside("go"), "");
        QVERIFY(eventually([&] { return !contents(g.bench.inside("answer")).isEmpty(); }));
        QVERIFY(contents(g.bench.inside("answer")).contains("403"));
        QCOMPARE(g.lookUps, QStringList());
    }

    void usesTheSystemsProxy()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.proxy = {QNetworkProxy::HttpProxy, "proxy.test", 3128, "me", "word"};
        g.names = {{"a.test", {}}, {"inside.test", {QHostAddress("10.0.0.1")}}, {"wiki", {}}};
        g.gate.setGrants({"a.test", "inside.test", "wiki", "127.0.0.2"});
        QCOMPARE(g.print("get('http://a.test/x')"), "hello");
        QCOMPARE(g.web.requests().last().path, "http://a.test/x");
        QCOMPARE(g.web.requests().last().headers["proxy-authorization"], "Basic " + QByteArray("me:word").toBase64());
        VERIFY_HAS(g.print("send(b'CONNECT a.test:443 HTTP/1.1\\r\\n\\r\\n').makefile('rb').read(47)"), "greeting");

        // What follows a CONNECT that the proxy refuses must not become a request to it.
        VERIFY_HAS(
            g.print("rest(send(b'CONNECT a.test:1 HTTP/1.1\\r\\n\\r\\nGET http://b.test HTTP/1.1\\r\\n\\r\\n'))"),
            "407");
        QCOMPARE(g.web.requests().last().body, "");
        VERIFY_HAS(g.print("get('http://inside.test/')"), "403");
        VERIFY_HAS(g.print("get('http://wiki/')"), "502");
        QCOMPARE(g.print("get('http://127.0.0.2/')"), "hello");
        QCOMPARE(g.dialled, QStringList(3, "proxy.test:3128") << "127.0.0.2:80");
    }

    void asksTheSystemForNames()
    {
        const QFuture<QList<QHostAddress>> found = Uplink::system().resolve("localhost");
        QVERIFY(eventually([&] { return found.isFinished(); }));
        QVERIFY(found.result().value(0).isLoopback());
    }

#ifdef Q_OS_LINUX
    // Elsewhere Qt asks the system's settings, not the environment.
    void asksTheSystemForProxies()
    {
        qunsetenv("no_proxy");
        qunsetenv("NO_PROXY");
        qputenv("https_proxy", "http://127.0.0.1:3128");
        const QFuture<QNetworkProxy> proxy = Uplink::system().findProxy(QUrl("https://a.test:443"));
        QVERIFY(eventually([&] { return proxy.isFinished(); }));
        qunsetenv("https_proxy");
        QCOMPARE(proxy.result().port(), 3128);
    }
#endif

    void outlivesItsKernel()
    {
        NEEDS(LocalSandbox);
        GateBench g;
        g.gate.setAsking(true);
        g.bench.kernel().run({"python", "get('http://a.test/')"});
        QVERIFY(eventually([&] { return !g.gate.questions().isEmpty(); }));
        g.bench.destroyKernel();
        g.gate.answer("a.test:80", true);
        QCOMPARE(g.gate.questions() + g.dialled, QStringList());
    }
};

RETORT_SUITE(NetworkGateTest)
#include "network_gate_test.moc"
