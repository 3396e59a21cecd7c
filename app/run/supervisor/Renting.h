#pragma once

#include "run/supervisor/SupervisorContext.h"

namespace tasuki {

// From no VM to a rented one: the choice of GPU, waiting for capacity, and answers that get lost.
// `askedAt` is when the listing of `machines` was asked for.
class Renting {
public:
    // Whether the VM may exist though its request seemed to fail.
    [[nodiscard]] bool isInDoubt() const;

    void request(SupervisorContext& run, const QList<Machine>& machines) const;
    void on(SupervisorContext& run, const report::AcquireEnded& ended);
    // Decides what became of the request, if the listing allows it.
    void settle(SupervisorContext& run, const QList<Machine>& machines, Millis askedAt);
    // A nameless VM only may be ours, so it is reported, and never stopped unasked.
    static void updateSuspects(SupervisorContext& run, const QList<Machine>& machines,
                               Millis askedAt);

private:
    void adopt(SupervisorContext& run, const Machine& machine);
    void chooseNextGpu(SupervisorContext& run);
    void waitForCapacity(SupervisorContext& run);

    report::AcquireEnded m_answer;
    Millis m_answeredAt = 0;
    qsizetype m_gpuIndex = 0;
    QStringList m_rejectedGpus;
    // The first that gave its own reason.
    std::optional<Message> m_refusal;
    int m_rounds = 0;
    int m_failures = 0;
};

} // namespace tasuki
