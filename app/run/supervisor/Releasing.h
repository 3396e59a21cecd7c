#pragma once

#include "run/supervisor/SupervisorContext.h"

namespace tasuki {

// Releases VMs until a listing no longer has them: the run's own, and strays.
class Releasing {
public:
    // Those with this run's name that are not its VM, and suspects that a person has given up.
    [[nodiscard]] const QStringList& strays() const { return m_strays; }
    [[nodiscard]] bool awaitsProof() const { return m_awaitsProof; }
    [[nodiscard]] bool hasTried() const { return m_tries > 0; }

    static void release(SupervisorContext& run, const QString& machine);
    void on(SupervisorContext& run, const report::ReleaseEnded& ended);
    void on(const SupervisorContext& run, const report::MachinesListed& listed);
    // One of this run's that it knew nothing of, as after a lost journal, may have a job and files
    // that the store lacks. So it becomes the run's VM, to be flushed before it goes.
    static void adoptStray(SupervisorContext& run, const QList<Machine>& machines);
    void addStrays(const QStringList& ids);
    void forgetStrays() { m_strays.clear(); }
    void forgetTries() { m_tries = 0; }

private:
    QStringList m_strays;
    bool m_awaitsProof = false;
    int m_tries = 0;
};

} // namespace tasuki
