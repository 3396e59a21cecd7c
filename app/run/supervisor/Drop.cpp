#include "run/supervisor/Drop.h"

#include <algorithm>

namespace tasuki {

namespace {

constexpr int kFruitlessVms = 3;

// Not until now: the night that a PC slept through after its VM went was not billed.
Millis billedTime(const vm::Rented& rented, const VmSighting& sighting)
{
    const Millis seen = std::max(rented.aliveAt, sighting.aliveAt);
    const Millis until = sighting.endedAt != 0 ? std::min(seen, sighting.endedAt) : seen;
    return std::max<Millis>(0, until - rented.rentedAt);
}

} // namespace

void noteVmGone(SupervisorContext& run, bool wasAskingConsent)
{
    SupervisorState& state = run.state;
    const bool flushed = !state.needsFlush();
    const bool hasProgressed = state.rented()->hasProgressed;
    if (!run.is<activity::Preparing>() && !run.is<activity::Releasing>()) {
        run.abandon();
    }
    state.budget.charge(billedTime(*state.rented(), run.sighting));
    state.vm = vm::None{};
    run.hasNoSignal = false;
    run.retryAt = 0;

    if (!state.failedStage.isEmpty()) {
        // Its marker may have died with the VM, and a recovery would then run it again.
        run.end({Code::StageFailed, {state.failedStage}}, flushed);
    } else if (!state.isRunning()) {
        run.end({Code::RunStopped}, flushed);
    }
    if (state.ending()) {
        if (run.policy.rented) {
            run.note({Code::VmReleased});
        }
        return;
    }
    run.warn({wasAskingConsent ? Code::ConsentStale : Code::SessionDropped});
    state.fruitlessVms = hasProgressed ? 0 : state.fruitlessVms + 1;
    if (state.fruitlessVms >= kFruitlessVms) {
        run.end({Code::NoProgress, {QString::number(kFruitlessVms)}}, flushed);
    }
}

} // namespace tasuki
