#include "pipeline/bundle/JobPlan.h"

#include "base/Files.h"
#include "base/Json.h"
#include "pipeline/Paths.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/import/ScriptAnalysis.h"

#include <algorithm>

namespace tasuki {

namespace {

constexpr int kPlanFormat = 1;

// The script, the declared inputs, and sent files that the command or its arguments name.
QStringList inputsOf(const Project& project, const Stage& stage)
{
    const QStringList words = stage.args + shellWords(stage.run);
    QStringList inputs = stage.inputs;
    for (const QString& word : words) {
        for (const QString& candidate : {word, word.section(u'=', 1)}) {
            const QString path = relativePath(candidate).value_or(QString());
            const auto isOwn = [&](const QString& output) { return covers(output, path); };
            if (project.files.byPath.contains(path) && std::ranges::none_of(stage.outputs, isOwn)) {
                inputs << path;
            }
        }
    }
    if (!stage.script.isEmpty()) {
        inputs << stage.script;
    }
    inputs.removeDuplicates();
    return inputs;
}

// Markers store its hash, so a key joins it only when it is set: one more key for every
// stage would outdate all finished work on an upgrade.
QJsonObject definitionOf(const Stage& stage)
{
    QJsonObject definition;
    const auto addText = [&](const QString& key, const QString& value) {
        if (!value.isEmpty()) {
            definition[key] = value;
        }
    };
    const auto addList = [&](const QString& key, const QStringList& values) {
        if (!values.isEmpty()) {
            definition[key] = toJson(values);
        }
    };
    addText(u"script"_s, stage.script);
    addText(u"run"_s, stage.run);
    addList(u"args"_s, stage.args);
    addList(u"outputs"_s, stage.outputs);
    if (!stage.skipCells.isEmpty()) {
        QJsonArray cells;
        std::ranges::for_each(stage.skipCells, [&](int cell) { cells << cell; });
        definition[u"skip_cells"] = cells;
    }
    if (stage.hf) {
        QJsonObject hf{{u"repo"_s, stage.hf->repo},
                       {u"revision"_s, stage.hf->revision},
                       {u"to"_s, stage.hf->to}};
        if (!stage.hf->include.isEmpty()) {
            hf[u"include"] = toJson(stage.hf->include);
        }
        definition[u"hf"] = hf;
    }
    return definition;
}

QJsonObject compileStage(const Project& project, const Stage& stage)
{
    QJsonObject json = definitionOf(stage);
    json[u"id"] = stage.id;
    json[u"fingerprint"] = fingerprintOf(project, stage);
    json[u"inputs"] = toJson(inputsOf(project, stage));
    json[u"per_vm"] = stage.perVm;
    json[u"enabled"] = stage.enabled;
    json[u"timeout_hours"] = stage.timeoutHours;
    // Not part of the definition: adding them after a drop must not cost the checkpoints.
    json[u"checkpoints"] = stage.checkpoints;
    json[u"resume_args"] = toJson(stage.resumeArgs);
    json[u"auto_resume"] = stage.autoResume;
    json[u"mounts_drive"] =
        isNotebookPath(stage.script) &&
        mountPointIn(SourceText::ofFile(project, stage.script, stage.skipCells)).has_value();
    return json;
}

// Empty where the machine is the run's alone.
QJsonObject compileGpus(const Pipeline& pipeline)
{
    const QJsonObject wanted{{u"count"_s, static_cast<int>(pipeline.targetConfig.gpuCount)},
                             {u"indices"_s, toJson(pipeline.targetConfig.gpuIndices)}};
    return pipeline.target == TargetKind::Ssh ? wanted : QJsonObject();
}

QJsonObject compileSecretEntries(const Pipeline& pipeline)
{
    QJsonObject entries;
    for (const QString& name :
         pipeline.target == TargetKind::Vertex ? pipeline.secrets : QStringList()) {
        entries[name] = u"projects/%1/secrets/%2"_s.arg(
            pipeline.targetConfig.project, pipeline.targetConfig.secretManager.value(name, name));
    }
    return entries;
}

QJsonObject compileNeeds(const Needs& needs)
{
    QJsonArray commands;
    for (const CommandNeed& need : needs.commands) {
        commands << QJsonObject{
            {u"run"_s, need.run}, {u"contains"_s, need.contains}, {u"fix"_s, need.fix}};
    }
    return {{u"vram_gib"_s, needs.vramGib},        {u"disk_gib"_s, needs.diskGib},
            {u"drive_gib"_s, needs.driveGib},      {u"bf16"_s, needs.bf16},
            {u"imports"_s, toJson(needs.imports)}, {u"commands"_s, commands}};
}

} // namespace

QJsonObject fingerprintOf(const Project& project, const Stage& stage)
{
    QJsonObject parts{{u"definition"_s, shortHash(compact(definitionOf(stage)))},
                      {u"env"_s, shortHash(compact(toJson(project.pipeline.env)))}};
    const auto& files = project.files.byPath;
    for (const QString& input : inputsOf(project, stage)) {
        QString listing;
        const QString prefix = input == u"." ? QString() : input;
        for (auto it = files.lowerBound(prefix); it != files.end() && it.key().startsWith(prefix);
             ++it) {
            if (covers(input, it.key())) {
                listing += it.key() + u'\n' + it->sha256 + u'\n';
            }
        }
        parts[u"input:"_s + input] = shortHash(listing.toUtf8());
    }
    return parts;
}

std::optional<Message> fingerprintChange(const QJsonObject& before, const QJsonObject& now)
{
    QStringList parts = before.keys() + now.keys();
    parts.sort();
    for (const QString& part : std::as_const(parts)) {
        if (before[part] == now[part]) {
            continue;
        }
        if (part == u"definition" || part == u"env") {
            return Message{part == u"env" ? Code::EnvChanged : Code::DefinitionChanged};
        }
        return Message{Code::InputChanged, {part.section(u':', 1)}};
    }
    return std::nullopt;
}

QJsonObject compilePlan(const Project& project, const PlanOptions& options)
{
    QJsonArray stages;
    for (const Stage& stage : project.pipeline.stages) {
        stages << compileStage(project, stage);
    }
    QJsonObject files;
    for (const auto& [path, file] : project.files.byPath.asKeyValueRange()) {
        files[path] = QJsonObject{{u"sha256"_s, file.sha256},
                                  {u"saved_sha256"_s, file.savedSha256},
                                  {u"size"_s, file.size},
                                  {u"executable"_s, file.executable}};
    }
    return {{u"format"_s, kPlanFormat},
            {u"name"_s, project.pipeline.name},
            {u"start"_s, options.start},
            {u"client"_s, options.client},
            {u"stages"_s, stages},
            {u"files"_s, files},
            {u"chosen_root"_s, project.hasChosenRoot},
            {u"env"_s, toJson(project.pipeline.env)},
            {u"first"_s, options.selection.from},
            {u"only"_s, options.selection.only},
            {u"keep"_s, toJson(options.selection.keep)},
            {u"resume"_s, options.selection.resume},
            {u"continues"_s, project.continuesHandoff() && !options.selection.fresh},
            {u"gpus"_s, compileGpus(project.pipeline)},
            {u"secret_entries"_s, compileSecretEntries(project.pipeline)},
            {u"download"_s, toJson(project.download.paths)},
            {u"links"_s, toJson(project.pipeline.links)},
            {u"needs"_s, compileNeeds(project.pipeline.needs)},
            {u"hold_seconds"_s, options.holdSeconds},
            {u"stall_seconds"_s, options.stallSeconds}};
}

} // namespace tasuki
