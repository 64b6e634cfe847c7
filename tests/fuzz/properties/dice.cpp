#include "tests/fuzz/properties/dice.h"

#include "tests/fuzz/promises.h"

#include <QTest>

namespace retort::testing {

QString Dice::prose(int maxBits)
{
    static const QStringList bits{"The mean is 4.2. ",
                                  "żółw ",
                                  "雨量",
                                  "😀",
                                  "👩‍🔬🧪🧫",
                                  "مرحبا ",
                                  "\n",
                                  "\r\n",
                                  "\n\n",
                                  " ",
                                  "\t",
                                  "\"",
                                  "\\",
                                  "\\u00e9",
                                  "%1",
                                  "}",
                                  "`x`",
                                  "a < b ",
                                  "<t ",
                                  "data: [DONE]\n\n",
                                  "\x1b[31m",
                                  QChar(0x2028),
                                  QChar(0xa0),
                                  QChar(0)};
    QString text;
    for (int left = below(maxBits + 1); left > 0; --left)
        text += pick(bits);
    return text;
}

QStringList Dice::cut(const QString& text)
{
    const int longest = std::max(pick<int>({1, 4, 30, 1000}), int(text.size() / 40));
    QStringList pieces;
    for (qsizetype done = 0; done < text.size(); done += pieces.last().size()) {
        const qsizetype end = std::min(done + 1 + below(longest), text.size());
        pieces << text.mid(done, end - done + (text[end - 1].isHighSurrogate() ? 1 : 0));
    }
    return pieces;
}

QByteArrayList Dice::cut(const QByteArray& bytes)
{
    const int longest = pick<int>({1, 3, 50, 2000});
    QByteArrayList pieces;
    for (qsizetype done = 0; done < bytes.size(); done += pieces.last().size())
        pieces << bytes.mid(done, 1 + below(longest));
    return pieces;
}

void forEachSeed(int cases, const std::function<void(Dice&)>& property)
{
    const bool chosen = qEnvironmentVariableIsSet("RETORT_SEED");
    const quint32 first = chosen ? qEnvironmentVariable("RETORT_SEED").toUInt() : 1;
    const int asked = qEnvironmentVariableIntValue("RETORT_CASES");
    const quint32 count = asked > 0 ? asked : chosen ? 1 : cases;
    for (quint32 seed = first; seed != first + count; ++seed) {
        try {
            Dice dice(seed);
            property(dice);
        } catch (const BrokenPromise& broken) {
            QFAIL(qPrintable(QString("RETORT_SEED=%1: ").arg(seed) + QString::fromUtf8(broken.what())));
        }
    }
}

} // namespace retort::testing
