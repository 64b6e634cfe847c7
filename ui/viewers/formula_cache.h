#pragma once

#include "core/chat/latex.h"

#include <QDeadlineTimer>
#include <QFuture>
#include <QHash>
#include <QImage>
#include <QTimer>

namespace retort {

class ChatSession;
struct DataAnswer;

/// A typeset formula, in no colour and large enough to be scaled down for any zoom and screen.
struct FormulaPicture {
    static constexpr int fontPixels = 64;

    QSize size; ///< Empty if there is no picture.
    int baseline = 0;
    QByteArray packed; ///< Compressed rows of grey on white.

    /// How much ink each pixel has, as its alpha.
    QImage ink() const;
};

/// Has formulas typeset in a reader's sandbox, several at a time, and keeps their pictures.
class FormulaCache : public QObject {
    Q_OBJECT

public:
    explicit FormulaCache(const ChatSession& session);
    ~FormulaCache() override;

    /// Empty for one that cannot be drawn, and for one that is asked for only now; `drawn` then follows.
    FormulaPicture picture(const Formula& formula);

signals:
    void drawn();

private:
    using Key = std::pair<QString, bool>;

    void askNext();
    void take(const DataAnswer& answer);
    void giveUp();

    const ChatSession& m_session;
    QHash<Key, FormulaPicture> m_pictures; ///< Also those that are waited for.
    qsizetype m_bytes = 0;
    QList<Key> m_wanted;
    QList<Key> m_asked;
    QFuture<void> m_answer;
    QTimer m_patience;
    QList<Key> m_unanswered; ///< The reader failed, which a later try may cure.
    QDeadlineTimer m_nextTry;
};

} // namespace retort
