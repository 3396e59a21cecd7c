#include "platform/Keychain.h"

#include "base/Files.h"
#include "base/Masking.h"
#include "platform/Logging.h"

#include <QPointer>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace tasuki {

namespace {

// Windows' Credential Manager holds no more, and may read a larger one back wrong.
constexpr qsizetype kMaxSecretBytes = 2560;

// With no parent: libsecret keeps a pointer to the job until it answers. Then the job deletes
// itself.
template <typename Job>
Job* makeJob(const QString& key)
{
    auto* job = new Job(u"Tasuki"_s);
    job->setKey(key);
    return job;
}

} // namespace

// Windows ignores the service's name, so the key carries it. Each home has secrets of its own.
Keychain::Keychain(Source source, const QString& home, QObject* parent)
    : QObject(parent), m_source(source), m_keyPrefix(u"Tasuki/%1/"_s.arg(shortHash(home.toUtf8())))
{
}

void Keychain::fetch(const QStringList& names, QObject* asker,
                     const std::function<void(const Values&)>& done)
{
    auto values = std::make_shared<Values>();
    auto waiting = std::make_shared<int>(1);
    const auto arrive = [values, waiting, done] {
        if (--*waiting == 0) {
            done(*values);
        }
    };
    for (const QString& name : names) {
        const QByteArray variable = name.toUtf8();
        if (m_source == Source::EnvironmentFirst &&
            !qEnvironmentVariableIsEmpty(variable.constData())) {
            remember(name, qEnvironmentVariable(variable.constData()));
            qunsetenv(variable.constData()); // So that the colab CLI does not inherit it.
        }
        if (m_known.contains(name)) {
            values->insert(name, m_known[name]);
            continue;
        }
        ++*waiting;
        auto* job = makeJob<QKeychain::ReadPasswordJob>(m_keyPrefix + name);
        connect(job, &QKeychain::Job::finished, asker, [=, self = QPointer(this)] {
            const QString value = trimmedSecret(job->textData());
            if (job->error() == QKeychain::NoError && !value.isEmpty()) {
                values->insert(name, value);
                if (self) {
                    self->remember(name, value);
                }
            }
            arrive();
        });
        job->start();
    }
    QTimer::singleShot(0, asker, arrive);
}

void Keychain::store(const QString& name, const QString& typed, QObject* asker,
                     const std::function<void(const Expected<void>&)>& done)
{
    const QString value = trimmedSecret(typed);
    if (value.toUtf8().size() > kMaxSecretBytes) {
        QTimer::singleShot(0, asker, [name, done] { done(failure(Code::SecretTooLarge, {name})); });
        return;
    }
    QKeychain::Job* job = nullptr;
    if (value.isEmpty()) {
        m_known.remove(name);
        job = makeJob<QKeychain::DeletePasswordJob>(m_keyPrefix + name);
    } else {
        remember(name, value);
        auto* write = makeJob<QKeychain::WritePasswordJob>(m_keyPrefix + name);
        write->setTextData(value);
        job = write;
    }
    connect(job, &QKeychain::Job::finished, asker, [job, done, removes = value.isEmpty()] {
        const bool isFine = removes || job->error() == QKeychain::NoError;
        done(isFine ? Expected<void>() : failure(Code::NoKeychain, {job->errorString()}));
    });
    job->start();
}

void Keychain::remember(const QString& name, const QString& value)
{
    if (const QString secret = trimmedSecret(value); !secret.isEmpty()) {
        m_known[name] = secret;
        hideFromLog(secret);
    }
}

} // namespace tasuki
