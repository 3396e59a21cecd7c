#pragma once

#include <QJsonObject>

#include <optional>

namespace tasuki {

// One message from the runner; resources/runner/tasuki_runner/protocol/frames.py writes them.
struct Frame {
    QJsonObject header;
    QByteArray payload;

    [[nodiscard]] QString type() const { return header[u"type"].toString(); }
};

// Nothing for a line that is not a frame, or is a damaged one.
std::optional<Frame> decodeFrame(const QByteArray& line);

} // namespace tasuki
