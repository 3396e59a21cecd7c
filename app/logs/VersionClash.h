#pragma once

#include "logs/LogSummary.h"

namespace tasuki {

// Tells an exception that comes of packages' versions from the same one caused by a typo.
class VersionClashFinder {
public:
    void beginTraceback() { m_isInLibrary = false; }
    // Any line of a traceback, as Python or IPython prints it.
    void readFrame(const QString& line);
    [[nodiscard]] std::optional<Diagnosis> judge(const QString& raised) const;

private:
    // The code that went wrong belongs to an installed package.
    bool m_isInLibrary = false;
};

} // namespace tasuki
