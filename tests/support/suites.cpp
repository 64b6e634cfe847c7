#include "tests/support/suites.h"

#include "core/base/platform/system.h"

#include <QFileInfo>
#include <QMap>
#include <QTemporaryDir>
#include <QTest>

namespace retort::testing {
namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept
{
    suites().insert(QFileInfo(sourceFile).baseName().chopped(qstrlen("_test")), factory);
    return true;
}

int runSuite(QStringList arguments)
{
    const SuiteFactory factory = arguments.size() > 1 ? suites().value(arguments.takeAt(1)) : nullptr;
    if (!factory) {
        qWarning("Name a suite: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    const QTemporaryDir home;
    qputenv("RETORT_HOME", home.path().toLocal8Bit());
    // On a computer with a graphics card, a suite would otherwise ask for the makers' build of llama.cpp.
    qputenv("RETORT_LLAMA_RELEASES", "none");
    platform::setHasLocalSandbox(systemHas(Ability::LocalSandbox));
    return QTest::qExec(factory().get(), arguments);
}

} // namespace retort::testing
