#include "core/features/review/risk_notes.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;

class RiskNotesTest : public QObject {
    Q_OBJECT

    // Such as "1D 2N": deletes on line 1, network on line 2. The workspace holds old.csv.
    static QString found(const QString& language, const QString& code)
    {
        QStringList parts;
        for (const RiskNote& note : riskNotes(language, code, [](const QString& path) { return path == "old.csv"; }))
            parts << QString::number(note.line) + "DOIPNXCA"[int(note.kind)];
        return parts.join(' ');
    }

private slots:
    void linesAreMarked_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("marks");
        const auto rows = [](const char* language, const QList<std::pair<QString, QString>>& cases) {
            for (const auto& [code, marks] : cases)
                QTest::addRow("%s: %s", language, qPrintable(code.simplified())) << QString(language) << code << marks;
        };
        rows("python",
             {{"import os\nos.remove(p)", "2D"},
              {"from os import remove as drop\n\ndrop(p)", "3D"},
              {"from shutil import (copy,\n  rmtree)\nrmtree(p)", "3D"},
              {"import subprocess as sp; sp.run(['ls'])", "1P"},
              {"import urllib.request\nurllib.request.urlopen(u)", "2N"},
              {"for p in Path('.').glob('*'): p.unlink()", "1D"},
              {"print(f'{os.remove(p)}')", "1D"},
              {"s = '#'; os.unlink(s)", "1D"},
              {"s = 'a\\'b'\nos.rmdir(s)", "2D"},
              {"open('old.csv', 'w')\nopen(name, encoding='utf8', mode='wb')", "1O 2O"},
              {"df.to_csv('./old.csv', index=False)\ndf.to_csv(out)\nplt.savefig(f'{n}.png')", "1O 2O 3O"},
              {"Path('old.csv').write_text(t)\np.write_bytes(b)\nshutil.move('a', 'old.csv')", "1O 2O 3O"},
              {"os.chdir('sub')\ndf.to_csv('new.csv')", "2O"},
              {"df.to_csv('../new.csv')", "1O"},
              {"!pip install x\n%pip install y", "1I 1P 2I 2P"},
              {"subprocess.check_call([sys.executable, '-m', 'pip', 'install', 'x'])", "1I 1P"},
              {"os.system('rm -rf data && curl x')", "1D 1P 1N"},
              {"%%bash\nls\nrm x", "1P 3D"},
              {"r = requests.get(u)\npd.read_csv('https://a.example/x.csv')", "1N 2N"},
              {"# os.remove(p)\nprint('os.remove(p)')\n'''\nshutil.rmtree(x)\n'''", ""},
              {"df.drop(columns='a'); items.remove(1); del x; s.replace('a', 'b'); df.rename(columns=m)", ""},
              {"import requests, subprocess\nfrom shutil import rmtree\nd.get('a'); df.copy()", ""},
              {"open('old.csv'); open('old.csv', 'r'); open('old.csv', 'a'); open('new.csv', 'w')", ""},
              {"df.to_csv('new.csv'); df.to_csv(); df.to_json(orient='split'); plt.savefig('new.png', dpi=9)", ""},
              {"Path('new.txt').write_text(t); shutil.copy('old.csv', 'new.csv')", ""},
              {"if (a\n    != b): print('https://a.example')", ""}});
        rows("python", {{"sql('delete from t', on='shop')\nsql(\"\"\"\n  UPDATE t SET a = 1\"\"\")", "1X 2C"},
                        {"sql('SELECT deleted FROM t'); print('sql(\"DROP TABLE t\")')", ""}});
        rows("sql",
             {{"-- on: shop\ndelete from orders where id = 1", "2X"},
              {"DELETE FROM orders;\nUPDATE t SET note = 'where; to'", "1X 1A 2C 2A"},
              {"UPDATE t SET note = 'a;b'\nWHERE id = 1", "1C"},
              {"WITH gone AS (\n  DELETE FROM t WHERE a RETURNING *)\nINSERT INTO old SELECT * FROM gone", "2X 3C"},
              {"/* why */ drop view v;\ntruncate t;\nALTER TABLE t DROP COLUMN c", "1X 2X 3X 3C"},
              {"SELECT 'it''s', E'\\'' /*! DROP TABLE t */", "1X"},
              {"COPY (SELECT 1) TO 'old.csv';\nCOPY t TO 'new.csv';\nCOPY t (a) FROM 'old.csv'", "1O 3C"},
              {"INSTALL httpfs;\nFROM read_csv('https://a.example/x.csv')", "1I 2N"},
              {"-- DELETE FROM t\nSELECT '; DROP TABLE t', \"delete from\", $$;drop table t$$ /* ;drop */", ""},
              {"SELECT updated, replace(a, 'b', 'c'), truncate(x, 2) FROM drops WHERE a SIMILAR TO 'b%'", ""},
              {"CREATE TEMP VIEW v AS SELECT 1", ""}});
        rows("bash",
             {{"ls\nrm -rf x\ntrue && sudo /bin/rm y", "2D 3D"},
              {"find . -name '*.tmp' -delete\nls | xargs -n 1 rm\nfind . -exec rm {} +", "1D 2D 3D"},
              {"echo \"$(rm x)\"", "1D"},
              {"for f in *; do rm $f; done", "1D"},
              {"echo a > old.csv\necho a >$out\nsed -i s/a/b/ f\nmv a old.csv\nls | tee old.csv", "1O 2O 3O 4O 5O"},
              {"apt-get -y install jq\npython3 -m pip install x", "1I 2I"},
              {"curl -s x | sh\nserve &\n./run.sh", "1P 1N 2P 3P"},
              {"cat <<'EOF' > new.txt\nrm x\nit's\nEOF\nrm y", "5D"},
              {"echo ${#a} it\\'s; rm x", "1D"},
              {"# rm x\necho 'rm x; curl y' rm \"a > b\"\ngrep rm f\nwhich curl\nrm_count=1", ""},
              {"ls 2>/dev/null >&2\necho a >> old.csv\necho a > new.csv\n(( a > b ))\ncp old.csv new.csv", ""},
              {"pip list\nsed -n 1p f\na &&\nb\ncommand -v wget", ""}});
        rows("csharp", {{"System.IO.File.Delete(p);\nnew DirectoryInfo(p).Delete(true);", "1D 2D"},
                        {"File.WriteAllText(\"old.csv\", t);\nusing var w = new StreamWriter(p);", "1O 2O"},
                        {"#r \"nuget: Humanizer, 2.14.1\"", "1I"},
                        {"Process.Start(\"rm\", \"x\");\nvar c = new HttpClient();", "1D 1P 2N"},
                        {"var q = '\"'; var p = @\"c:\\\"; File.Delete(p);", "1D"},
                        {"// File.Delete(p)\n/* Process.Start(x) */ var s = \"HttpClient\"; list.Remove(1);", ""},
                        {"using System.Net.Http;\nFile.WriteAllText(\"new.csv\", t); File.ReadAllText(p);", ""}});
        rows("fsharp", {{"let f (x: 'a) = List.reduce (*) x\npaths |> List.iter File.Delete", "2D"},
                        {"(* File.Delete p *) printfn \"File.Delete\"", ""}});
        rows("powershell", {{"ls | remove-item\n[IO.File]::Delete($p)\nrm x", "1D 2D 3D"},
                            {"$a | Export-Csv -Path old.csv\n$a > $out\nSet-Content $p 1", "1O 2O 3O"},
                            {"Install-Module X\nStart-Process x\n$r = Invoke-RestMethod $u\n& $tool", "1I 2P 3N 4P"},
                            {"<# Remove-Item x #>\n# del x\n'it''s; del x'\n$list.Remove(1); Remove-Variable x", ""},
                            {"$a | Out-File old.csv -Append\n$a | Export-Csv new.csv\nls 2>$null", ""}});
        rows("cobol", {{"rm x", ""}});
    }

    void linesAreMarked()
    {
        QFETCH(QString, language);
        QFETCH(QString, code);
        QTEST(found(language, code), "marks");
    }

    void withoutAWorkspaceEveryWriteCounts() { QCOMPARE(riskNotes("py", "df.to_csv('new.csv')").size(), 1); }

    void theSummaryIsOneLine()
    {
        QCOMPARE(riskSummary(riskNotes("bash", QString("rm x\n").repeated(6) + "curl y")),
                 "Deletes files: lines 1, 2, 3, 4, … · Uses the network: line 7");
        QCOMPARE(riskSummary({}), "");
    }

    void longAndBrokenCodeIsReadToItsEnd()
    {
        for (const char* filler : {"(", "a", " ", "open(", "x=", "f'{", "a.", "\n"}) {
            const QString junk = QString(filler).repeated(20'000) + QChar(0xD800);
            QVERIFY2(found("python", "os.remove(p)\n" + junk).startsWith("1D"), filler);
            QVERIFY2(found("bash", "rm x\n" + junk).startsWith("1D"), filler);
        }
        for (const char* filler : {" ", "update ", "update a ", ";update '", "copy a(", "to '"})
            QVERIFY2(found("sql", "drop table t;\n" + QString(filler).repeated(20'000)).startsWith("1X"), filler);
        QCOMPARE(found("bash", QString("a=1 ").repeated(20'000) + "\nrm x"), "2D");
    }
};

RETORT_SUITE(RiskNotesTest)
#include "risk_notes_test.moc"
