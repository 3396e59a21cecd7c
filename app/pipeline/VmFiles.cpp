#include "pipeline/VmFiles.h"

#include "pipeline/Paths.h"

#include <QRegularExpression>

#include <algorithm>

namespace tasuki {

namespace {

bool inputsNameOutputOf(const Stage& reader, const Stage& maker)
{
    return std::ranges::any_of(reader.inputs, [&](const QString& input) {
        return std::ranges::any_of(maker.outputs, [&](const QString& output) {
            return covers(input, output) || covers(output, input);
        });
    });
}

// Anywhere in a word, as in --model=$TASUKI_ROOT/merged: one match too many costs only time.
bool commandNamesOutputOf(const Stage& reader, const Stage& maker)
{
    const QString command = (reader.args + QStringList{reader.run}).join(u'\n');
    return std::ranges::any_of(maker.outputs, [&](const QString& output) {
        return command.contains(QRegularExpression(
            uR"((?<![\w.\-])%1(?![\w.\-]))"_s.arg(QRegularExpression::escape(output))));
    });
}

} // namespace

QStringList needsOnVm(const QList<Stage>& stages, qsizetype reader)
{
    const Stage& stage = stages[reader];
    const QList<Stage> earlier = stage.hf ? QList<Stage>() : stages.first(reader);
    const bool saysWhich = stage.perVm || std::ranges::any_of(earlier, [&](const Stage& maker) {
                               return inputsNameOutputOf(stage, maker);
                           });
    QStringList ids;
    for (const Stage& maker : earlier) {
        if (maker.enabled && !maker.outputsOnVm().isEmpty() &&
            (!saysWhich || inputsNameOutputOf(stage, maker) ||
             commandNamesOutputOf(stage, maker))) {
            ids << maker.id;
        }
    }
    return ids;
}

void checkVmFiles(Project& project)
{
    const QList<Stage>& stages = project.pipeline.stages;
    const auto staysOnVm = [](const Stage& stage) { return !stage.outputsOnVm().isEmpty(); };
    if (std::ranges::none_of(stages, staysOnVm)) {
        return;
    }
    QStringList needed;
    for (qsizetype i = 0; i < stages.size(); ++i) {
        needed += needsOnVm(stages, i);
    }
    for (const Stage& stage : stages) {
        if (stage.enabled && staysOnVm(stage) && !needed.contains(stage.id)) {
            project.warnings << Message{Code::VmFilesUnused,
                                        {stage.id, stage.outputsOnVm().join(u", ")},
                                        project.manifest,
                                        stage.line};
        }
    }
}

} // namespace tasuki
