#pragma once

#include "host/HostProbe.h"
#include "targets/RunnerLine.h"
#include "targets/Target.h"

namespace tasuki {

// The runner on this PC. Its "machine" is a lease file, so that the supervisor needs no
// special case for a target that rents nothing.
class LocalTarget : public Target {
public:
    LocalTarget(TargetSettings settings, Site site);

    void perform(const Order& order) override;
    void inspect(const QByteArray& bundle, const Inspected& done) override;

    void fetchPiece(const QString& machine, const QString& name, const Worked& done) override;
    void raiseFlag(const QString& machine, const QString& name, const Worked& done) override;

private:
    void probe(Lane& lane, const std::function<void(const Expected<HostFacts>&)>& done);
    void survey();
    void acquire(const order::Acquire& acquire);
    void submit(const order::Submit& submit);
    void follow(const order::Follow& follow);
    void cancel(const order::Cancel& cancel);
    [[nodiscard]] Command runner(const QStringList& arguments) const;
    [[nodiscard]] QString leasePath() const;

    TargetSettings m_settings;
    Site m_site;
    HostPath m_runFolder;
    RunnerLine m_line;
    Lane m_work;
    Lane m_side;
    Lane m_survey;
    Lane m_pieces;
};

} // namespace tasuki
