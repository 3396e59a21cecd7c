#pragma once

#include "messages/Message.h"
#include "pipeline/manifest/Toml.h"

#include <QMap>

#include <vector>

namespace tasuki {

// Reads one TOML table's values by type. A wrong value is recorded with its line and read as
// absent, so that one pass reports every mistake.
class TomlTable {
public:
    using PathRule = Expected<QString> (*)(const QString&);

    TomlTable(const toml::table& table, QList<Message>& errors);

    [[nodiscard]] bool has(const QString& key) const;
    [[nodiscard]] bool holdsTable(const QString& key) const;
    [[nodiscard]] bool holdsList(const QString& key) const;
    [[nodiscard]] QStringList keys() const;
    // The key's line, or the table's when the key is absent.
    [[nodiscard]] int line(const QString& key = {}) const;

    QString text(const QString& key);
    QString requiredText(const QString& key);
    // One string counts as a list of one.
    QStringList texts(const QString& key);
    // Text, or a number or boolean as the manifest spells it.
    QString scalar(const QString& key);
    QStringList scalars(const QString& key);
    QString path(const QString& key, PathRule rule);
    QStringList paths(const QString& key, PathRule rule);
    bool boolean(const QString& key, bool fallback);
    double positiveNumber(const QString& key);
    std::optional<TomlTable> table(const QString& key);
    std::vector<TomlTable> tables(const QString& key);

    void report(const QString& key, Code code, QStringList args = {});

    // Call last: refuses every key that was not asked for.
    void refuseUnknownKeys();

private:
    const toml::node* take(const QString& key);
    QString checked(const QString& key, const Expected<QString>& path);

    const toml::table* m_table;
    QList<Message>* m_errors;
    QStringList m_known;
};

} // namespace tasuki
