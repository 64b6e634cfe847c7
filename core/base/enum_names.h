#pragma once

#include <QStringList>

#include <optional>

namespace retort {

/// The names of an enum's values in stored and printed data, in the enum's order.
template <typename Enum>
struct EnumNames {
    QStringList names;

    QString nameOf(Enum value) const { return names.at(qsizetype(value)); }

    std::optional<Enum> valueOf(const QString& name) const
    {
        const qsizetype index = names.indexOf(name);
        return index < 0 ? std::nullopt : std::optional(Enum(index));
    }
};

} // namespace retort
