#include "messages/Code.h"

#include <algorithm>
#include <array>

namespace tasuki {

namespace {

struct RawRow {
    const char* name;
    MessageKind kind;
    Exit exit;
    unsigned traits;
};

constexpr auto kRawRows = std::to_array<RawRow>({
#define MESSAGE(name, kind, exit, traits, ...) {#name, MessageKind::kind, Exit::exit, traits},
#include "messages/Table.inc"
#undef MESSAGE
});

} // namespace

const QList<MessageRow>& messageTable()
{
    static const auto table = [] {
        QList<MessageRow> rows;
        for (const RawRow& raw : kRawRows) {
            rows << MessageRow{static_cast<Code>(rows.size()), snakeCase(raw.name), raw.kind,
                               raw.exit, raw.traits};
        }
        return rows;
    }();
    return table;
}

const MessageRow& rowOf(Code code)
{
    return messageTable()[static_cast<qsizetype>(code)];
}

QString nameOf(Code code)
{
    return rowOf(code).name;
}

std::optional<Code> codeNamed(const QString& name)
{
    const auto row = std::ranges::find(messageTable(), name, &MessageRow::name);
    return row == messageTable().end() ? std::nullopt : std::optional(row->code);
}

QString snakeCase(const char* camelCase)
{
    QString name;
    for (const QChar letter : QString::fromLatin1(camelCase)) {
        if (letter.isUpper() && !name.isEmpty()) {
            name += u'_';
        }
        name += letter.toLower();
    }
    return name;
}

} // namespace tasuki
