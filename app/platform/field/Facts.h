#pragma once

#include "platform/field/Finding.h"
#include "run/supervisor/SupervisorState.h"

#include <QJsonObject>

namespace tasuki::field {

// How a person approved Drive.
enum class Route { Terminal, OtherBrowser, WindowTold, WindowSeen };

// All that was seen of a field check's run. The defaults are those of one that never began.
struct Facts {
    enum class EarlyAnswer { None, Given, BroughtNewLink };
    enum class LateGrant { Unasked, HeldBack, Approved, AskedAgain };

    // Of every notice.
    QList<Code> notices;
    std::optional<Ending> ending;
    bool mayHaveVm = false;
    double rate = 0;

    // Of each approval that led to a mount.
    QList<Route> routes;
    bool wasBrowserRefused = false;
    EarlyAnswer earlyAnswer = EarlyAnswer::None;

    bool hasHeardStage = false;
    QList<Finding> probed;

    bool wasDropDelivered = false;
    // The VM did not release itself, so the app released it.
    bool wasDropForced = false;
    bool wasDropNoticed = false;
    // At the drop, of the checkpoint and of every stage before it.
    bool wasAllCalledSafe = false;

    // The rest is about the VM after the drop.
    LateGrant lateGrant = LateGrant::Unasked;
    bool hasMountedAgain = false;
    bool hasLostStage = false;
    std::optional<bool> hasResumed;
    bool isDrillDone = false;

    // These come from the journal's events, by takeEvent().
    std::optional<QString> flushedBy;
    bool isRemovalPending = false;
    bool isFolderGone = false;

    void takeEvent(const QJsonObject& json);
};

// One finding for each assumption. None is held unless the facts show it.
QList<Finding> judge(const Facts& facts);

} // namespace tasuki::field
