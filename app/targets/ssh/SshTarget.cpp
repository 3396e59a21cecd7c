#include "targets/ssh/SshTarget.h"

#include "pipeline/bundle/Bundle.h"

#include <QFileInfo>

namespace tasuki {
namespace {

constexpr qint64 kSshPieceBytes = 8LL * 1024 * 1024;

TargetSettings onServer(TargetSettings settings, const TargetContext& context)
{
    // This PC's own client, even on Windows: that is where the user's keys and config are.
    settings.host = {.patience = settings.host.patience,
                     .ssh = settings.sshProgram,
                     .server = context.targetConfig.host};
    return settings;
}

} // namespace

SshTarget::SshTarget(const TargetSettings& settings, const TargetContext& context)
    : LocalTarget(onServer(settings, context), context)
{
}

void SshTarget::identify(const Identified& done)
{
    workSlot().start({.argv = {u"id"_s, u"-un"_s}}, [this, done](const ProcessResult& result) {
        done(u"%1 (%2)"_s.arg(context().targetConfig.host,
                              QString::fromUtf8(result.output).trimmed().section(u'\n', -1)));
    });
}

void SshTarget::submit(const order::Submit& submit)
{
    sendPieces(submit, bundleOnThisPc(), 0);
}

void SshTarget::sendFiles(const order::Submit& submit)
{
    sendPieces(submit, filesBundleOf(bundleOnThisPc()), 0);
}

void SshTarget::sendPieces(const order::Submit& submit, const QString& path, qint64 piece)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(piece * kSshPieceBytes)) {
        reportLater(
            report::SubmitEnded{false, Message{Code::UnreadableFile, {path, file.errorString()}}});
        return;
    }
    // Files that were sent apart for an earlier Start must not be taken for this one's.
    const QString script =
        piece == 0 ? uR"(mkdir -p "$1" && rm -f "$1"/*.files.zip && cat "$3" > "$1/$2")"_s
                   : uR"(cat "$3" >> "$1/$2")"_s;
    const Command command{.argv = {u"sh"_s, u"-c"_s, script, u"sh"_s, runFolder().text,
                                   QFileInfo(path).fileName(), FileArgument{u"piece"_s}},
                          .files = {{u"piece"_s, file.read(kSshPieceBytes)}},
                          .timeout = std::chrono::minutes(10)};
    workSlot().start(command, [=, this, isLast = file.atEnd()](const ProcessResult& result) {
        if (!result.succeeded()) {
            emit reported(report::SubmitEnded{.detail = result.lastWords()});
        } else if (isLast) {
            LocalTarget::submit(submit);
        } else {
            sendPieces(submit, path, piece + 1);
        }
    });
}

} // namespace tasuki
