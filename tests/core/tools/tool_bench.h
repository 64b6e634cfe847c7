#pragma once

#include "core/runtime/services/tools/tool_hub.h"
#include "core/runtime/services/tools/tool_service.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/tool_mocks.h"

namespace retort::testing {

/// A sandbox whose code may call the example server and the mock.
struct ToolBench {
    explicit ToolBench(Backend backend = usualBackend()) : bench(backend)
    {
        hub.setServers({{"example", exampleServer()}, {"mock", mockServer()}});
        service.setAllowingAll(true);
        bench.python("import asyncio\n"
                     "async def attempt(name, **arguments):\n"
                     "    try: return await call_tool(name, **arguments)\n"
                     "    except RuntimeError as error: return str(error)");
    }

    QString print(const QString& expression)
    {
        const RunOutput output = bench.python("print(" + expression + ", end='')");
        return output.error.value_or(output.out);
    }

    void ask(const std::function<void(const ToolQuestion&)>& answer)
    {
        service.setAllowingAll(false);
        service.setAsking(true);
        QObject::connect(&service, &ToolService::questionsChanged, &service, [this, answer] {
            if (!service.questions().isEmpty())
                answer(service.questions().first());
        });
    }

    QList<ToolUse::Outcome> outcomes()
    {
        QList<ToolUse::Outcome> all;
        for (const ToolUse& use : service.takeUses())
            all << use.outcome;
        return all;
    }

    ToolHub hub;
    Workbench bench;
    ToolService service{bench.kernel(), hub};
};

} // namespace retort::testing
