#include "core/agent/output_account.h"

#include <QRegularExpression>

namespace retort {
namespace {

// Shorter ones may be what the user asked for, such as a token or a hash.
constexpr qsizetype shortestBase64 = 200;
constexpr qsizetype shortestDataAddress = 40;
constexpr qsizetype shortestWrappedLine = 60;
// Nobody writes such lines by hand, so nobody needs to read them.
constexpr qsizetype shortestGeneratedLine = 400;

bool isBase64Digit(QChar letter)
{
    return letter.unicode() < 128 && (letter.isLetterOrNumber() || letter == '+' || letter == '/');
}

/// It goes on over line ends, real or escaped, as long as the lines are full.
qsizetype endOfBase64(QStringView text, qsizetype start)
{
    qsizetype end = start;
    qsizetype width = 0;
    while (true) {
        const qsizetype line = end;
        while (end < text.size() && isBase64Digit(text[end]))
            ++end;
        const QStringView rest = text.sliced(end);
        const qsizetype gap = rest.startsWith('\n') ? 1 : rest.startsWith(u"\\n") ? 2 : 0;
        if (gap == 0 || end - line < shortestWrappedLine || (width > 0 && end - line != width))
            break;
        width = end - line;
        // The last line is short, but has nothing else in it.
        qsizetype next = end + gap;
        while (next < text.size() && isBase64Digit(text[next]))
            ++next;
        if (next == end + gap || (next < text.size() && !QStringView(u"=\n\\'\"").contains(text[next])))
            break;
        end += gap;
    }
    while (end < text.size() && text[end] == '=')
        ++end;
    return end;
}

/// Unlike a number, a hash, a gene or a protein, it has both cases and digits.
bool looksEncoded(QStringView text)
{
    const auto has = [&](bool (QChar::*test)() const) {
        return std::ranges::any_of(text, [test](QChar letter) { return (letter.*test)(); });
    };
    return has(&QChar::isUpper) && has(&QChar::isLower) && has(&QChar::isDigit) && text.count('/') < text.size() / 12;
}

QString withoutBase64(QStringView text)
{
    QString kept;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size();) {
        if (!isBase64Digit(text[at])) {
            ++at;
            continue;
        }
        const qsizetype end = endOfBase64(text, at);
        const qsizetype size = end - at;
        if ((size >= shortestDataAddress && text.first(at).endsWith(u";base64,")) ||
            (size >= shortestBase64 && looksEncoded(text.sliced(at, size)))) {
            kept += text.sliced(copied, at - copied);
            kept += QString("[%1 characters of encoded data left out]").arg(size);
            copied = end;
        }
        at = end;
    }
    return kept.append(text.sliced(copied));
}

bool hasGeneratedLine(QStringView script)
{
    return std::ranges::any_of(script.tokenize(u'\n'),
                               [](QStringView line) { return line.size() >= shortestGeneratedLine; });
}

QString withoutScripts(QStringView text, bool onlyGenerated)
{
    constexpr QStringView closing = u"</script>";
    QString kept;
    for (qsizetype start = 0; (start = text.indexOf(u"<script", 0, Qt::CaseInsensitive)) >= 0;) {
        const qsizetype found = text.indexOf(closing, start, Qt::CaseInsensitive);
        const qsizetype end = found < 0 ? text.size() : found + closing.size();
        const QStringView script = text.sliced(start, end - start);
        kept += text.first(start);
        if (onlyGenerated ? hasGeneratedLine(script) : found >= 0)
            kept += QString("[a script of %1 characters left out]").arg(script.size());
        else
            kept += script;
        text = text.sliced(end);
    }
    return kept.append(text);
}

/// The plain form of many objects only names their class.
QString telling(const QString& text)
{
    static const QRegularExpression className(R"(\A<[\w.]+(?: object)?(?: at 0x\w+)?>\z)");
    return text.contains(className) ? QString() : withoutScripts(text, false).trimmed();
}

QString accountOf(const RunOutput& output, const OutputItem& item)
{
    QString text = output.textOf(item);
    const auto labelled = [&](const QString& label) { return ('[' + label + "]\n" + telling(text)).trimmed(); };
    switch (item.kind) {
    case OutputItem::Kind::Text:
    case OutputItem::Kind::Table:
        return text;
    case OutputItem::Kind::Image:
        return "[picture " + item.picture().path + ']';
    case OutputItem::Kind::Markdown:
        return labelled("shown as Markdown");
    case OutputItem::Kind::Math:
        return labelled("shown as a formula");
    case OutputItem::Kind::Html:
        break;
    }
    return labelled(item.pageForm() ? "shown as an interactive page" : "shown as HTML");
}

/// Earlier results, as R has one for each statement, keep their places among the rest. -1 if there is none.
qsizetype lastResult(const QList<OutputItem>& items)
{
    return items.crend() - std::find_if(items.crbegin(), items.crend(), std::mem_fn(&OutputItem::isResult)) - 1;
}

} // namespace

QString accountOfOutput(const RunOutput& output)
{
    QList<OutputItem> items = output.items;
    if (const qsizetype result = lastResult(items); result >= 0)
        items.remove(result);
    while (!items.isEmpty() && items.last().kind == OutputItem::Kind::Image)
        items.removeLast();
    if (std::ranges::all_of(items, &OutputItem::isPrinted))
        return output.out;
    QString account;
    for (const OutputItem& item : std::as_const(items)) {
        if (!account.isEmpty() && !account.endsWith('\n'))
            account += '\n';
        if (!item.isPrinted)
            account += accountOf(output, item) + '\n';
        for (const auto& [text, fromStderr] : item.isPrinted ? output.printedIn(item) : QList<StreamText>())
            account += fromStderr ? QString() : text;
    }
    return account;
}

QString accountOfResult(const RunOutput& output)
{
    const qsizetype result = lastResult(output.items);
    return result < 0 ? output.result.value_or(QString()) : accountOf(output, output.items[result]);
}

QString withoutEncodedData(const QString& text)
{
    return withoutBase64(withoutScripts(text, true));
}

} // namespace retort
