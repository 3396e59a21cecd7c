#pragma once

#include "host/HostProbe.h"
#include "pipeline/TargetConfig.h"
#include "targets/Protocol.h"

namespace tasuki {

struct VertexJob {
    // How Tasuki takes each of Vertex AI's states.
    enum class Phase { Waiting, Running, Ending, Succeeded, Failed, Cancelled, Expired };

    Machine machine;
    Phase phase = Phase::Waiting;
    QString error;

    [[nodiscard]] bool isOver() const { return phase >= Phase::Succeeded; }
    // Whether another job may well succeed where this one failed.
    [[nodiscard]] bool wasPreempted() const;
    static VertexJob fromJson(const QJsonValue& json);
};

// Builds gcloud's commands, and is the one place that knows what it prints.
class Gcloud {
public:
    Gcloud() = default;
    Gcloud(HostPath program, TargetConfig targetConfig);

    // Where a job and the app leave files for each other, under the bucket.
    static QString mailboxOf(const QString& name);

    [[nodiscard]] Command create(const QString& name, const QStringList& runnerLine,
                                 double secondsLeft) const;
    [[nodiscard]] Command list(const QString& client) const;
    [[nodiscard]] Command describe(const QString& job) const;
    [[nodiscard]] Command cancel(const QString& job) const;
    [[nodiscard]] Command account() const;
    [[nodiscard]] Command lookAtBucket() const;
    [[nodiscard]] Command upload(const HostPath& folder, const QString& file,
                                 const QString& to) const;
    [[nodiscard]] Command touch(const QString& object) const;
    [[nodiscard]] Command read(const QString& objects) const;
    [[nodiscard]] Command save(const QString& object, const HostPath& to) const;

    // Nothing where the cause is unknown, and so the command may have taken effect.
    [[nodiscard]] std::optional<Message> problemIn(const ProcessResult& result) const;
    static bool matchedNothing(const ProcessResult& result);

private:
    [[nodiscard]] Command jobs(const QStringList& line) const;
    [[nodiscard]] Command plain(const QStringList& line) const;
    [[nodiscard]] QString url(const QString& object) const;

    HostPath m_program;
    TargetConfig m_targetConfig;
};

} // namespace tasuki
