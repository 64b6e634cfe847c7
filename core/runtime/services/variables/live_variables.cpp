#include "core/runtime/services/variables/live_variables.h"

#include "core/base/async.h"
#include "core/base/json.h"
#include "core/runtime/kernel.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr qsizetype maxVariables = 200;
constexpr qsizetype maxColumns = 30;
constexpr qsizetype maxDimensions = 8;
constexpr qsizetype maxDataWarnings = 20;
constexpr qsizetype maxTextLength = 130;
constexpr qsizetype maxSummaryLength = 2000;
constexpr qsizetype maxSummaryLine = 500;
constexpr qsizetype maxSummaryPreview = 60;

QString oneLine(const QString& text, qsizetype maxLength = maxTextLength)
{
    static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return text.left(maxLength).replace(breaks, " ") + (text.size() > maxLength ? "…" : "");
}

LiveVariable variableFrom(const Json& sent)
{
    LiveVariable variable{.name = oneLine(sent["name"].toString()),
                          .type = oneLine(sent["type"].toString()),
                          .preview = oneLine(sent["preview"].toString()),
                          .opensInGrid = sent["table"].toBool()};
    if (const QString element = oneLine(sent["of"].toString()); !element.isEmpty())
        variable.type += '[' + element + ']';
    const JsonArray shape = sent["shape"].toArray();
    for (qsizetype index = 0; index < std::min(shape.size(), maxDimensions); ++index)
        variable.shape << shape[index].toInteger();
    const JsonArray columns = sent["columns"].toArray();
    for (qsizetype index = 0; index < std::min(columns.size(), maxColumns); ++index) {
        variable.columnNames << oneLine(columns[index][0].toString());
        variable.columnTypes << oneLine(columns[index][1].toString());
    }
    return variable;
}

QList<LiveVariable> variablesFrom(const QByteArray& json)
{
    const JsonArray sent = Json::fromText(json.left(maxFramePayload)).toArray();
    QList<LiveVariable> variables;
    for (qsizetype index = 0; index < std::min(sent.size(), maxVariables); ++index)
        variables << variableFrom(sent[index]);
    return variables;
}

QString dataWarningFrom(const Json& change)
{
    // The C locale would not group digits.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    const auto number = [&](const char* key) { return locale.toString(change[key].toInteger()); };
    const int count = int(std::clamp<qint64>(change["count"].toInteger(), 0, std::numeric_limits<int>::max()));
    const QString name = oneLine(change["name"].toString());
    const QString kind = change["kind"].toString();
    if (kind == "rows")
        return LiveVariables::tr("%1: %2 to %3 rows").arg(name, number("before"), number("after"));
    if (kind == "missing") {
        const QString column = oneLine(change["column"].toString());
        return count == 1 ? LiveVariables::tr("%1: 1 more missing value in %2").arg(name, column)
                          : LiveVariables::tr("%1: %2 more missing values in %3").arg(name, number("count"), column);
    }
    return LiveVariables::tr("%1: more missing values in other columns (%2)").arg(name, number("count"));
}

QStringList dataWarningsFrom(const QByteArray& json)
{
    const JsonArray sent = Json::fromText(json.left(maxFramePayload)).toArray();
    QStringList warnings;
    for (qsizetype index = 0; index < std::min(sent.size(), maxDataWarnings); ++index)
        warnings << dataWarningFrom(sent[index]);
    return warnings;
}

QString sizeIn(const QLocale& locale, const QList<qint64>& shape)
{
    QStringList lengths;
    for (const qint64 length : shape)
        lengths << locale.toString(length);
    return lengths.join(" × ");
}

QString summaryLine(const LiveVariable& variable)
{
    QString line = variable.name + ": " + variable.type;
    if (!variable.shape.isEmpty())
        line += " (" + sizeIn(QLocale::c(), variable.shape) + ')';
    QStringList columns;
    for (qsizetype index = 0; index < variable.columnNames.size(); ++index)
        columns << '"' + variable.columnNames[index] + "\" " + variable.columnTypes[index];
    if (!columns.isEmpty())
        line += ", columns " + columns.join(", ") + (variable.shape.value(1) > columns.size() ? ", …" : "");
    // Text may be a password that the code asked for, and that was never printed.
    const bool holdsText = variable.preview.contains('\'') || variable.preview.contains('"');
    if (!variable.preview.isEmpty() && !holdsText)
        line += " = " + oneLine(variable.preview, maxSummaryPreview);
    return oneLine(line, maxSummaryLine);
}

} // namespace

QString LiveVariable::size() const
{
    return sizeIn(QLocale(), shape);
}

struct LiveVariables::Transfer {
    QString name;
    qint64 maxBytes = 0;
    QFile file;
    Promise<Result<>> promise;
};

LiveVariables::LiveVariables(Kernel& kernel) : KernelService("variables")
{
    kernel.addService(this);
    m_patience.setSingleShot(true);
    m_patience.setInterval(10s);
    connect(&m_patience, &QTimer::timeout, this, [this] { releaseRun(); });
}

LiveVariables::~LiveVariables()
{
    endTransfer(failure(tr("The sandbox has ended, and its variables are gone.")));
}

QString LiveVariables::summary() const
{
    QList<LiveVariable> ordered = m_variables;
    std::ranges::stable_partition(ordered, &LiveVariable::opensInGrid);
    QStringList lines;
    qsizetype length = 0;
    for (const LiveVariable& variable : std::as_const(ordered)) {
        const QString line = summaryLine(variable);
        length += line.size() + 1;
        if (length > maxSummaryLength) {
            lines << QString("… and %1 more").arg(ordered.size() - lines.size());
            break;
        }
        lines << line;
    }
    return lines.join('\n');
}

QFuture<Result<>> LiveVariables::saveFrame(const QString& name, const QString& hostPath, qint64 maxBytes)
{
    endTransfer(failure(tr("Another table was opened.")));
    m_transfer = std::make_unique<Transfer>();
    m_transfer->name = oneLine(name);
    m_transfer->maxBytes = maxBytes;
    m_transfer->file.setFileName(hostPath);
    const QFuture<Result<>> future = m_transfer->promise.future();
    if (!m_isUp)
        endTransfer(failure(tr("The sandbox has ended, and its variables are gone.")));
    else if (!m_transfer->file.open(QIODevice::WriteOnly))
        endTransfer(failure(tr("Cannot write %1: %2.").arg(hostPath, m_transfer->file.errorString())));
    else
        send({{{"type", "save"}, {"number", ++m_transfers}}, m_transfer->name.toUtf8()});
    return future;
}

bool LiveVariables::receive(const Packet& message)
{
    const QString type = message.type();
    if (type == "listing") {
        setVariables(variablesFrom(message.payload));
    } else if (type == "current") {
        m_dataWarnings = dataWarningsFrom(message.payload);
        m_patience.stop();
        releaseRun();
    } else if (type != "data" && type != "end") {
        return false;
    } else if (m_transfer && message.header["number"].toInteger() == m_transfers) {
        receiveFrame(message);
    }
    return true;
}

void LiveVariables::receiveFrame(const Packet& message)
{
    QFile& file = m_transfer->file;
    const QString name = m_transfer->name;
    const QString outcome = message.header["outcome"].toString();
    const auto cannotWrite = [&] {
        return failure(tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
    };
    if (message.type() == "data") {
        if (file.pos() + message.payload.size() > m_transfer->maxBytes)
            endTransfer(failure(tr("%1 takes more than %2. Put a part of it into a variable, and open that.")
                                    .arg(name, QLocale().formattedDataSize(m_transfer->maxBytes, 0))));
        else if (file.write(message.payload) < 0)
            endTransfer(cannotWrite());
    } else if (outcome == "saved") {
        endTransfer(file.flush() ? Result<>() : cannotWrite());
    } else if (outcome == "missing") {
        endTransfer(failure(tr("There is no table called %1 any more. Run the code that makes it again.").arg(name)));
    } else if (outcome == "failed") {
        const QString reason = oneLine(QString::fromUtf8(message.payload.left(1000)), 300);
        endTransfer(failure(tr("%1 cannot be opened: %2").arg(name, reason)));
    } else {
        endTransfer(failure(tr("Copying %1 was cut short, perhaps for lack of memory.").arg(name)));
    }
}

void LiveVariables::endTransfer(const Result<>& outcome)
{
    const std::unique_ptr<Transfer> transfer = std::move(m_transfer);
    if (!transfer)
        return;
    if (!outcome && transfer->file.isOpen()) {
        transfer->file.remove();
        if (m_isUp)
            send({{{"type", "cancel"}}});
    }
    transfer->file.close();
    transfer->promise.give(outcome);
}

// The listing travels on this channel, which keeps no order with the run's own messages.
void LiveVariables::runEnded()
{
    holdRun();
    m_patience.start();
}

void LiveVariables::sandboxEnded()
{
    m_isUp = false;
    m_patience.stop();
    setVariables({});
    endTransfer(failure(tr("The sandbox has ended, and its variables are gone.")));
}

void LiveVariables::setVariables(const QList<LiveVariable>& variables)
{
    if (std::exchange(m_variables, variables) != variables)
        QMetaObject::invokeMethod(this, &LiveVariables::changed, Qt::QueuedConnection);
}

} // namespace retort
