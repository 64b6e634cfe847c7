#pragma once

#include "core/sandbox/sandbox.h"

namespace retort {

/// Takes the place of a sandbox that cannot be had, so that code never runs in another kind instead.
class UnavailableSandbox : public Sandbox {
public:
    explicit UnavailableSandbox(QString reason) : m_reason(std::move(reason)) {}

    void start() override { emit ended(m_reason); }
    void write(const QByteArray& /*bytes*/) override {}
    Guarantees guarantees() const override { return {}; }

private:
    QString m_reason;
};

} // namespace retort
