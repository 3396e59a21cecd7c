#pragma once

#include "host/HostProbe.h"
#include "targets/RunnerLine.h"
#include "targets/Target.h"

namespace tasuki {

// The runner on this PC. Its "machine" is a lease file, so that the supervisor needs no
// special case for a target that rents nothing.
class LocalTarget : public Target {
public:
    LocalTarget(TargetSettings settings, TargetContext context);

    void perform(const Order& order) override;
    void inspect(const QByteArray& bundle, const Inspected& done) override;

    void fetchPiece(const QString& machine, const QString& name, const Worked& done) override;
    void raiseFlag(const QString& machine, const QString& name, const Worked& done) override;

protected:
    virtual void submit(const order::Submit& submit);
    // When the root lacks the files that were packed apart. Here they are beside the job already.
    virtual void sendFiles(const order::Submit& submit);

    [[nodiscard]] const TargetContext& context() const { return m_context; }
    [[nodiscard]] ProcessSlot& workSlot() { return m_work; }
    [[nodiscard]] const HostPath& runFolder() const { return m_runFolder; }
    [[nodiscard]] QString bundleOnThisPc() const { return onThisPc(kBundleName); }

private:
    [[nodiscard]] QString onThisPc(QStringView name) const;
    void probe(ProcessSlot& slot, const std::function<void(const Expected<HostFacts>&)>& done);
    void listMachines();
    void acquire(const order::Acquire& acquire);

    void follow(const order::Follow& follow);
    void cancel(const order::Cancel& cancel);
    [[nodiscard]] Command runner(const QStringList& arguments) const;
    [[nodiscard]] QString leasePath() const { return onThisPc(u"lease"); }

    TargetSettings m_settings;
    TargetContext m_context;
    HostPath m_runFolder;
    RunnerLine m_line;
    QMap<QString, QString> m_environment;
    ProcessSlot m_work;
    ProcessSlot m_side;
    ProcessSlot m_listing;
    ProcessSlot m_pieces;
};

} // namespace tasuki
