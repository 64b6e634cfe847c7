#include "core/runtime/run_capture.h"

#include "core/runtime/file_report.h"
#include "core/runtime/mime_bundle.h"

#include <QDir>

namespace retort {
namespace {

constexpr qsizetype maxTextBytes = 1 << 20;
constexpr qsizetype maxUpdatableCharacters = 128 << 10;
constexpr qsizetype maxNoteBytes = 16 << 10;
constexpr qsizetype maxHints = 20;
constexpr qsizetype maxHintBytes = 2000;

/// Of noncharacters, which no text has.
QString updateMark(qsizetype number)
{
    return QChar(0xFDD0) + QString::number(number) + QChar(0xFDD1);
}

bool isInWorkspace(const QString& path)
{
    return !path.isEmpty() && QDir::isRelativePath(path) && !path.split('/').contains("..");
}

} // namespace

RunCapture::RunCapture(const QString& logPath)
    : m_out(maxTextBytes / 2), m_err(maxTextBytes / 2), m_outParser({&m_out, m_list.screen()}, false),
      m_errParser({&m_err, m_list.screen()}, true), m_log(logPath, maxTextBytes)
{
}

void RunCapture::stopClock()
{
    if (m_clock.isValid())
        m_outcome.output.seconds = double(m_clock.nsecsElapsed()) / 1e9;
    m_clock.invalidate();
}

QList<OutputItem> RunCapture::items() const
{
    if (!m_items)
        m_items = m_list.items();
    return *m_items;
}

bool RunCapture::add(const Packet& message)
{
    m_items.reset();
    const QString type = message.type();
    if (type == "stdout" || type == "stderr") {
        if (m_clearsAtNext)
            clear();
        (type == "stderr" ? m_errHash : m_outHash).addData(message.payload);
        print(message.payload, type == "stderr");
    } else if (type == "display" && message.header["as"] == "variable") {
        m_variable = message;
    } else if (type == "display") {
        display(message);
    } else if (type == "clear" && message.header["wait"].toBool()) {
        m_clearsAtNext = true;
    } else if (type == "clear") {
        clear();
    } else if (type == "hint") {
        addHint(message);
    } else if (type == "error") {
        m_outcome.output.error = terminalText(message.payload.right(maxTextBytes), maxTextBytes);
    } else if (type == "files") {
        m_outcome.fileUse = readFileReport(message);
    } else if (type == "previews") {
        hidePreviews(message.payload.left(maxTextBytes));
    } else if (type == "digests") {
        m_outcome.output.digests = terminalText(message.payload.left(maxNoteBytes), maxNoteBytes).split(' ');
    } else if (type == "folder") {
        m_outcome.output.folder = QString::fromUtf8(message.payload.left(maxNoteBytes));
    } else {
        return false;
    }
    return true;
}

void RunCapture::print(const QByteArray& bytes, bool isStderr)
{
    (isStderr ? m_errParser : m_outParser).feed(bytes);
    m_log.append(bytes);
    if (isStderr)
        m_errEndsLine = bytes.endsWith('\n');
}

void RunCapture::addNotice(const QString& text)
{
    m_items.reset();
    print((m_errEndsLine ? "" : "\n") + text.toUtf8() + '\n', true);
}

void RunCapture::display(const Packet& message)
{
    const MimeBundle bundle(message);
    const int key = bundle.claimsPicture() ? m_pictureCount++ : -1;
    const QString id = message.header["id"].toString();
    OutputItem item = bundle.item();
    item.isResult = message.header["result"].toBool();
    const QString plain = bundle.plainText(item.kind);
    // Programs get a picture as a file.
    const QString line = item.kind == OutputItem::Kind::Image ? QString() : plain + '\n';

    // An update of what an earlier run displayed is shown here, since the log does not change.
    if (message.header["update"].toBool() && m_list.update(item, id, key)) {
        for (Updatable& updatable : m_updatables) {
            if (updatable.id == id)
                updatable.text = line.left(maxUpdatableCharacters);
        }
        if (id == m_resultId)
            m_outcome.output.result = plain;
        return;
    }
    if (m_clearsAtNext)
        clear();
    const bool isKept = m_list.add(item, id, key);
    if (item.isResult) {
        if (const auto earlier = std::exchange(m_outcome.output.result, plain))
            writeOut(*earlier + '\n');
        m_resultId = id;
        return;
    }
    m_log.append(line.toUtf8());
    if (isKept && !id.isEmpty()) {
        writeOut(updateMark(m_updatables.size()));
        m_updatables.append({id, line.left(maxUpdatableCharacters)});
    } else {
        writeOut(line);
    }
}

void RunCapture::writeOut(const QString& text)
{
    m_out.write(text.toStdU32String(), {});
}

void RunCapture::clear()
{
    m_clearsAtNext = false;
    m_list.clear();
    m_out = m_err = Screen(maxTextBytes / 2);
    m_errEndsLine = true;
    m_updatables.clear();
    m_outcome.output.result.reset();
    m_resultId.clear();
}

void RunCapture::addHint(const Packet& message)
{
    RunOutput& output = m_outcome.output;
    const QString hint = terminalText(message.payload.left(maxHintBytes), maxHintBytes).trimmed();
    if (hint.isEmpty() || output.hints.size() >= maxHints || output.hints.contains(hint))
        return;
    output.hints << hint;
    if (message.header["as"] == "values")
        output.hintsWithValues << hint;
}

void RunCapture::hidePreviews(const QByteArray& json)
{
    const Json hidden = Json::fromText(json);
    const JsonArray pictures = hidden["pictures"].toArray();
    const QStringList twins = hidden["as_files"].toStringList();
    for (qsizetype index = 0; index < std::min(pictures.size(), OutputList::maxDisplays); ++index) {
        if (const int key = pictures[index].toInt(-1); key >= 0)
            m_list.showFileInstead(key, isInWorkspace(twins.value(index)) ? twins[index] : QString());
    }
    m_outcome.unpreviewedFiles.clear();
    for (const auto& file : hidden["files"].toArray()) {
        if (isInWorkspace(file.toString()))
            m_outcome.unpreviewedFiles << file.toString();
    }
}

QString RunCapture::finalOut(bool* isCut) const
{
    QString out = m_out.plainText(maxTextBytes, isCut);
    if (m_updatables.isEmpty())
        return out;
    Screen whole(maxTextBytes / 2);
    qsizetype from = 0;
    for (qsizetype number = 0; number < m_updatables.size(); ++number) {
        const QString mark = updateMark(number);
        if (const qsizetype at = out.indexOf(mark, from); at >= 0) {
            whole.write((out.sliced(from, at - from) + m_updatables[number].text).toStdU32String(), {});
            from = at + mark.size();
        }
    }
    whole.write(out.sliced(from).toStdU32String(), {});
    bool isCutNow = false;
    out = whole.plainText(maxTextBytes, &isCutNow);
    *isCut = *isCut || isCutNow;
    return out;
}

RunOutcome RunCapture::finish()
{
    m_outParser.finish();
    m_errParser.finish();
    if (const auto variable = std::exchange(m_variable, std::nullopt); variable && m_out.isEmpty()) {
        Packet shown = *variable;
        shown.header.insert("result", true);
        display(shown);
    }
    if (const QString loss = m_list.loss(); !loss.isEmpty())
        addNotice(loss);
    RunOutput& output = m_outcome.output;
    bool outIsCut = false;
    bool errIsCut = false;
    output.out = finalOut(&outIsCut);
    output.err = m_err.plainText(maxTextBytes, &errIsCut);
    if (const QString failure = m_log.finish(outIsCut || errIsCut); !failure.isEmpty()) {
        addNotice(failure);
        output.err = m_err.plainText(maxTextBytes);
    }
    m_items.reset();
    output.items = items();
    output.console = consoleOf(output.items);
    if (outIsCut || errIsCut)
        output.printedDigest = QString::fromLatin1((m_outHash.result() + m_errHash.result()).toHex());
    output.status = output.error ? RunStatus::Error : RunStatus::Ok;
    stopClock();
    return m_outcome;
}

} // namespace retort
