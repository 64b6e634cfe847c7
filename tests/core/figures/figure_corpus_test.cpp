#include "core/chat/figures/traced_numbers.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace retort;
using namespace retort::testing;

namespace {

struct Tally {
    int traced = 0;
    int all = 0;

    void add(bool isTraced)
    {
        traced += isTraced ? 1 : 0;
        ++all;
    }

    double percent() const { return 100.0 * traced / all; }
    QString text() const { return QString("%1 of %2").arg(traced).arg(all); }
};

/// An answer of the corpus, in which ⟦…⟧ is a figure that is quoted correctly, and ⟪…⟫ one that is not.
struct MarkedAnswer {
    struct Mark {
        qsizetype start = 0;
        QString text;
        bool isTrue = false;
    };

    QString text;
    QList<Mark> marks;

    explicit MarkedAnswer(const QString& source)
    {
        for (const QChar character : source) {
            if (character == u'⟦' || character == u'⟪')
                marks.append({text.size(), {}, character == u'⟦'});
            else if (character == u'⟧' || character == u'⟫')
                marks.last().text = text.sliced(marks.last().start);
            else
                text += character;
        }
    }
};

QString digitsOf(QString text)
{
    return text.removeIf([](QChar character) { return !character.isDigit(); });
}

/// Written the same way, and between half and one and a half times as much, as a model might guess.
QString inventedLike(QString figure, QRandomGenerator& random)
{
    const QString digits = digitsOf(figure);
    const double value = digits.toDouble();
    QString other = digits;
    while (other.size() != digits.size() || (other[0] == '0' && digits[0] != '0') ||
           std::abs(other.toDouble() - value) < 2)
        other = QString::number(qint64(std::max(value, 8.0) * (0.5 + random.generateDouble())))
                    .rightJustified(digits.size(), '0');
    qsizetype next = 0;
    for (QChar& character : figure)
        character = character.isDigit() ? other[next++] : character;
    return figure;
}

/// For each mark, whether its figure is traced. One that is left alone is not in doubt either.
QList<bool> verdicts(const ChatLog& before, const MarkedAnswer& answer, QStringList* accused = nullptr)
{
    ChatLog log = before;
    QList<TracedNumber> numbers = traceNumbers(log, log.append(Reply{.content = {.text = answer.text}}));
    QList<bool> traced;
    qsizetype next = 0;
    for (const MarkedAnswer::Mark& mark : answer.marks) {
        const auto found = std::find_if(numbers.begin() + next, numbers.end(), [&](const TracedNumber& number) {
            return digitsOf(number.figure.text) == digitsOf(mark.text);
        });
        traced << (found == numbers.end() || found->isTraced());
        if (found != numbers.end()) {
            next = found - numbers.begin();
            numbers.remove(next);
        }
    }
    for (const TracedNumber& number : std::as_const(numbers)) {
        if (accused && !number.isTraced())
            *accused << "unmarked: " + number.figure.text + " in " + number.figure.wording.clause;
    }
    return traced;
}

} // namespace

/// Real tables are analysed in the sandbox, and model-labelled answers about the output are traced.
class FigureCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void meetsTheTargets()
    {
        constexpr int guessesForEach = 5;
        Workbench bench(usualBackend());
        QRandomGenerator random(1);
        Tally quoted;
        Tally misquoted;
        QMap<QString, Tally> inventedAfter;
        QStringList misses;
        QStringList accused;
        const JsonArray cases = Json::fromText(contents(RETORT_TESTS_DIR "/fixtures/figures.json")).toArray();
        for (const Json& each : cases) {
            ChatLog log;
            log.append(UserMessage{each["question"].toString()});
            const EntryId cell = log.append(Proposal{.language = "python", .code = each["code"].toString()});
            log.append(RunStart{cell});
            const RunOutput output = bench.python(each["code"].toString());
            QCOMPARE(output.error.value_or(QString()), "");
            log.append(RunResult{cell, output});
            for (const QString& source : each["answers"].toStringList()) {
                const MarkedAnswer answer(source);
                const QList<bool> traced = verdicts(log, answer, &accused);
                for (qsizetype index = 0; index < answer.marks.size(); ++index) {
                    const MarkedAnswer::Mark& mark = answer.marks[index];
                    (mark.isTrue ? quoted : misquoted).add(traced[index]);
                    if (traced[index] != mark.isTrue)
                        misses << (mark.isTrue ? "doubted: " : "trusted: ") + mark.text + " in " +
                                      answer.text.mid(mark.start - 70, 110).simplified();
                    for (int guess = 0; mark.isTrue && !mark.text.contains(u'×') && guess < guessesForEach; ++guess) {
                        MarkedAnswer changed = answer;
                        changed.marks[index].text = inventedLike(mark.text, random);
                        changed.text.replace(mark.start, mark.text.size(), changed.marks[index].text);
                        const bool isTraced = verdicts(log, changed)[index];
                        inventedAfter[each["kind"].toString()].add(isTraced);
                        if (isTraced)
                            misses << "invented: " + changed.marks[index].text + " in " +
                                          changed.text.mid(mark.start - 70, 110).simplified();
                    }
                }
            }
        }
        if (qEnvironmentVariableIsSet("RETORT_LIST_MISSES"))
            qInfo().noquote() << (misses + accused).join('\n');
        qInfo().noquote() << "Traced when quoted:" << quoted.text() << "- when misquoted:" << misquoted.text()
                          << "- other numerals doubted:" << accused.size();
        for (const auto& [kind, invented] : inventedAfter.asKeyValueRange())
            qInfo().noquote() << "Traced when invented, after" << kind << invented.text();
        QCOMPARE_GT(quoted.all, 200);
        QCOMPARE_GE(quoted.percent(), 95);
        for (const Tally& invented : std::as_const(inventedAfter))
            QCOMPARE_LE(invented.percent(), 2);
    }
};

RETORT_SUITE(FigureCorpusTest)
#include "figure_corpus_test.moc"
