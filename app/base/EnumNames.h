#pragma once

#include "messages/Code.h"

#include <QMetaEnum>
#include <QString>

#include <optional>

namespace tasuki {

template <typename Enum>
QString nameOf(Enum value)
{
    return snakeCase(QMetaEnum::fromType<Enum>().valueToKey(static_cast<int>(value)));
}

template <typename Enum>
std::optional<Enum> fromName(const QString& name)
{
    const QMetaEnum values = QMetaEnum::fromType<Enum>();
    for (int i = 0; i < values.keyCount(); ++i) {
        if (snakeCase(values.key(i)) == name) {
            return static_cast<Enum>(values.value(i));
        }
    }
    return std::nullopt;
}

} // namespace tasuki
