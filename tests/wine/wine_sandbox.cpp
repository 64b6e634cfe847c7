#include "tests/wine/wine_sandbox.h"

#include "core/sandbox/backend.h"
#include "core/sandbox/guest.h"
#include "core/sandbox/process_sandbox.h"
#include "tests/support/windows_cells.h"

#include <QFileInfo>

namespace retort::testing {
namespace {

class WineSandbox : public ProcessSandbox {
public:
    using ProcessSandbox::ProcessSandbox;

    /// It claims what the sandbox that it replaces would, so that a chat asks the same questions.
    Guarantees guarantees() const override
    {
        const bool isConfined = backendOf(options().kind).isConfined;
        return {.confined = isConfined, .network = !isConfined};
    }

private:
    Result<Launch> launch(const Interpreter& /*python*/) override
    {
        Launch command = launchUnderWine(options().limits);
        for (const auto& [variable, layer] : shared().packageLayers.asKeyValueRange())
            command.environment.insert(variable, "Z:" + layer.folder);
        return command;
    }
};

} // namespace

Launch launchUnderWine(const Limits& limits)
{
    const QString wine = QFileInfo(qEnvironmentVariable("WINEPREFIX")).path();
    QProcessEnvironment environment = guest::environment(limits);
    for (const char* name : {"WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES"})
        environment.insert(name, qEnvironmentVariable(name));
    environment.insert("MPLCONFIGDIR", pathUnderWine(wine + "/fonts"));
    return {qEnvironmentVariable("RETORT_TEST_WINE"),
            QStringList(wine + "/python/python.exe") + guest::pythonArguments(), environment};
}

QString pathUnderWine(QString path)
{
    return "Z:" + path.replace('/', '\\');
}

// The linker's --wrap puts the second in the place of makeSandbox, so the product needs no way to swap its sandbox.
std::unique_ptr<Sandbox>
makeRealSandbox(const SandboxOptions& options) asm("__real__ZN6retort11makeSandboxERKNS_14SandboxOptionsE");
std::unique_ptr<Sandbox>
makeTestedSandbox(const SandboxOptions& options) asm("__wrap__ZN6retort11makeSandboxERKNS_14SandboxOptionsE");

std::unique_ptr<Sandbox> makeTestedSandbox(const SandboxOptions& options)
{
    if (cellsRunUnderWine() && !backendOf(options.kind).takesImage)
        return std::make_unique<WineSandbox>(options);
    return makeRealSandbox(options);
}

} // namespace retort::testing
