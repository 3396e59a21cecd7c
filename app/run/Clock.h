#pragma once

#include "base/Millis.h"

#include <QJsonObject>

#include <utility>

namespace tasuki {

// The time that a run is billed and waited by. It begins as wall time and counts the PC's sleep,
// but does not move when the PC's clock is set.
class Clock {
public:
    Clock() { reset(); }

    [[nodiscard]] Millis now() const;
    // Back to wall time, for when nothing refers to the earlier readings any more.
    void reset();

    // The PC's clock has been set since the last note.
    [[nodiscard]] bool hasPartedFromWall() const;
    // With it another process, or a later one, goes on counting where this one does.
    QJsonObject takeNote();
    void follow(const QJsonObject& note);
    // How long after the last note it was followed, where only the wall clock could tell. Once.
    Millis takeUnsureGap() { return std::exchange(m_unsureGap, 0); }

private:
    // Its reading when the PC was started.
    Millis m_base = 0;
    Millis m_notedLead = 0;
    Millis m_unsureGap = 0;
};

} // namespace tasuki
