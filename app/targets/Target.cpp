#include "targets/Target.h"

#include "targets/colab/ColabTarget.h"
#include "targets/local/LocalTarget.h"
#include "targets/ssh/SshTarget.h"
#include "targets/vertex/VertexTarget.h"

#include <QTimer>

namespace tasuki {

void Target::inspect(const QByteArray& /*bundle*/, const Inspected& done)
{
    done(failure(Code::NotSupported, {u"inspect"_s}));
}

void Target::meter(const Metered& done)
{
    done(std::nullopt);
}

void Target::identify(const Identified& done)
{
    done({});
}

void Target::moveFile(const FileMove& /*move*/, QObject* owner, const Moved& done)
{
    QTimer::singleShot(0, owner, [done] { done(FileMove::Result::Failed); });
}

void Target::reportLater(const Report& report)
{
    QTimer::singleShot(0, this, [this, report] { emit reported(report); });
}

TargetTraits traitsOf(TargetKind kind)
{
    const bool isRented = kind == TargetKind::Colab || kind == TargetKind::Vertex;
    return {.rented = isRented,
            .needsThisPc = kind == TargetKind::Colab,
            .queuesJobs = kind == TargetKind::Vertex,
            .inspectable = !isRented,
            .hasOwnSecrets = kind == TargetKind::Vertex};
}

QUrl consoleLink(TargetKind kind, const TargetConfig& targetConfig, const QString& machine)
{
    if (kind != TargetKind::Vertex || machine.isEmpty()) {
        return {};
    }
    return QUrl(
        u"https://console.cloud.google.com/vertex-ai/locations/%1/training/%2?project=%3"_s.arg(
            targetConfig.region, machine, targetConfig.project));
}

std::unique_ptr<Target> makeTarget(TargetKind kind, const TargetSettings& settings,
                                   const TargetContext& context)
{
    switch (kind) {
    case TargetKind::Local:
        return std::make_unique<LocalTarget>(settings, context);
    case TargetKind::Ssh:
        return std::make_unique<SshTarget>(settings, context);
    case TargetKind::Vertex:
        return std::make_unique<VertexTarget>(settings, context);
    case TargetKind::Colab:
        break;
    }
    return std::make_unique<ColabTarget>(settings, context);
}

} // namespace tasuki
