#pragma once

#include "run/supervisor/SupervisorState.h"

#include <QJsonObject>

namespace tasuki {

// The journal's format is flat, and released: its keys stay as they are.
QJsonObject toJson(const SupervisorState& state);
SupervisorState supervisorStateFromJson(const QJsonObject& json);

} // namespace tasuki
