#include "pipeline/InputChecks.h"

#include "pipeline/PathSet.h"
#include "pipeline/import/SourceText.h"

namespace tasuki {

namespace {

void checkUploads(Project& project, const Stage& stage)
{
    for (const QString& upload : stage.uploads) {
        if (!project.files.byPath.contains(upload)) {
            (stage.enabled ? project.errors : project.warnings)
                << Message{Code::UploadNotSent, {upload}, project.manifest, stage.uploadsLine};
        }
    }
}

} // namespace

void checkInputs(Project& project)
{
    PathSet present(project.files.byPath.keys());
    PathSet needed;
    for (const Stage& stage : std::as_const(project.pipeline.stages)) {
        checkUploads(project, stage);
        for (const QString& input : stage.inputs) {
            if (!present.meets(input)) {
                project.warnings << Message{
                    Code::InputNotSent, {input}, project.manifest, stage.inputsLine};
            }
            if (stage.enabled) {
                needed.add(input);
            }
        }
        for (const QString& output : stage.outputs) {
            present.add(output);
        }
    }
    for (const Message& warning : std::exchange(project.warnings, {})) {
        const bool isLost =
            warning.code == Code::NameNotUtf8 || warning.code == Code::UnreadableSkipped;
        // Without a manifest, a numbered script that is not seen is a stage that is left out.
        const bool mayBeStage =
            project.manifest.isEmpty() && isCodePath(warning.file) &&
            (!warning.file.contains(u'/') || warning.file.startsWith(u"scripts/"));
        (isLost && (mayBeStage || needed.meets(warning.file)) ? project.errors : project.warnings)
            << warning;
    }
}

} // namespace tasuki
