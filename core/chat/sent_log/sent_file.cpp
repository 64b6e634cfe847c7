#include "core/chat/sent_log/sent_file.h"

#include "core/base/sha256.h"

#include <QCoreApplication>
#include <QDataStream>

namespace retort {
namespace {

using Stretches = QList<std::pair<qint64, qint64>>; ///< Start and length.

constexpr qsizetype shortestPart = 64;
/// A request of a short chat is easier to read whole.
constexpr qint64 longestRepeat = 32 << 10;

template <typename... Values>
QByteArray packed(const Values&... values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    (stream << ... << values);
    return bytes;
}

template <typename... Values>
bool unpack(QDataStream&& stream, Values&... values)
{
    stream.setVersion(QDataStream::Qt_6_0);
    return (stream >> ... >> values).status() == QDataStream::Ok;
}

/// Cuts after strings that end objects, so that a message is cut alike wherever it stands in a request.
QByteArrayView partAt(QByteArrayView body, qsizetype start)
{
    const qsizetype end = body.indexOf("\"}", std::min(start + shortestPart, body.size()));
    return end < 0 ? body.sliced(start) : body.sliced(start, end + 2 - start);
}

SentRequest requestFromJson(const JsonObject& json)
{
    return {.time = QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
            .purpose = sentPurposeNames.valueOf(json["purpose"].toString()).value_or(SentRequest::Purpose::Reply),
            .attempt = json["attempt"].toInt(),
            .agent = json["agent"].toString(),
            .model = json["model"].toString(),
            .method = json["method"].toString(),
            .url = json["url"].toString(),
            .headers = json["headers"].toStringList(),
            .onThisMachine = json["on_this_machine"].toBool(),
            .bodyBytes = json["body_bytes"].toInteger(),
            .keysInBody = json["keys_in_body"].toInt(),
            .remoteHost = json["remote_host"].toString()};
}

} // namespace

JsonObject toJson(const SentRequest& request)
{
    return {{"time", request.time.toString(Qt::ISODateWithMs)},
            {"purpose", sentPurposeNames.nameOf(request.purpose)},
            {"attempt", request.attempt},
            {"agent", request.agent},
            {"model", request.model},
            {"method", request.method},
            {"url", request.url},
            {"headers", JsonArray(request.headers)},
            {"on_this_machine", request.onThisMachine},
            {"remote_host", request.remoteHost},
            {"body_bytes", request.bodyBytes},
            {"keys_in_body", request.keysInBody}};
}

QByteArray SentFileWriter::divide(const QByteArray& bytes, Body& last)
{
    qint64 done = 0;
    qsizetype repeated = 0;
    for (const Part& part : std::as_const(last.parts)) {
        if (!QByteArrayView(bytes).sliced(done).startsWith(QByteArrayView(last.bytes).first(part.end).sliced(done)))
            break;
        done = part.end;
        ++repeated;
    }
    last.parts.resize(repeated);
    last.bytes = bytes;
    m_bytesLookedUp = bytes.size() - done;
    QByteArray fresh;
    while (done < bytes.size()) {
        const QByteArrayView part = partAt(bytes, done);
        done += part.size();
        const QByteArray hash = sha256(part);
        if (!m_partsByHash.contains(hash)) {
            m_partsByHash.insert(hash, m_poolBytes + fresh.size());
            fresh += part;
        }
        last.parts.append({done, m_partsByHash.value(hash)});
    }
    m_poolBytes += fresh.size();
    return fresh;
}

bool SentFileWriter::append(const SentRequest& request, const QByteArray& body)
{
    const bool isFirst = !m_file.isOpen();
    if (isFirst && !m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return false;
    Body ofInquiry;
    Body& latest = request.purpose == SentRequest::Purpose::Models ? ofInquiry : m_lastBodies[request.agent];
    const QByteArray fresh = divide(body, latest);
    Stretches stretches;
    qint64 done = 0;
    for (const auto& [end, start] : std::as_const(latest.parts)) {
        const qint64 length = end - done;
        done = end;
        if (!stretches.isEmpty() && stretches.last().first + stretches.last().second == start)
            stretches.last().second += length;
        else
            stretches.append({start, length});
    }

    const QByteArray head = toJson(request).dump();
    const QByteArray content = packed(head, qCompress(packed(stretches)), qCompress(fresh));
    const QByteArray record = packed(content, sha256(content));
    if (!isFirst)
        m_growth += std::max(record.size(), fresh.size());
    return m_file.write(record) == record.size() && m_file.flush();
}

SentFileReader::SentFileReader(const QString& path) : m_file(path), m_damaged(!m_file.open(QIODevice::ReadOnly)) {}

bool SentFileReader::next()
{
    if (m_damaged || m_file.atEnd())
        return false;
    QByteArray content;
    QByteArray hash;
    QByteArray head;
    QByteArray fresh;
    m_damaged = !unpack(QDataStream(&m_file), content, hash) || hash != sha256(content) ||
                !unpack(QDataStream(content), head, m_stretches, fresh);
    if (m_damaged)
        return false;
    m_request = requestFromJson(Json::fromText(head).toObject());
    m_packed << fresh;
    return true;
}

SentFileReader::Stretches SentFileReader::stretches()
{
    for (const QByteArray& fresh : std::exchange(m_packed, {})) {
        m_newFrom = m_pool.size();
        m_pool += qUncompress(fresh);
    }
    Stretches stretches;
    const QByteArray listed = qUncompress(m_stretches);
    unpack(QDataStream(listed), stretches);
    return stretches;
}

QByteArray SentFileReader::joined(const Stretches& stretches) const
{
    QByteArray whole;
    for (const auto& [start, length] : stretches)
        whole += QByteArrayView(m_pool).mid(start, length);
    return whole;
}

QByteArray SentFileReader::body()
{
    return joined(stretches());
}

QByteArray SentFileReader::bodyWithoutRepeats()
{
    QByteArray text;
    Stretches repeated;
    qint64 bytes = 0;
    const auto endRepeat = [&] {
        const QString note = QCoreApplication::translate("SentFile", "%L1 bytes that earlier requests had too");
        text += bytes > longestRepeat ? ("⟦" + note.arg(bytes) + "⟧").toUtf8() : joined(repeated);
        repeated.clear();
        bytes = 0;
    };
    for (const auto& [start, length] : stretches()) {
        const qint64 old = std::max<qint64>(0, std::min(m_newFrom - start, length));
        repeated.append({start, old});
        bytes += old;
        if (old < length) {
            endRepeat();
            text += joined({{start + old, length - old}});
        }
    }
    endRepeat();
    return text;
}

} // namespace retort
