#pragma once

#include "core/runtime/kernel_service.h"

namespace retort {

class Kernel;

/// Makes pip in a sandbox install into the chat's layer, from the user's index. See docs/reference/languages.md.
class PackageService : public KernelService {
    Q_OBJECT

public:
    /// Adds itself to the kernel, which has not started yet. Either may be destroyed first.
    explicit PackageService(Kernel& kernel);

protected:
    JsonObject settings() const override;
    bool receive(const Packet& message) override;

private:
    bool m_sharesLoopback;
};

} // namespace retort
