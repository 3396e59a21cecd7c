#pragma once

#include <QStringList>

#include <set>

namespace tasuki {

// Clean paths, for asking covers() of many at once without trying each.
class PathSet {
public:
    PathSet() = default;
    explicit PathSet(const QStringList& paths) : m_paths(paths.begin(), paths.end()) {}

    void add(const QString& path) { m_paths.insert(path); }
    // Whether one of them is `path`, or a folder above it.
    [[nodiscard]] bool holds(const QString& path) const;
    // The same, or one of them lies under `path`.
    [[nodiscard]] bool meets(const QString& path) const;

private:
    std::set<QString> m_paths;
};

} // namespace tasuki
