#pragma once

#include "gui/Desk.h"
#include "support/StandIn.h"

namespace tasuki::test {

// With tests/fixtures/relay open on the stand-in.
class ColabDesk : public Desk {
public:
    ColabDesk();

    // Clicks a button of the stand-in's page until the page moves, or until `hasWorked`. Before one
    // that grants something, it ticks "Select all".
    [[nodiscard]] bool clickInPage(const QString& id,
                                   const std::function<bool()>& hasWorked = {}) const;
    [[nodiscard]] bool clickAlone(const QString& id,
                                  const std::function<bool()>& hasWorked = {}) const;
    [[nodiscard]] bool start();
    [[nodiscard]] bool reachSecondStage();
    [[nodiscard]] bool openGate(const QByteArray& word = "open");
    // Lets the second stage end, and checks the outcome on Drive and the account.
    void finishWell(int rented, int secondRan = 1);
    [[nodiscard]] QStringList attemptsOf(const QString& stage) const;
    [[nodiscard]] int count(const QString& what) { return rig.act(u"state"_s)[what].toInt(); }

    StandIn rig;

protected:
    void awaitPage() const override;
};

} // namespace tasuki::test
