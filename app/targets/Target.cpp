#include "targets/Target.h"

#include "targets/colab/ColabTarget.h"
#include "targets/local/LocalTarget.h"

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

void Target::reportLater(const Report& report)
{
    QTimer::singleShot(0, this, [this, report] { emit reported(report); });
}

TargetTraits traitsOf(TargetKind kind)
{
    return {.rented = kind == TargetKind::Colab, .inspectable = kind == TargetKind::Local};
}

std::unique_ptr<Target> makeTarget(TargetKind kind, const TargetSettings& settings,
                                   const Site& site)
{
    if (kind == TargetKind::Local) {
        return std::make_unique<LocalTarget>(settings, site);
    }
    return std::make_unique<ColabTarget>(settings, site);
}

} // namespace tasuki
