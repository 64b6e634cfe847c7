#pragma once

#include "core/runtime/frames.h"
#include "core/runtime/output_item.h"

namespace retort {

/// The parts of a `display` message, which is hostile input.
class MimeBundle {
    Q_DECLARE_TR_FUNCTIONS(MimeBundle)

public:
    explicit MimeBundle(const Packet& message);

    /// Whether it says that it has one, sound or not.
    bool claimsPicture() const;
    /// Its richest sound form decides the kind.
    OutputItem item() const;
    /// What stands for the item in a run's `out` or `result`, whole where the item's text is shortened.
    QString plainText(OutputItem::Kind kind) const;

private:
    QByteArray part(QAnyStringView mimeType) const;
    QList<OutputForm> forms() const;
    OutputItem::Kind kindOf(const OutputItem& item) const;

    QList<std::pair<QString, QByteArray>> m_parts;
};

} // namespace retort
