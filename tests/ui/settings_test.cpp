#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/model/local/model_download.h"
#include "core/runtime/services/packages/python_setup.h"
#include "tests/core/model/tiny_gguf.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"
#include "ui/dialogs/settings/download_panel.h"
#include "ui/kit/theme.h"
#include "ui/window/chat_page.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QCryptographicHash>
#include <QDirListing>
#include <QLineEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>

using namespace retort;
using namespace retort::testing;

class SettingsTest : public QObject {
    Q_OBJECT

    const QByteArray m_weights = "GGUF" + QByteArray(5000, 'w');
    std::optional<QTemporaryDir> m_cache;
    LoopbackServer m_hub{[this](const HttpRequest& request, QTcpSocket* socket) {
        const QString sum =
            QString::fromLatin1(QCryptographicHash::hash(m_weights, QCryptographicHash::Sha256).toHex());
        const JsonObject file{{"type", "file"},
                              {"path", "model-" + defaultLocalModel().section(':', 1) + ".gguf"},
                              {"size", m_weights.size()},
                              {"lfs", JsonObject{{"oid", sum}, {"size", m_weights.size()}}}};
        respond(socket, 200, request.path.contains("/api/") ? JsonArray{file}.dump(Json::Form::Indented) : m_weights);
    }};

    static void startWithNoModel(Desk& desk)
    {
        desk.window.reset();
        desk.chat = desk.engine->chats().create(inTestSandbox());
        desk.openWindow();
        QVERIFY(Desk::sees("Welcome to Retort"));
        if (systemHas(Ability::LocalSandbox))
            QVERIFY(Desk::sees("The sandbox works"));
    }

    static void startADownloadWithNoPandas(Desk& desk)
    {
        QCOMPARE(
            QProcess::execute(folders::defaultPython(), {"-m", "venv", "--without-pip", folders::cache() + "/python"}),
            0);
        startWithNoModel(desk);
        QVERIFY(Desk::click("Standard model"));
        QVERIFY(Desk::click("Get the model"));
        QVERIFY(Desk::click("Download 4.9 KiB"));
    }

    static double luminance(const QColor& colour)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& one, const QColor& other)
    {
        const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

private slots:
    void init()
    {
        m_cache.emplace();
        qputenv("XDG_CACHE_HOME", m_cache->path().toUtf8());
        qputenv("HF_ENDPOINT", m_hub.url().toUtf8());
        qputenv("RETORT_LLAMA_RELEASES", m_hub.url().toUtf8() + "/api/none");
    }

    void theLargerModelCanBeChosen()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        startWithNoModel(desk);
        const qsizetype requestsBefore = m_hub.requests().size();
        QVERIFY(Desk::sees("2.5 GB to download"));
        QVERIFY(Desk::sees("18.6 GB to download"));
        QVERIFY(Desk::click("Larger"));
        QVERIFY(Desk::sees("Qwen3-30B"));
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("first-run-dark");
        theme::setAppearance(Appearance::Light);
        QCOMPARE(m_hub.requests().size(), requestsBefore);
        QVERIFY(Desk::click("Get the model"));
        QVERIFY(Desk::click("Download"));
        QVERIFY(Desk::sees("What shall we work out?"));
        VERIFY_HAS(desk.chat->settings().model->model, "Qwen3-30B");
    }

    void theModelPageNamesTheDeviceAndItsSpeed()
    {
        NEEDS(LlamaServer);
        Desk desk;
        QVERIFY(Desk::click("Settings"));
        QVERIFY(eventually([] { return Desk::find<QComboBox>("Provider") != nullptr; }));
        Desk::find<QComboBox>("Provider")->setCurrentText("Built-in model");
        const QString file = m_cache->filePath("tiny.gguf");
        QVERIFY(writeTinyGguf(file, 'a', 512));
        Desk::find<QLineEdit>("Model")->setText(file);
        emit Desk::find<QLineEdit>("Model")->editingFinished();
        QVERIFY(Desk::sees("Runs on the "));
        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("tokens a second"));
        Desk::photograph("built-in-model");
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("built-in-model-dark");
        theme::setAppearance(Appearance::Light);
    }

    void theFirstStartOffersADownloadWithItsSize()
    {
        NEEDS(LocalSandbox);
        const qsizetype requestsBefore = m_hub.requests().size();
        Desk desk;
        startWithNoModel(desk);
        Desk::photograph("first-run");
        QCOMPARE(m_hub.requests().size(), requestsBefore);
        QVERIFY(Desk::click("Standard model"));
        QVERIFY(Desk::click("Get the model"));
        QVERIFY(eventually([] { return Desk::button("Download 4.9 KiB") != nullptr; }));
        QCOMPARE(localModelFile({}), "");
        QVERIFY(Desk::click("Download"));
        QVERIFY(Desk::sees("What shall we work out?"));
        QCOMPARE(contents(localModelFile({})), m_weights);
        QCOMPARE(desk.chat->settings().model->provider, Provider::Local);
    }

    void aModelThatArrivesAfterThePageWasLeftIsUsed()
    {
        Desk desk;
        startADownloadWithNoPandas(desk);
        QVERIFY(Desk::click("Go on without a model"));
        QVERIFY(eventually([&] { return desk.chat->settings().model.has_value(); }));
        QCOMPARE(desk.chat->settings().model->provider, Provider::Local);
    }

    void aDownloadThatEndsDoesNotReplaceALaterChoice()
    {
        Desk desk;
        startADownloadWithNoPandas(desk);
        QSignalSpy downloaded(Desk::find<DownloadPanel>(), &DownloadPanel::downloaded);
        Desk::find<QComboBox>()->setCurrentText("Other Chat Completions server");
        Desk::find<QLineEdit>("Address")->setText(desk.server.options().baseUrl);
        Desk::find<QLineEdit>("Model")->setText("scripted");
        Desk::button("Use this model")->click();
        QVERIFY(downloaded.wait(patience));
        QVERIFY(Desk::click("Go on without installing Python"));
        QCOMPARE(desk.chat->settings().model->baseUrl, desk.server.options().baseUrl);
    }

    void withNoKeychainAKeyStaysInMemoryAndTheUserIsTold()
    {
        NEEDS(NoDesktop);
        Desk desk({{.text = "Hello there."}});
        startWithNoModel(desk);
        Desk::find<QComboBox>()->setCurrentText("Other Chat Completions server");
        QVERIFY(Desk::click("Use this model"));
        QVERIFY(Desk::sees("Give the server's address"));
        QTest::keyClicks(Desk::find<QLineEdit>("Address"), desk.server.options().baseUrl);
        QTest::keyClicks(Desk::find<QLineEdit>("Model"), "scripted");
        QTest::keyClicks(Desk::find<QLineEdit>("Key"), "sk-typed-2");
        QVERIFY(Desk::click("Use this model"));
        QVERIFY(Desk::sees("kept in memory"));
        QVERIFY(Desk::send("Hi"));
        QVERIFY(Desk::sees("Hello there."));
        QCOMPARE(desk.server.httpRequests().last().headers.value("authorization"), "Bearer sk-typed-2");

        desk.restart();
        QCOMPARE(desk.engine->settings()->newChats.model->baseUrl, desk.server.options().baseUrl);
        for (const auto& stored : QDirListing(desk.home(), QDirListing::IteratorFlag::Recursive))
            QVERIFY(!contents(stored.filePath()).contains("sk-typed-2"));
    }

    void theFirstStartInstallsPython()
    {
        PackageIndex index;
        index.addAnalysisPackages();
        putFirstOnPath(QFileInfo(folders::defaultPython()).path());
        Desk desk;
        startWithNoModel(desk);
        QVERIFY(Desk::click("Install Python"));
        QVERIFY(Desk::sees("analysis packages are installed"));
        QVERIFY(desk.run("import pandas; pandas.origin"));
        QCOMPARE(desk.all<RunResult>().last().output.result, "'test'");
    }

    void anOlderInstallIsUpdatedWithOneClick()
    {
        PackageIndex index;
        index.addAnalysisPackages();
        const QString python = folders::defaultPython();
        putFirstOnPath(QFileInfo(python).path());
        QCOMPARE(QProcess::execute(python, {"-m", "venv", "--without-pip", PythonSetup::folder()}), 0);
        Desk desk;
        QVERIFY(desk.run("import statsmodels"));
        QCOMPARE(desk.all<RunResult>().last().output.status, RunStatus::Error);
        QVERIFY(Desk::click("Update Python"));
        QVERIFY(Desk::sees("analysis packages are installed"));
        QVERIFY(desk.run("import statsmodels; statsmodels.origin"));
        QCOMPARE(desk.all<RunResult>().last().output.result, "'test'");
    }

    void aChatsSettingsAreItsOwn()
    {
        NEEDS(LocalSandbox);
        const Desk desk;
        QVERIFY(Desk::click("Local sandbox"));
        QVERIFY(Desk::sees("It works here"));
        QWidget* dialog = QApplication::activeModalWidget();
        for (auto* field : dialog->findChildren<QSpinBox*>()) {
            if (field->suffix() == " s")
                field->setValue(600);
        }
        for (auto* choice : dialog->findChildren<QComboBox*>())
            choice->setCurrentText("Host (unconfined)");
        QVERIFY(Desk::sees("Code runs as you"));
        Desk::photograph("settings-sandbox");
        QVERIFY(Desk::click("Save"));
        QVERIFY(Desk::button("No sandbox"));
        QVERIFY(Desk::button("Network on"));
        QCOMPARE(desk.chat->settings().limits.timeoutSeconds, 600);
        QVERIFY(desk.engine->settings()->newChats == ChatSettings());
    }

    void theSchemeChangesAtOnceAndIsKept()
    {
        Desk desk;
        QVERIFY(Desk::click("Settings"));
        Desk::photograph("settings-model");
        Desk::find<QTabBar>()->setCurrentIndex(Desk::find<QTabBar>()->count() - 1);
        Desk::find<QComboBox>("Colours")->setCurrentText("Dark");
        QVERIFY(Desk::click("Save"));
        QVERIFY(eventually(theme::isDark));
        theme::setAppearance(Appearance::Light);
        desk.restart();
        QCOMPARE_LT(desk.window->grab().toImage().pixelColor(600, 200).lightness(), 60);
    }

    void textIsLegibleInBothSchemes()
    {
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            theme::setAppearance(appearance);
            const theme::Colours& colours = theme::colours();
            for (const theme::ToneColours& tone : colours.tones)
                QCOMPARE_GE(std::min(contrast(tone.text, tone.fill), contrast(tone.text, colours.page)), 4.5);
            QCOMPARE_GE(contrast(colours.onAccent, colours.accent()), 4.5);
        }
    }

    void keysTurnThePages()
    {
        const Desk desk;
        QVERIFY(Desk::click("Settings"));
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog && eventually([&] { return QApplication::activeWindow() == dialog; }));
        const auto* tabs = Desk::find<QTabBar>();
        QTest::keyClick(dialog, Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Appearance");
        QTest::keyClick(dialog, Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Model");
    }

    void aRemoteModelIsMarkedButFillsInItsBareName()
    {
        Desk desk;
        desk.server.setAnswer("/api/tags",
                              R"({"models":[{"name":"copy:latest","remote_host":"cloud.test"},{"name":"scripted"}]})");
        QVERIFY(Desk::click("Settings"));
        Desk::find<QComboBox>("Provider")->setCurrentText("Other Chat Completions server");
        retype("Address", desk.server.options().baseUrl);
        QVERIFY(Desk::click("List"));
        const auto* model = Desk::find<QLineEdit>("Model");
        QVERIFY(eventually([&] { return model->completer() && model->completer()->popup()->isVisible(); }));
        QAbstractItemView* list = model->completer()->popup();
        const QModelIndex last = list->model()->index(list->model()->rowCount() - 1, 0);
        QCOMPARE(last.data().toString(), "copy:latest (remote: cloud.test)");
        list->setCurrentIndex(last);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(model->text(), "copy:latest");
    }
};

RETORT_SUITE(SettingsTest)
#include "settings_test.moc"
#include "tests/ui/steps.h"
