#pragma once

#include <QCache>
#include <QMutex>
#include <QString>

#include <atomic>
#include <optional>

namespace retort {

/// How many texts have been read for their numbers and remembered, by the whole program.
inline std::atomic<qint64> textsReadForNumbers = 0;

/// What was found in the texts that were read last. Each reply is traced through the same earlier runs, and reading
/// them again would take far longer than the search. Any thread may use it.
template <typename Found>
class TextMemo {
public:
    std::optional<Found> find(const QString& text)
    {
        const QMutexLocker lock(&m_mutex);
        const Found* found = m_cache.object(text);
        return found ? std::optional(*found) : std::nullopt;
    }

    void keep(const QString& text, const Found& found)
    {
        ++textsReadForNumbers;
        const QMutexLocker lock(&m_mutex);
        m_cache.insert(text, new Found(found), text.size() + costOfEntry);
    }

private:
    static constexpr qsizetype costOfEntry = 100;
    static constexpr qsizetype mostCharacters = 2'000'000; ///< More than the sources of one reply have.

    QMutex m_mutex;
    QCache<QString, Found> m_cache{mostCharacters};
};

} // namespace retort
