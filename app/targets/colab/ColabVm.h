#pragma once

#include "targets/RunnerLine.h"
#include "targets/Target.h"
#include "targets/colab/ColabCli.h"
#include "targets/colab/SilenceLimit.h"

namespace tasuki {

// The work on one rented VM: mounting Drive, sending a job, following it.
class ColabVm : public QObject {
    Q_OBJECT

public:
    ColabVm(ColabCli cli, const QString& endpoint, const TargetSettings& settings,
            const TargetContext& context);

    [[nodiscard]] const QString& endpoint() const { return m_address.endpoint; }

    void mount();
    void confirmConsent();
    void submit(const order::Submit& submit);
    void follow(const order::Follow& follow);
    void cancel(const QString& job);
    void abandon();

signals:
    void reported(const tasuki::Report& report);
    void received(const tasuki::Frame& frame);

private:
    // Must move the work slot on when it sees the cell's answer; else the cell has failed.
    using FrameHandler = std::function<void(const Frame&)>;
    using Failed = std::function<void(const QString& detail)>;

    void watchMount(const ProcessResult& soFar);
    void endMount(report::MountEnded::Result result, const QString& detail = {});
    void proveMount(const QString& mountDetail);
    void sendPieces(const order::Submit& submit, const QString& path, const QString& name,
                    int piece);
    void launch(const order::Submit& submit, const QJsonObject& pieces);
    void openWindow(const order::Follow& follow);
    void runCell(QJsonObject request, const FrameHandler& handle, const Failed& failed);
    void replaceWaitingCell(const QString& job);

    ColabCli m_cli;
    VmAddress m_address;
    QUrl m_standIn;
    QString m_bundle;
    RunnerLine m_line;
    QString m_followerToken;
    bool m_followerHoldsKernel = false;
    bool m_linkOffered = false;
    // A download is of no use with the PC gone, so no cell waits for it.
    bool m_hasWaitingCell;
    bool m_isReplacingWaitingCell = false;
    SilenceLimit m_silence;
    ProcessSlot m_waitingCell;
    ProcessSlot m_work;
    ProcessSlot m_side;
};

} // namespace tasuki
