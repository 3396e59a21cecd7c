#include "cli/DoctorCommand.h"

#include "base/EnumNames.h"
#include "base/Json.h"
#include "cli/FieldCheckCommand.h"
#include "platform/CheckupText.h"
#include "platform/DiagnosticReport.h"

namespace tasuki {
namespace {

void printCheckups(const Doctor& doctor, const Console& console)
{
    QJsonArray checks;
    for (const Checkup& checkup : doctor.checkups()) {
        QJsonObject json = checkup.problem ? describeInJson(*checkup.problem)
                                           : QJsonObject{{u"code"_s, {}}, {u"message"_s, {}}};
        json[u"id"] = nameOf(checkup.part);
        json[u"state"] = nameOf(checkup.outcome);
        json[u"optional"] = checkup.isOptional();
        json[u"detail"] = checkup.detail.isEmpty() ? QJsonValue() : checkup.detail;
        json[u"command"] = checkup.command().isEmpty() ? QJsonValue() : checkup.command();
        json[u"advice"] = checkup.advice ? describeInJson(*checkup.advice) : QJsonValue();
        checks << json;
    }
    console.print({{u"ok"_s, doctor.isWell()},
                   {u"checks"_s, checks},
                   {u"distros"_s, toJson(doctor.distros())}},
                  CheckupText::listOf(doctor.checkups()));
}

QString mistakeAboutLive(const Options& options)
{
    if (options.isLive) {
        const bool namesPipeline = !options.source.path.isEmpty() || options.source.target ||
                                   !options.source.root.isEmpty();
        return namesPipeline ? Options::tr("--live takes no pipeline, target or root.") : QString();
    }
    return options.isConfirmed || options.stopsOrphans || options.ignoresOrphans
               ? Options::tr("--yes, --stop-orphans and --ignore-orphans need --live.")
               : QString();
}

void runFieldCheck(const Doctor& doctor, const Options& options, const Settings& settings,
                   Keychain& keychain, const Console& console,
                   const std::function<void(Exit)>& done)
{
    auto* command =
        new FieldCheckCommand(new field::FieldCheck(settings, keychain, doctor.checkups(), nullptr),
                              options, console, qApp);
    QObject::connect(command, &FieldCheckCommand::done, qApp, done);
    command->run();
}

} // namespace

void runDoctor(const Options& options, Settings& settings, Keychain& keychain,
               const Console& console, const std::function<void(Exit)>& done)
{
    if (const QString mistake = mistakeAboutLive(options); !mistake.isEmpty()) {
        done(console.refuse({{Code::BadUsage, {mistake}}}));
        return;
    }
    if (!options.distro.isEmpty()) {
        settings.setText(Settings::kDistro, options.distro);
    }
    const Project project =
        options.source.path.isEmpty() ? Project() : loadProject(options.source, settings.home());
    if (!project.errors.isEmpty()) {
        done(console.refuse(project.errors));
        return;
    }
    auto* doctor = new Doctor(settings, keychain, project.pipeline, qApp);
    QObject::connect(doctor, &Doctor::installerSaid, qApp, &Console::tell);
    QObject::connect(doctor, &Doctor::finished, qApp,
                     [=, &settings, &keychain, installs = options.installsCli]() mutable {
                         if (std::exchange(installs, false) && doctor->offersPinnedCli()) {
                             doctor->installCli();
                             return;
                         }
                         if (options.isLive && field::FieldCheck::canBegin(*doctor)) {
                             runFieldCheck(*doctor, options, settings, keychain, console, done);
                             return;
                         }
                         printCheckups(*doctor, console);
                         const Exit exit = doctor->isWell() ? Exit::Success : Exit::PersonNeeded;
                         if (options.report.isEmpty()) {
                             done(exit);
                             return;
                         }
                         saveDiagnosticReport(
                             options.report, settings.home(), doctor->checkups(), keychain, qApp,
                             [=](const Expected<void>& saved) {
                                 done(saved ? exit : console.forProgress().refuse({saved.error()}));
                             });
                     });
    doctor->examine();
}

} // namespace tasuki
