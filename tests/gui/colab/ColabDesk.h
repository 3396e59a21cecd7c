#pragma once

#include "browser/WebEngineBrowser.h"
#include "gui/Desk.h"
#include "support/StandIn.h"

namespace tasuki::test {

// With the built-in browser, and tests/fixtures/relay open on the stand-in.
class ColabDesk : public Desk {
public:
    ColabDesk();

    [[nodiscard]] bool clickInPage(const QString& id) const;
    [[nodiscard]] bool start();
    [[nodiscard]] bool reachSecondStage();
    [[nodiscard]] bool openGate(const QByteArray& word = "open");
    // Lets the second stage end, and checks the outcome on Drive and the account.
    void finishWell(int rented, int secondRan = 1);
    [[nodiscard]] QStringList attemptsOf(const QString& stage) const;
    [[nodiscard]] int count(const QString& what) { return rig.act(u"state"_s)[what].toInt(); }

    StandIn rig;

protected:
    [[nodiscard]] std::unique_ptr<Browser> makeBrowser() const override;
    void awaitPage() const override;
};

} // namespace tasuki::test
