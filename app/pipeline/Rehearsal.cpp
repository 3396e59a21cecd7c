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

QStringList sharedWithRehearsal(const Pipeline& pipeline)
{
    QStringList paths = pipeline.links.values();
    for (const Stage& stage : pipeline.stages) {
        paths << stage.outputs << stage.checkpoints;
    }
    paths.removeIf([](const QString& path) { return !path.startsWith(u'/'); });
    paths.removeDuplicates();
    return paths;
}

QString rehearsalRoot(const QString& root)
{
    return root + QStringLiteral("-rehearsal");
}

} // namespace tasuki
