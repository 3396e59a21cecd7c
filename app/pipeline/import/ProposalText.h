#pragma once

#include "pipeline/import/ScriptAnalysis.h"

#include <QCoreApplication>

namespace tasuki {

class ProposalText {
    Q_DECLARE_TR_FUNCTIONS(ProposalText)

public:
    // A line for each reason behind a proposed stage, and for each of its script's arguments.
    static QStringList reviewOf(const QList<Message>& reasons, const QList<Argument>& arguments);
};

} // namespace tasuki
