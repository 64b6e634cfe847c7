#include "core/base/text.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTest>

using namespace retort;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenCharactersAreSpelledOut()
    {
        const QString text = QString("a") + QChar(0x202E) + "b\u00A0c\x1b\t\n\U000E0041 żó雨";
        QCOMPARE(revealHidden(text), "a⟦U+202E⟧b⟦U+00A0⟧c⟦U+001B⟧\t\n⟦U+E0041⟧ żó雨");
        QVERIFY(hasHidden(text));
        QVERIFY(!hasHidden("plain\ttext\n⟦U+0041⟧"));
    }

    void aLoneSurrogateHidesNothing()
    {
        QVERIFY(revealHidden(QString(QChar(0xD800)) + QChar(0x200B)).endsWith("⟦U+200B⟧"));
    }

    void rightToLeftLettersAreFlagged()
    {
        QVERIFY(readingHazards("s = '\u05D0' * 100").contains("right-to-left"));
        QCOMPARE(readingHazards("s = 'żó雨'"), "");
    }

    void revealingIsReversible()
    {
        const QStringList pieces{"⟦", "U+", "0041", "⟧", "\u2029", "\u200B", "x", "\n", "⟦U+27E6⟧", "\U0001F600"};
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(9); count > 0; --count)
                text += pieces.at(random.bounded(int(pieces.size())));
            QCOMPARE(restoreHidden(revealHidden(text)), text);
            QVERIFY(!hasHidden(revealHidden(text)));
        }
    }

    void clippingKeepsBothEndsAndWholeCharacters()
    {
        QCOMPARE(clipMiddle("0123456789", 4), "01\n[6 characters left out]\n89");
        QVERIFY(clipMiddle(QString("\U0001F600").repeated(10), 6).isValidUtf16());
    }

    void aFenceOutgrowsItsContents() { QCOMPARE(fenced("a ```` b", "py"), "`````py\na ```` b\n`````"); }
};

RETORT_SUITE(TextTest)
#include "text_test.moc"
