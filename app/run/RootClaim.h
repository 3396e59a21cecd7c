#pragma once

#include "run/journal/RunFolder.h"

#include <QJsonObject>

namespace tasuki {

struct KnownRun;

// Whether a pipeline's root is its own, and whether its results are in that root.
//
// This PC's records answer before anything is rented. The root's own record, which the runner's
// state/identity.py keeps, answers for other PCs and for records that are lost.
class RootClaim {
public:
    RootClaim() = default;
    // `usedRoot` is where this run has been seen to work. Reads journals: keep it off the GUI
    // thread.
    RootClaim(const Project& project, const RunKey& key, const QString& home,
              const QString& usedRoot);

    // What the runner said of the root: root_taken, root_shared or nothing.
    void hear(const std::optional<Message>& verdict) { m_verdict = verdict; }

    // What a person must settle before this Start.
    [[nodiscard]] std::optional<Message> question(const Selection& selection) const;
    [[nodiscard]] QList<Message> warnings() const;
    // For the runner.
    [[nodiscard]] QJsonObject toJson(const Selection& selection) const;

private:
    void compareWith(const KnownRun& other, const Project& project, const RunKey& key,
                     const QString& home);
    // Who else has results in the root.
    [[nodiscard]] std::optional<Message> stranger() const;

    QString m_id;
    QString m_label;
    QStringList m_formerIds;
    bool m_hasChosenRoot = false;
    bool m_continuesHandoff = false;
    std::optional<Message> m_neighbour;
    std::optional<Message> m_verdict;
    std::optional<Message> m_move;
    std::optional<Message> m_rename;
    std::optional<Message> m_changeOfStore;
};

} // namespace tasuki
