#include "tests/fuzz/promises.h"

#include <QDebug>

namespace retort::testing {

void promise(bool kept, const char* what, const QString& evidence)
{
    if (!kept)
        throw BrokenPromise(QString("Not true: %1. %2").arg(what, QDebug::toString(evidence.left(600))));
}

void promiseSame(const QStringList& one, const QStringList& other, const char* what)
{
    for (qsizetype i = 0; i < std::max(one.size(), other.size()); ++i) {
        if (one.value(i) != other.value(i) || i >= std::min(one.size(), other.size()))
            promise(false, what, QString("At %1: ").arg(i) + one.value(i).left(250) + " ≠ " + other.value(i));
    }
}

QByteArrayList shredded(const QByteArray& bytes)
{
    QByteArrayList pieces;
    quint64 state = qChecksum(bytes);
    for (qsizetype done = 0; done < bytes.size(); done += pieces.last().size()) {
        state = (state * 48271 + 1) % 2147483647;
        pieces << bytes.mid(done, qsizetype(state % 3 == 0 ? 1 : 1 + state % 23));
    }
    return pieces;
}

bool hasControls(QStringView text)
{
    return std::ranges::any_of(
        text, [](QChar each) { return each.category() == QChar::Other_Control && each != '\n' && each != '\t'; });
}

} // namespace retort::testing
