#pragma once

#include "core/agent/next_step.h"

#include <QCoreApplication>

namespace retort {

/// What the model has said since the user last asked for something.
struct Turn {
    Q_DECLARE_TR_FUNCTIONS(retort::Turn)

public:
    explicit Turn(const ChatLog& chat);

    const ChatLog& log;
    EntryId boundary = 0; ///< Where the latest turn began or ended.
    bool isOpen = false;
    QList<const Entry*> replies;  ///< Since the boundary, without verdicts.
    QList<const Entry*> sentBack; ///< Those of them that Retort sent back.
    int requests = 0;

    bool awaitsRetry() const { return !sentBack.isEmpty() && sentBack.last() == replies.last(); }
    bool proposed(const Entry& reply) const { return !log.cellsOf(reply.id).isEmpty(); }
    bool isEmpty(const Entry& reply) const;

    /// The end that a last reply which is not whole calls for.
    std::optional<Step> endIfCutOff() const;
    /// The end that going round in circles, or too many requests, call for.
    std::optional<Step> endIfStuck(int maxSteps) const;
};

Step endOfTurn(TurnEnd::Reason reason, const QString& text = {});
bool hasFailed(const Cell& cell);

} // namespace retort
