#pragma once

#include "pipeline/Project.h"

namespace tasuki {

// Tokens and logins among the files that are sent, all of which land in the root; and the login
// files that a handoff came without.
QList<Message> secretFindingsOf(const Project& project);

} // namespace tasuki
