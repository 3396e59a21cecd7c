#pragma once

#include "pipeline/Project.h"

namespace tasuki {

// A run is one pipeline on one target, with any root that overrides the manifest's. The name
// and the manifest's root are left out, so editing them cannot orphan a live VM.
struct RunKey {
    QString source;
    TargetKind target = TargetKind::Colab;
    QString root;
    bool isRehearsal = false;
    Download download;

    [[nodiscard]] QString id() const;
    [[nodiscard]] ProjectSource projectSource() const
    {
        return {source, target, root, isRehearsal, download};
    }
    bool operator==(const RunKey&) const = default;
};

RunKey runKeyFor(const ProjectSource& source);

// Where a run's files are on this PC.
class RunFolder {
public:
    RunFolder(const QString& home, const RunKey& key);

    [[nodiscard]] QString relativePath() const { return u"runs/"_s + m_key.id(); }
    [[nodiscard]] QString journal() const { return m_path + u"/journal.jsonl"_s; }
    [[nodiscard]] QString lock() const { return m_path + u"/follower.lock"_s; }
    [[nodiscard]] QString stopRequest() const { return m_path + u"/stop-request"_s; }
    [[nodiscard]] QString bundle() const;
    [[nodiscard]] QString log(const QString& attempt) const;
    [[nodiscard]] QString measurements(const QString& attempt) const
    {
        return log(attempt).chopped(3) + u"jsonl"_s;
    }
    [[nodiscard]] QString piece() const;

    // Listed runs are those that the window shows. Unlisting keeps the journal and the logs.
    [[nodiscard]] Expected<void> list() const;
    void unlist() const;

private:
    RunKey m_key;
    QString m_path;
};

// Oldest first.
QList<RunKey> listedRuns(const QString& home);
// Those that `source` names. A manifest broken or deleted since hides none, and so strands no VM.
QList<RunKey> listedRunsOf(const ProjectSource& source, const QString& home);

} // namespace tasuki
