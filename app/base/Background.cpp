#include "base/Background.h"

namespace tasuki {

QThreadPool& backgroundPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        // More than a small PC has cores, so that Start need not wait behind two long logs.
        made->setMaxThreadCount(std::max(8, made->maxThreadCount()));
        return made;
    }();
    return *pool;
}

} // namespace tasuki
