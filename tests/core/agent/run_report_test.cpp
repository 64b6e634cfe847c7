#include "core/agent/output_account.h"
#include "core/agent/run_report.h"
#include "tests/support/checks.h"
#include "tests/support/outputs.h"
#include "tests/support/suites.h"

#include <QCryptographicHash>

using namespace retort;
using namespace retort::testing;

namespace {

QString reportOn(const RunOutput& output, DataSharing sharing = DataSharing::FirstRows)
{
    const Proposal proposal{.language = "python"};
    const RunResult result{.output = output};
    return runReport({.id = 1, .proposal = &proposal, .result = &result}, 4000, sharing);
}

QString someBase64()
{
    QByteArray bytes;
    for (int count = 0; count < 20; ++count)
        bytes += QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    return QString::fromLatin1(bytes.toBase64());
}

} // namespace

class RunReportTest : public QObject {
    Q_OBJECT

private slots:
    void eachOutputIsToldInOrder()
    {
        using enum OutputItem::Kind;
        const QList<OutputItem> items{
            {.isPrinted = true, .text = "North\n"},
            itemOfFile({"north.png", "aa", 1}),
            {.isPrinted = true, .text = "South\n"},
            {.kind = Table, .text = "n 7"},
            {.kind = Math, .text = "$x$"},
            {.kind = Html, .text = "<lib.Map object>", .forms = {makeForm(pageMimeType, "<script>draw()</script>")}},
            {.isResult = true, .text = "42"}};
        QCOMPARE(reportOn({.result = "42", .items = items}),
                 "The code succeeded.\nstdout:\nNorth\n[picture north.png]\nSouth\nn 7\n[shown as a formula]\n$x$\n"
                 "[shown as an interactive page]\n\nresult:\n42\nPictures shown to the user: 1.\n"
                 "A page is not drawn yet. The user may first have to download the chart renderer.");
    }

    void aPictureIsOutput()
    {
        QCOMPARE(reportOn({.items = {itemOfFile({"a.png", "aa", 1})}}),
                 "The code succeeded.\nPictures shown to the user: 1.");
        QCOMPARE(reportOn({}), "The code succeeded without output.");
    }

    void hintsWithValuesNeedLeave()
    {
        const RunOutput output{.hints = {"Try a merge.", "It has 'Ulm'."}, .hintsWithValues = {"It has 'Ulm'."}};
        VERIFY_HAS(reportOn(output), "hints:\nTry a merge.\nIt has 'Ulm'.");
        QCOMPARE(reportOn(output, DataSharing::NamesAndTypes), "The code succeeded.\nhints:\nTry a merge.");
    }

    void encodedDataIsLeftOut()
    {
        const QString whole = someBase64();
        QCOMPARE(withoutEncodedData("b'" + whole + "' ok"), "b'[856 characters of encoded data left out]' ok");
        QString wrapped;
        for (qsizetype at = 0; at < whole.size(); at += 76)
            wrapped += whole.mid(at, 76) + '\n';
        QCOMPARE(withoutEncodedData(wrapped + "Done now"), "[867 characters of encoded data left out]\nDone now");
        QCOMPARE(withoutEncodedData("<p><script>" + QString("f(); ").repeated(100) + "</script>"),
                 "<p>[a script of 517 characters left out]");
    }

    void whatOnlyLooksEncodedStays()
    {
        for (const QString& text :
             {QString("GATTACA").repeated(90), QString("31415").repeated(90), QString("0a1f").repeated(90),
              QString("/Data2/run").repeated(40), QString("<script>\nalert(1)\n</script>"), someBase64().left(44)})
            QCOMPARE(withoutEncodedData(text), text);
    }
};

RETORT_SUITE(RunReportTest)
#include "run_report_test.moc"
