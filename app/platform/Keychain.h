#pragma once

#include "messages/Message.h"
#include "run/Secrets.h"

#include <QObject>

namespace tasuki {

// Secrets in the system's keychain. Without one they stay in memory: never in a file.
class Keychain : public QObject, public Secrets {
public:
    enum class Source { KeychainOnly, EnvironmentFirst };

    Keychain(Source source, const QString& home, QObject* parent = nullptr);

    void fetch(const QStringList& names, QObject* asker,
               const std::function<void(const Values&)>& done) override;
    // An empty value removes the secret. After NoKeychain, the value is in memory all the same.
    void store(const QString& name, const QString& typed, QObject* asker,
               const std::function<void(const Expected<void>&)>& done);

private:
    // Every value enters here. One that is only white space counts as none.
    void remember(const QString& name, const QString& value);

    Source m_source;
    QString m_keyPrefix;
    Values m_known;
};

} // namespace tasuki
