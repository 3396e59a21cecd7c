#pragma once

#include <QMap>
#include <QStringList>

#include <functional>

class QObject;

namespace tasuki {

// Where secrets' values come from.
class Secrets {
public:
    using Values = QMap<QString, QString>;

    Secrets() = default;
    virtual ~Secrets() = default;
    Q_DISABLE_COPY_MOVE(Secrets)

    // Answers with those that have a value: later, and only if `asker` still exists.
    virtual void fetch(const QStringList& names, QObject* asker,
                       const std::function<void(const Values&)>& done) = 0;
};

inline QStringList namesWithoutValue(QStringList names, const Secrets::Values& values)
{
    names.removeIf([&](const QString& name) { return values.contains(name); });
    return names;
}

} // namespace tasuki
