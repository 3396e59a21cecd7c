#pragma once

#include "pipeline/Pipeline.h"

namespace tasuki {

struct EditedManifest {
    QString text;
    // The old text's comments that the new one lacks.
    QStringList lostComments;
};

// Changes a valid manifest's text to say `wanted`, and leaves alone what already does.
// `origins` gives, for each wanted stage, its index in the old text, or -1 for a new one.
EditedManifest editManifest(const QString& text, const Pipeline& wanted, const QList<int>& origins);

} // namespace tasuki
