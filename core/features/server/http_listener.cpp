#include "core/features/server/http_listener.h"

#include "core/base/platform/system.h"
#include "core/files/blob_store.h"

#include <QFile>

#define CPPHTTPLIB_LISTEN_BACKLOG 512
#include <httplib.h>

#include <future>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto farewellDeadline = 3s;
constexpr auto keepAlivePeriod = 15s;
constexpr qint64 filePieceBytes = 64 << 10;
constexpr size_t longestPath = 200;

void sendFile(const ServedAnswer& answer, httplib::Response& response)
{
    const std::shared_ptr<QIODevice> file = BlobStore::openAt(answer.file).value_or(nullptr);
    if (!file) {
        response.status = httplib::NotFound_404;
    } else if (file->size() > 0) {
        response.set_content_provider(
            size_t(file->size()), answer.contentType.toStdString(),
            [file](size_t offset, size_t length, httplib::DataSink& sink) {
                const QByteArray piece =
                    file->seek(qint64(offset)) ? file->read(std::min(qint64(length), filePieceBytes)) : QByteArray();
                return !piece.isEmpty() && sink.write(piece.constData(), size_t(piece.size()));
            });
    } else {
        response.set_content("", answer.contentType.toStdString());
    }
}

/// Lasts as long as any of the server's threads, which a stubborn client can keep beyond the listener's end.
struct Shared {
    std::mutex mutex;
    std::condition_variable answered;
    QObject* mainThread = nullptr; ///< Null once the listener is ending.
    int streams = 0;
};

} // namespace

class HttpListener::Server : public httplib::Server {
public:
    Server(QObject* mainThread, HttpListener::Handler onRequest, HttpListener::Handler onLeft)
        : m_onRequest(std::move(onRequest)), m_onLeft(std::move(onLeft))
    {
        m_shared.mainThread = mainThread;
        // A connection that is closed while idle makes a client repeat its next request.
        set_keep_alive_max_count(1);
        set_tcp_nodelay(true);
        set_write_timeout(30s);
        // The library's own choice would let a second server share the port.
        set_socket_options([](socket_t socket) { platform::claimPortAlone(qintptr(socket)); });
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            if (request.method == "POST" && request.path.size() <= longestPath && !request.is_multipart_form_data())
                return HandlerResponse::Unhandled;
            serve(request, response, std::make_shared<HttpExchange>());
            return HandlerResponse::Handled;
        });
        Post(R"([\s\S]*)",
             [this](const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& read) {
                 serve(request, response, withBody(request, read));
             });
    }

    std::future<void> ended;

    void closeToMainThread()
    {
        std::unique_lock lock(m_shared.mutex);
        m_shared.mainThread = nullptr;
        // Stopping the library would cut off the last events.
        m_shared.answered.wait_for(lock, farewellDeadline, [this] { return m_shared.streams == 0; });
    }

private:
    static ExchangePointer withBody(const httplib::Request& request, const httplib::ContentReader& read)
    {
        auto exchange = std::make_shared<HttpExchange>();
        if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding"))
            return exchange;
        // Most clients read a refusal only after they have sent everything, so this much is read and dropped.
        constexpr qsizetype mostDrained = 8 * maxRequestBodyBytes;
        const auto declared = QByteArray::fromStdString(request.get_header_value("Content-Length")).toLongLong();
        qsizetype size = 0;
        const bool whole = declared <= mostDrained && read([&](const char* data, size_t length) {
                               size += qsizetype(length);
                               if (size <= maxRequestBodyBytes)
                                   exchange->request.body.append(data, qsizetype(length));
                               return size <= mostDrained;
                           });
        exchange->request.tooLarge = std::max<qint64>(size, declared) > maxRequestBodyBytes;
        if (!whole || exchange->request.tooLarge)
            exchange->request.body.clear();
        return exchange;
    }

    bool tell(const HttpListener::Handler& handler, const ExchangePointer& exchange)
    {
        const std::scoped_lock lock(m_shared.mutex);
        return m_shared.mainThread &&
               QMetaObject::invokeMethod(
                   m_shared.mainThread, [handler, exchange] { handler(exchange); }, Qt::QueuedConnection);
    }

    bool isEnding()
    {
        const std::scoped_lock lock(m_shared.mutex);
        return !m_shared.mainThread;
    }

    void countStream(int change)
    {
        const std::scoped_lock lock(m_shared.mutex);
        m_shared.streams += change;
        m_shared.answered.notify_all();
    }

    void serve(const httplib::Request& request, httplib::Response& response, const ExchangePointer& exchange)
    {
        exchange->request.method = QString::fromStdString(request.method);
        exchange->request.path = QString::fromStdString(request.path);
        for (const auto& [name, value] : request.headers) {
            QString& joined = exchange->request.headers[QString::fromStdString(name).toLower()];
            joined += (joined.isEmpty() ? "" : ", ") + QString::fromStdString(value);
        }
        std::optional<ServedAnswer> answer;
        for (bool waiting = tell(m_onRequest, exchange); waiting && !answer;) {
            waiting = !isEnding() && !request.is_connection_closed();
            answer = exchange->awaitAnswer();
        }
        if (!answer) {
            tell(m_onLeft, exchange);
            response.status = httplib::ServiceUnavailable_503;
            return;
        }
        response.status = answer->status;
        response.set_header("X-Content-Type-Options", "nosniff");
        response.set_header("Cache-Control", "no-store");
        for (const auto& [name, value] : answer->headers.asKeyValueRange())
            response.set_header(name.toStdString(), value.toStdString());
        if (answer->streams)
            sendStream(request, response, exchange);
        else if (!answer->file.isEmpty())
            sendFile(*answer, response);
        else
            response.set_content(answer->body.toStdString(), answer->contentType.toStdString());
    }

    void sendStream(const httplib::Request& request, httplib::Response& response, const ExchangePointer& exchange)
    {
        using Clock = std::chrono::steady_clock;
        countStream(+1);
        response.set_chunked_content_provider(
            "text/event-stream",
            [exchange, hasLeft = request.is_connection_closed,
             lastWrite = Clock::now()](size_t, httplib::DataSink& sink) mutable {
                std::optional<QByteArray> pieces = exchange->awaitPieces();
                if (!pieces) {
                    sink.done();
                    return true;
                }
                if (pieces->isEmpty() && Clock::now() - lastWrite > keepAlivePeriod)
                    pieces = ": working\n";
                if (pieces->isEmpty())
                    return !hasLeft();
                lastWrite = Clock::now();
                return sink.write(pieces->constData(), size_t(pieces->size()));
            },
            [this, exchange](bool complete) {
                if (!complete)
                    tell(m_onLeft, exchange);
                countStream(-1);
            });
    }

    HttpListener::Handler m_onRequest;
    HttpListener::Handler m_onLeft;
    Shared m_shared;
};

HttpListener::HttpListener(Handler onRequest, Handler onLeft)
    : m_server(std::make_shared<Server>(&m_mainThread, std::move(onRequest), std::move(onLeft)))
{
}

HttpListener::~HttpListener()
{
    m_server->closeToMainThread();
    m_server->stop();
    if (m_server->ended.valid())
        m_server->ended.wait_for(farewellDeadline);
}

Result<int> HttpListener::listen(const QString& host, int port, int connections)
{
    const std::string address = host.toStdString();
    errno = 0;
    const int bound = port == 0                               ? m_server->bind_to_any_port(address)
                      : m_server->bind_to_port(address, port) ? port
                                                              : -1;
    if (bound < 0) {
        return failure(
            tr("Cannot listen on port %1 of %2: %3. Choose another with --port or --host.")
                .arg(QString::number(port), host, errno == 0 ? tr("No such address") : qt_error_string(errno)));
    }
    m_server->new_task_queue = [connections] { return new httplib::ThreadPool(size_t(connections)); };
    std::promise<void> ending;
    m_server->ended = ending.get_future();
    std::thread([server = m_server, ending = std::move(ending)]() mutable {
        server->listen_after_bind();
        server.reset();
        ending.set_value();
    }).detach();
    m_server->wait_until_ready();
    return bound;
}

} // namespace retort
