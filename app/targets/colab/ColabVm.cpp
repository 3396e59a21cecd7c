#include "targets/colab/ColabVm.h"

#include "base/Files.h"
#include "base/Json.h"
#include "pipeline/bundle/Bundle.h"
#include "pipeline/store/DriveStore.h"
#include "targets/colab/ColabOutput.h"
#include "targets/colab/GoogleLinks.h"

#include <QFile>
#include <QTimer>

namespace tasuki {

namespace {

using MountResult = report::MountEnded::Result;

// `upload` fails above about 75 MiB, and holds several copies of what it sends in memory.
constexpr qint64 kPieceBytes = 8LL * 1024 * 1024;
// Jupyter drops a kernel's output above 1 MB/s.
constexpr int kFollowBytesPerSecond = 600'000;

VmPath secretsFile()
{
    return workFolder() / u"secrets"_s;
}

} // namespace

ColabVm::ColabVm(ColabCli cli, const QString& endpoint, const TargetSettings& settings,
                 const TargetContext& context)
    : m_cli(std::move(cli)), m_address{endpoint}, m_standIn(settings.standIn),
      m_bundle(settings.home + u'/' + context.runFolder + u'/' + kBundleName.toString()),
      m_line{context.root, workFolder().text, context.storeArguments}, m_followerToken(randomId()),
      m_hasWaitingCell(context.downloadId.isEmpty()),
      m_silence(settings.silence, 4 * settings.silence), m_waitingCell(settings.host),
      m_work(settings.host), m_side(settings.host)
{
}

void ColabVm::mount()
{
    m_linkOffered = false;
    Process* process =
        m_work.start(m_cli.mountDrive(m_address), [this](const ProcessResult& result) {
            m_silence.note(result);
            proveMount(colab::detail(result));
        });
    process->limitSilence(m_silence.value());
    connect(process, &Process::spoke, this, [this, process](const ProcessResult& soFar) {
        process->limitSilence(colab::mountIsWaiting(soFar) ? std::chrono::milliseconds()
                                                           : m_silence.value());
        watchMount(soFar);
    });
}

void ColabVm::confirmConsent()
{
    m_work.type("\n");
}

void ColabVm::watchMount(const ProcessResult& soFar)
{
    if (const auto status = colab::propagationError(soFar)) {
        // The CLI hangs after this.
        endMount(*status == 400 ? MountResult::WrongAccount : MountResult::Failed,
                 u"HTTP %1"_s.arg(*status));
    } else if (colab::askedForSignIn(soFar)) {
        endMount(MountResult::Failed);
    } else if (colab::mountHasEnded(soFar)) {
        proveMount(colab::detail(soFar));
    } else if (const auto link = colab::consentLink(soFar); link && !m_linkOffered) {
        m_linkOffered = true;
        if (google::isSignInLink(*link, m_standIn)) {
            emit reported(report::ConsentOffered{*link});
        } else {
            endMount(MountResult::UntrustedLink, link->toDisplayString(QUrl::RemoveQuery));
        }
    }
}

void ColabVm::endMount(MountResult result, const QString& detail)
{
    m_work.abandon();
    emit reported(report::MountEnded{result, detail});
}

// drivemount exits 0 whether or not it mounted anything.
void ColabVm::proveMount(const QString& mountDetail)
{
    const auto handle = [this, mountDetail](const Frame& frame) {
        if (frame.type() == u"mount") {
            const bool mounted = frame.header[u"mounted"].toBool();
            endMount(mounted ? MountResult::Proved : MountResult::NotMounted, mountDetail);
        }
    };
    runCell({{u"mount"_s, kDriveMount.toString()}}, handle,
            [this](const QString& detail) { endMount(MountResult::Failed, detail); });
}

void ColabVm::submit(const order::Submit& submit)
{
    // The follower of a stuck job would keep the launch that is to end it in the kernel's queue.
    if (std::exchange(m_followerHoldsKernel, false)) {
        m_address.kernel.clear();
    }
    if (submit.secrets.isEmpty()) {
        sendPieces(submit, m_bundle, submit.job + u".zip"_s, 0);
        return;
    }
    // By upload, because code and --env values land in the CLI's history.
    m_work.start(m_cli.upload(m_address, compact(toJson(submit.secrets)), secretsFile()),
                 [this, submit](const ProcessResult& result) {
                     if (colab::uploaded(result)) {
                         sendPieces(submit, m_bundle, submit.job + u".zip"_s, 0);
                     } else {
                         emit reported(report::SubmitEnded{.detail = colab::detail(result)});
                     }
                 });
}

void ColabVm::sendPieces(const order::Submit& submit, const QString& path, const QString& name,
                         int piece)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(piece * kPieceBytes)) {
        const Message problem{Code::UnreadableFile, {path, file.errorString()}};
        QTimer::singleShot(0, this,
                           [this, problem] { emit reported(report::SubmitEnded{false, problem}); });
        return;
    }
    const VmPath to = workFolder() / u"%1.%2"_s.arg(name, QString::number(piece));
    const Command upload = m_cli.upload(m_address, file.read(kPieceBytes), to);
    m_work.start(upload, [=, this, isLast = file.atEnd()](const ProcessResult& result) {
        if (!colab::uploaded(result)) {
            emit reported(report::SubmitEnded{.detail = colab::detail(result)});
        } else if (isLast) {
            launch(submit, {{name, piece + 1}});
        } else {
            sendPieces(submit, path, name, piece + 1);
        }
    });
}

void ColabVm::launch(const order::Submit& submit, const QJsonObject& pieces)
{
    const auto handle = [this, submit](const Frame& frame) {
        if (frame.type() == u"need_files") {
            sendPieces(submit, filesBundleOf(m_bundle), submit.job + u".files.zip"_s, 0);
        } else if (const auto answer = launchAnswer(frame)) {
            m_work.abandon();
            emit reported(*answer);
        }
    };
    QStringList arguments = m_line.launch(submit);
    if (!submit.secrets.isEmpty()) {
        arguments << u"--secrets="_s + secretsFile().text;
    }
    runCell({{u"bundle"_s, submit.job + u".zip"_s},
             {u"pieces"_s, pieces},
             {u"wait_for"_s, m_hasWaitingCell ? submit.job : QString()},
             {u"arguments"_s, toJson(arguments)}},
            handle, [this](const QString& detail) {
                emit reported(report::SubmitEnded{.detail = detail});
            });
}

void ColabVm::follow(const order::Follow& follow)
{
    if (!follow.takeOver) {
        openWindow(follow);
        return;
    }
    // An upload bypasses the kernel, which the last follower may still hold.
    m_followerToken = randomId();
    m_work.start(m_cli.upload(m_address, m_followerToken.toLatin1(), workFolder() / u"follower"_s),
                 [this, follow](const ProcessResult& result) {
                     if (colab::uploaded(result)) {
                         openWindow(follow);
                     } else {
                         emit reported(report::FollowEnded{});
                     }
                 });
}

void ColabVm::openWindow(const order::Follow& follow)
{
    const QStringList arguments = m_line.follow(follow)
                                  << u"--token="_s + m_followerToken
                                  << u"--rate=%1"_s.arg(kFollowBytesPerSecond);
    const auto handle = [this, job = follow.job](const Frame& frame) {
        if (frame.type() == u"no_cell_waits") {
            replaceWaitingCell(job);
            return;
        }
        m_followerHoldsKernel =
            frame.type() != u"end" && frame.header[u"body"][u"event"] != u"finished"_s;
        if (frame.type() == u"end") {
            m_work.abandon();
        }
        emit received(frame);
    };
    runCell({{u"bundle"_s, follow.job + u".zip"_s},
             {u"pieces"_s, QJsonObject()},
             {u"check_waiting"_s, m_hasWaitingCell ? follow.job : QString()},
             {u"arguments"_s, toJson(arguments)}},
            handle, [this](const QString&) { emit reported(report::FollowEnded{}); });
}

// In a kernel of its own. The cell goes on when its CLI is ended.
void ColabVm::replaceWaitingCell(const QString& job)
{
    if (std::exchange(m_isReplacingWaitingCell, true)) {
        return;
    }
    const auto end = [this] {
        m_waitingCell.abandon();
        // Each try starts a kernel, and the follower asks again every few seconds.
        QTimer::singleShot(m_silence.value(), this, [this] { m_isReplacingWaitingCell = false; });
    };
    const QJsonObject request{{u"work"_s, workFolder().text}, {u"wait_for"_s, job}};
    Process* process = m_waitingCell.start(m_cli.cell({m_address.endpoint}, request), end);
    process->limitSilence(m_silence.value());
    connect(process, &Process::line, this, [end](const QByteArray& line) {
        if (decodeFrame(line)) {
            end();
        }
    });
}

void ColabVm::cancel(const QString& job)
{
    m_side.start(m_cli.upload(m_address, "1", workFolder() / (job + u".cancel"_s)),
                 [this](const ProcessResult& result) {
                     emit reported(report::CancelEnded{colab::uploaded(result)});
                 });
}

void ColabVm::abandon()
{
    m_work.abandon();
}

// Acts on frames and never on the CLI's exit, which comes up to 10 s late and is 0 on failure.
void ColabVm::runCell(QJsonObject request, const FrameHandler& handle, const Failed& failed)
{
    request[u"work"] = workFolder().text;
    Process* process =
        m_work.start(m_cli.cell(m_address, request), [this, failed](const ProcessResult& result) {
            m_silence.note(result);
            failed(colab::detail(result));
        });
    process->limitSilence(m_silence.value());
    // The kernel is used again only if the cell names it: one that is stuck, or that is left
    // waiting for a job, would keep every later cell in its queue.
    m_address.kernel.clear();
    auto lastText = std::make_shared<QString>();
    connect(process, &Process::line, this, [=, this](const QByteArray& line) {
        const auto frame = decodeFrame(line);
        if (!frame) {
            *lastText = colab::detail({.output = line});
        } else if (frame->type() == u"kernel") {
            m_address.kernel = frame->header[u"id"].toString();
        } else if (frame->type() == u"cell_done") {
            m_work.abandon();
            failed(*lastText);
        } else if (frame->type() != u"cell_alive") {
            handle(*frame);
        }
    });
}

} // namespace tasuki
