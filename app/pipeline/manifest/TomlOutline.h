#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tasuki {

inline constexpr int kMaxTomlDepth = 16;

// What toml++ does not tell of a text, found in one pass. It is right up to the first mistake.
struct TomlOutline {
    struct Span {
        qsizetype start = 0;
        qsizetype size = 0;
    };

    // After each line end that is outside strings and brackets.
    QList<qsizetype> statementEnds;
    QList<Span> comments;
    // Where a key's parts or the brackets first pass kMaxTomlDepth. toml++ recurses on both.
    std::optional<qsizetype> tooDeepAt;

    static TomlOutline of(QStringView text);
};

} // namespace tasuki
