#pragma once

#include "core/base/async.h"
#include "core/runtime/kernel_service.h"
#include "core/runtime/services/tools/allow_list_presets.h"

#include <map>

namespace retort {

class Kernel;

/// Checks Python against an allow-list, on its syntax tree and inside the sandbox. See docs/reference/tools.md.
class CodeCheck : public KernelService {
    Q_OBJECT

public:
    /// Adds itself to the kernel, which has not started yet.
    explicit CodeCheck(Kernel& kernel);
    ~CodeCheck() override;

    /// Fails with the offending lines, and also when the code could not be checked. Always gets a result.
    QFuture<Result<>> check(const QString& code, const AllowList& allowList);

protected:
    bool receive(const Packet& message) override;
    void sandboxStarted() override { m_isUp = true; }
    void sandboxEnded() override;

private:
    void settle(qint64 id, const Result<>& verdict);
    void failAll();
    static QString describe(const QString& kind, const QString& name);
    static Result<> verdictOf(const Packet& message);

    std::map<qint64, Promise<Result<>>> m_checks;
    qint64 m_count = 0;
    bool m_isUp = false;
};

} // namespace retort
