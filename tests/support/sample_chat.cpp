#include "tests/support/sample_chat.h"

namespace retort::testing {
namespace {

constexpr int turnsNotSummedUp = 33;

void addTurn(ChatLog& log, int turn)
{
    const QString code = QString("totals = orders[orders.week == %1].groupby('region').amount.sum()\n"
                                 "print(totals.round(2))")
                             .arg(turn);
    const QString call = QString("call%1").arg(turn);
    log.append(UserMessage{QString("Question %1: how did the regions do in that week?").arg(turn)});
    const EntryId reply =
        log.append(Reply{{.text = "I will add up the orders by region.", .calls = {{call, "execute_code", "{}"}}}});
    const EntryId cell = log.append(Proposal{reply, call, "python", code});
    log.append(Decision{cell});
    log.append(RunStart{cell});

    RunResult result{cell};
    for (int region = 0; region < 8; ++region)
        result.output.out += QString("Region %1    %2.25\n").arg(QChar('A' + region)).arg(1000 + 8 * turn + region);
    result.output.console = result.output.out;
    result.output.items = {{.isPrinted = true, .text = result.output.out}};
    if (turn % 5 == 0)
        result.files.append({.file = {QString("week-%1.csv").arg(turn), {}, 120}});
    log.append(result);
    log.append(Reply{{.text = QString("Answer %1. **Region A** sold %2.25, which is 17.38% less than was planned.\n\n"
                                      "- The other regions are close to each other\n- No region lacks orders")
                                  .arg(turn)
                                  .arg(1000 + 8 * turn)}});
    log.append(TurnEnd{});
}

} // namespace

ChatLog sampleChat(int turns)
{
    ChatLog log;
    for (int turn = 0; turn < turns; ++turn) {
        if (turn > 0 && turn == turns - turnsNotSummedUp)
            log.append(Summary{log.entries().constLast().id, "The regions were compared week by week."});
        addTurn(log, turn);
    }
    return log;
}

} // namespace retort::testing
