#pragma once

#include <QRandomGenerator>
#include <QStringList>

#include <functional>

namespace retort::testing {

/// Throw once in each statement, or within braces, so that a seed gives the same case with every compiler.
class Dice {
public:
    explicit Dice(quint32 seed) : m_generator(seed) {}

    int below(qsizetype limit) { return m_generator.bounded(int(limit)); }
    bool oneIn(int times) { return below(times) == 0; }

    template <typename Item>
    Item pick(const QList<Item>& items)
    {
        return items[below(items.size())];
    }

    /// Up to that many bits of what models and people write, in many scripts.
    QString prose(int maxBits);
    /// Between whole characters.
    QStringList cut(const QString& text);
    QByteArrayList cut(const QByteArray& bytes);

private:
    QRandomGenerator m_generator;
};

/// Tries the seeds from 1 to `cases`, and fails the test with the first that throws BrokenPromise.
/// RETORT_SEED names one seed to try instead, and RETORT_CASES how many to try from there.
void forEachSeed(int cases, const std::function<void(Dice&)>& property);

} // namespace retort::testing
