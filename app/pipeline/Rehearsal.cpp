#include "pipeline/Rehearsal.h"

namespace tasuki {

Pipeline forRehearsal(Pipeline pipeline)
{
    for (Stage& stage : pipeline.stages) {
        stage.args += stage.rehearsalArgs;
        if (stage.checkpoints.startsWith(u'/')) {
            stage.checkpoints.clear();
            stage.resumeArgs.clear();
            stage.autoResume = false;
        }
    }
    return pipeline;
}

QString rehearsalRoot(const QString& root)
{
    return root + QStringLiteral("-rehearsal");
}

} // namespace tasuki
