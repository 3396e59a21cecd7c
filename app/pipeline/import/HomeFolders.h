#pragma once

#include "pipeline/import/SourceText.h"

#include <QSet>

namespace tasuki {

// The folders directly under /content that the scripts take to be the one that they are in, which
// on this PC is `folder`.
QSet<QString> homeFoldersIn(const SourceText& source, const QString& folder);

} // namespace tasuki
