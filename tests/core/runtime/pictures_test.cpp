#include "tests/core/runtime/workbench.h"
#include "tests/support/outputs.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QTest>

using namespace retort;
using namespace retort::testing;

namespace {

QMap<QString, QByteArray> imageFiles(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator found(folder, {"*.png", "*.jpg", "*.svg"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        const QString path = found.next();
        files.insert(QDir(folder).relativeFilePath(path), contents(path));
    }
    return files;
}

/// What a chat shows for the cell: the type of each picture, then the name of each previewed file.
QString previews(Workbench& bench, const QString& code)
{
    const auto before = imageFiles(bench.options.workDir);
    const RunOutcome outcome = bench.run({"python", code});
    QStringList shown;
    if (outcome.output.error)
        shown << *outcome.output.error;
    for (const OutputItem& picture : shownPictures(outcome.output))
        shown << picture.pictureForm()->mimeType;
    for (const auto& [name, content] : imageFiles(bench.options.workDir).asKeyValueRange()) {
        if (before.value(name) != content && !outcome.unpreviewedFiles.contains(name))
            shown << name;
    }
    return shown.join(' ');
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

    // Importing matplotlib for every row would take minutes.
    SharedBenches m_benches;

    Workbench& bench()
    {
        Workbench& shared = m_benches.current();
        shared.python("import matplotlib.pyplot as plt, os, shutil\nplt.close('all')\n"
                      "for name in os.listdir(): (shutil.rmtree if os.path.isdir(name) else os.remove)(name)");
        return shared;
    }

private slots:
    void initTestCase_data() { addBackendRows(); }

    void showsEachPictureOnce_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* code, const char* expected) {
            QTest::newRow(name) << QString(code) << QString(expected);
        };
        row("nothing", "print(1)", "");
        row("shown", "plt.plot([1, 2]); plt.show()", "image/png");
        row("left open", "plt.plot([1, 2])", "image/png");
        row("two figures", "for n in 2, 3: plt.figure(); plt.plot([1, n])\nplt.show()", "image/png image/png");
        row("captured", "%%capture\nplt.plot([1, 2])", "");
        row("saved elsewhere and closed",
            "import tempfile\nfolder = tempfile.TemporaryDirectory()\nplt.plot([3, 1]); plt.savefig(folder.name + "
            "'/a.png'); plt.close()",
            "image/png");
        row("closed unseen", "plt.plot([1, 2]); plt.close()", "");
        row("blank", "plt.figure(); plt.show()", "");
        row("a line without axes", "plt.figure().add_artist(plt.Line2D([0, 1], [0, 1]));", "image/png");
        row("empty axes", "plt.subplots(); plt.show()", "image/png");
        row("saved and closed", "os.makedirs('a/b'); plt.plot([1, 2]); plt.savefig('a/b/c.png'); plt.close()",
            "a/b/c.png");
        row("saved and left open", "plt.plot([1, 2]); plt.savefig('a')", "a.png");
        row("saved, shown and returned",
            "f, a = plt.subplots(); a.bar('x', 1); f.savefig('a.png', dpi=50); plt.tight_layout(); plt.show(); f",
            "a.png");
        row("shown and returned", "f, a = plt.subplots(layout='constrained'); a.pie([1, 2]); plt.show(); f",
            "image/png");
        row("shown, then saved", "f, a = plt.subplots(); a.imshow([[1, 2]]); plt.show(); f.savefig('a.png')", "a.png");
        row("saved too late", "plt.plot([1, 2]); plt.show(); plt.savefig('late.png')", "image/png");
        row("two formats", "plt.plot([1, 2]); plt.savefig('a.svg'); plt.savefig('a.png'); plt.show()", "a.png");
        row("only as PDF", "plt.plot([1, 2]); plt.savefig('a.pdf')", "image/png");
        row("saved elsewhere",
            "import tempfile\nwith tempfile.TemporaryDirectory() as d: plt.plot([1]); "
            "plt.savefig(d + '/a.png')",
            "image/png");
        row("saved and removed", "plt.plot([1, 2]); plt.savefig('a.png'); plt.show(); os.remove('a.png')", "image/png");
        row("saved and copied", "plt.plot([1, 2]); plt.savefig('a.png'); shutil.copy('a.png', 'b.png')", "a.png");
        row("saved and renamed", "plt.plot([1, 2]); plt.savefig('a.png'); os.rename('a.png', 'b.png')", "image/png");
        row("drawn on after saving", "plt.plot([1, 2]); plt.savefig('a.png'); plt.plot([2, 1]); plt.show()",
            "image/png a.png");
        row("one name for two", "for n in 2, 3: plt.plot([1, n]); plt.savefig('a.png'); plt.show()", "image/png a.png");
        row("a window backend", "import matplotlib; matplotlib.use('TkAgg'); plt.plot([1, 2]); plt.show()",
            "image/png");
        row("pandas", "import pandas; pandas.Series([1, 2]).plot.bar()", "image/png");
        row("seaborn", "import seaborn; seaborn.relplot(x=[1, 2], y=[3, 4]).savefig('a.png'); plt.show()", "a.png");
        row("saved and displayed",
            "from IPython.display import Image, display\nplt.plot([1, 2]); plt.savefig('a.png'); "
            "display(Image('a.png'))",
            "a.png");
        row("saved and opened", "import PIL.Image as I\nplt.plot([1, 2]); plt.savefig('a.jpg'); I.open('a.jpg')",
            "a.jpg");
        row("Pillow", "import PIL.Image as I\nI.new('CMYK', (4, 4))", "image/png");
        row("Pillow, saved", "import PIL.Image as I\ni = I.new('RGB', (4, 4)); i.save('a.jpg'); i.show(); i", "a.jpg");
        row("_repr_svg_", "class S:\n  def _repr_svg_(self): return '<svg/>'\ndisplay(S()); S()", "image/svg+xml");
        row("_repr_mimebundle_",
            "class B:\n  def _repr_mimebundle_(self, **_): return {'image/png': 'iVBORw0KGgo='}, {}\nB()", "image/png");
        row("not a picture", "class P:\n  def _repr_png_(self): return b'text'\nP()", "");
        row("a class is not its instance", "class P:\n  def _repr_png_(self): return b'\\x89PNG'\nP", "");
    }

    void showsEachPictureOnce()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        Workbench& shared = bench();
        QCOMPARE(previews(shared, code), expected);
        QCOMPARE(previews(shared, "pass"), "");
    }

    void aChartDrawnAgainIsShownAgain()
    {
        Workbench& shared = bench();
        QCOMPARE(previews(shared, "plt.plot([1, 2]); plt.savefig('a.png'); plt.show()"), "a.png");
        QCOMPARE(previews(shared, "plt.plot([1, 2]); plt.savefig('a.png'); plt.show()"), "image/png");
        QCOMPARE(previews(shared, "plt.plot([1, 2]); plt.savefig('a.png'); plt.close()"), "image/png");
    }

    void aFailedCellLeavesNoFigureBehind()
    {
        Workbench& shared = bench();
        QCOMPARE(shownPictures(shared.python("plt.plot([1, 2]); 1 / 0")).size(), 1);
        const RunRequest endless{"python", "plt.plot([1]); print('ready')\nwhile True: pass"};
        QCOMPARE(shownPictures(shared.stopWhenReady(endless)).size(), 0);
        QCOMPARE(shared.python("plt.get_fignums()").result, "[]");
        QCOMPARE(shared.python("plt.plot([1]); plt.title('$\\\\nonesuch$')").status, RunStatus::Error);
        QCOMPARE(shared.python("plt.get_fignums()").result, "[]");
    }

    void limitsTheOutputsOfOneRun()
    {
        const RunOutput output =
            bench().python("for n in range(1020): display({'image/svg+xml': f'<svg id=\"{n}\"/>'}, raw=True)\n7");
        QCOMPARE(shownPictures(output).size(), 1000);
        QCOMPARE(output.result, "7");
        VERIFY_HAS(output.err, "Of 1021 outputs, 20 were left out.");
    }

    void drawsEastAsianTextWithAFallbackFont()
    {
        // A font of two glyphs stands in for a real one, which not every computer has.
        Workbench fresh(backend());
        const RunOutput output = fresh.python(R"(
import os, sys
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
pen = TTGlyphPen(None); pen.moveTo((0, 0)); pen.lineTo((0, 700)); pen.lineTo((700, 0)); pen.closePath()
glyph = pen.glyph()
font = FontBuilder(1000); font.setupGlyphOrder(['.notdef', 'a']); font.setupCharacterMap({0x96ea: 'a', 0xb208: 'a'})
font.setupGlyf({'.notdef': glyph, 'a': glyph}); font.setupHorizontalMetrics({'.notdef': (800, 0), 'a': (800, 0)})
font.setupHorizontalHeader(ascent=800, descent=-200); font.setupNameTable({'familyName': 'Test CJK', 'styleName': ''})
font.setupOS2(); font.setupPost()
os.mkdir('fonts'); font.save('fonts/TestCJKsc.ttf')
sys.base_prefix = os.getcwd()
import matplotlib.pyplot as plt
plt.rcParams['font.sans-serif'] = ['SimHei']
plt.plot([-1, 1]); plt.title('雪 눈'); plt.show()

# The glyph is a solid triangle, where the stand-in for a missing one is a hollow box.
import numpy as np
figure = plt.figure(); figure.text(0.2, 0.2, '雪', size=150); figure.canvas.draw()
ink = np.asarray(figure.canvas.buffer_rgba())[:, :, 0] < 128
ink = ink[ink.any(1)][:, ink.any(0)]
f'{ink.mean():.1f} {ink[-20, 20]} {ink[5, -5]}'
)");
        QCOMPARE(output.error.value_or("") + output.err, "");
        QCOMPARE(output.result, "'0.5 True False'");
    }

    void saysOnceThatNoFontFits()
    {
        const RunOutput output = bench().python("plt.plot([1]); plt.title('\\U00016e40\\U00016e41\\U00016e42')");
        QCOMPARE(output.err.count('\n'), 1);
        VERIFY_HAS(output.err, "No font here has");
    }

    void cleanupTestCase() { m_benches.clear(); }
};

RETORT_SUITE(PicturesTest)
#include "pictures_test.moc"
