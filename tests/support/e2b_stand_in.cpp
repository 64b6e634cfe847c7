#include "tests/support/e2b_stand_in.h"

#include "core/base/folders.h"
#include "core/sandbox/interpreter.h"
#include "tests/support/checks.h"
#include "tests/support/needs.h"

#include <QProcess>

namespace retort::testing::e2b {
namespace {

constexpr auto key = "e2b_0123456789abcdef0123456789abcdef01234567";
constexpr int patienceMs = std::chrono::milliseconds(patience).count();

/// Ends with the program, as its stdin closes.
class StandIn : public QProcess {
public:
    StandIn() : QProcess(QCoreApplication::instance())
    {
        const Result<Interpreter> python = Interpreter::find({});
        if (!python)
            qFatal("%s", qPrintable(python.error()));
        setProcessChannelMode(ForwardedErrorChannel);
        start(python->program,
              {"-B", RETORT_TESTS_DIR "/support/e2b_service.py", key, folders::runtimeProgram("bwrap")});
        while (!canReadLine()) {
            if (!waitForReadyRead(patienceMs))
                qFatal("The stand-in for E2B did not start: %s", qPrintable(errorString()));
        }
        url = readLine().trimmed();
    }
    Q_DISABLE_COPY_MOVE(StandIn)

    ~StandIn() override
    {
        closeWriteChannel();
        waitForFinished(patienceMs);
    }

    QByteArray url;
};

} // namespace

QString useStandIn()
{
    demand(Ability::Mounts);
    static const QByteArray url = (new StandIn)->url;
    qputenv("E2B_API_URL", url);
    qputenv("E2B_SANDBOX_URL", url);
    return key;
}

} // namespace retort::testing::e2b
