#pragma once

#include "host/Process.h"

#include <algorithm>

namespace tasuki {

// The colab CLI can hang for ever once connected. The limit grows each time that a call times
// out, so that a line that is merely slow gets through in the end.
class SilenceLimit {
public:
    SilenceLimit(std::chrono::milliseconds first, std::chrono::milliseconds longest)
        : m_limit(first), m_longest(std::max(first, longest))
    {
    }

    [[nodiscard]] std::chrono::milliseconds value() const { return m_limit; }

    void note(const ProcessResult& result)
    {
        if (result.kind == ProcessResult::Kind::TimedOut) {
            m_limit = std::min(2 * m_limit, m_longest);
        }
    }

private:
    std::chrono::milliseconds m_limit;
    std::chrono::milliseconds m_longest;
};

} // namespace tasuki
