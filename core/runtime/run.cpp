#include "core/runtime/run.h"

namespace retort {

QList<StreamText> RunOutput::printedIn(const OutputItem& item) const
{
    QList<StreamText> pieces = streamTexts(item.text);
    const auto addsToOut = [](const OutputItem& each) {
        return !each.isResult && each.kind != OutputItem::Kind::Image;
    };
    // Of several results, all but the last are in `out` too.
    if (std::ranges::count_if(items, addsToOut) != 1 || std::ranges::count_if(items, &OutputItem::isResult) > 1)
        return pieces;
    // Console text has fewer and shorter lines than the streams, which say all of it but the order.
    qsizetype size = 0;
    for (const StreamText& piece : std::as_const(pieces))
        size += piece.text.size();
    if (size == out.size() + err.size())
        return pieces;
    QList<StreamText> whole{{out, false}, {err, true}};
    whole.removeIf([](const StreamText& stream) { return stream.text.isEmpty(); });
    return whole.isEmpty() ? pieces : whole;
}

QString RunOutput::textOf(const OutputItem& item) const
{
    if (item.kind != OutputItem::Kind::Text)
        return item.text;
    const auto isResult = [](const OutputItem& each) { return each.isResult; };
    if (item.isResult && result && std::ranges::count_if(items, isResult) == 1)
        return *result;
    QString text;
    for (const StreamText& piece : streamTexts(item.text))
        text += piece.text;
    return text;
}

} // namespace retort
