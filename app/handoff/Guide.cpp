#include "handoff/Guide.h"

#include "base/EnumNames.h"
#include "base/Json.h"
#include "messages/Language.h"
#include "messages/Messages.h"
#include "run/RunText.h"

namespace tasuki {

Guide::Guide(const Project& project, const HandoffRecord& record)
    : m_project(project), m_pipeline(project.pipeline), m_record(record)
{
}

Document Guide::manual() const
{
    Document page;
    addOpening(page);
    addNeeds(page);
    addStages(page);
    addContinuing(page);
    addAppRoute(page);
    addBrowserRoute(page);
    addTroubles(page);
    addTerminalRoute(page);
    return page;
}

Document Guide::firstPage() const
{
    Document page;
    addOpening(page);
    addNeeds(page);
    addContinuing(page);
    addBrowserRoute(page);
    addAppRoute(page);
    page.paragraph(tr("The stages, and what to do when something goes wrong, are in %1.")
                       .arg(added(u"readme_"_s + currentLanguage())));
    return page;
}

Document Guide::notebookIntroduction() const
{
    Document page;
    page.heading(2, m_pipeline.name);
    page.paragraph(tr("Put the zip in My Drive, choose the GPU, and then choose Runtime > Run all. "
                      "After a disconnection, choose Run all again: finished stages are skipped."));
    return page;
}

void Guide::addOpening(Document& page) const
{
    page.heading(1, tr("How to run %1").arg(m_pipeline.name));
    page.paragraph(
        tr("This package holds a job of %n stage(s). Each result is saved as it is made, so after "
           "an interruption the job goes on from where it was.",
           nullptr, static_cast<int>(m_pipeline.stages.size())));
    if (!m_record.note.isEmpty()) {
        page.heading(2, tr("From the sender"));
        page.verbatim(u"text"_s, m_record.note);
    }
}

void Guide::addNeeds(Document& page) const
{
    const double room = m_pipeline.needs.driveGib;
    page.heading(2, tr("What you need"));
    page.bullets({
        m_pipeline.target == TargetKind::Colab
            ? tr("Your own Google account. Colab charges its compute units for the time that a VM runs.")
            : tr("It is set up to run on: %1.").arg(RunText::of(m_pipeline.target)),
        m_pipeline.gpus.isEmpty()
            ? tr("No particular GPU.")
            : tr("One of these GPUs, the first if you can: %1.").arg(m_pipeline.gpus.join(u", ")),
        m_pipeline.highMem ? tr("A high-RAM machine.") : QString(),
        room > 0
            ? tr("%1 GiB free in Google Drive.").arg(room)
            : tr("Room in Google Drive for the results. The sender gave no figure; please ask."),
        m_pipeline.secrets.isEmpty()
            ? QString()
            : tr("Your own values for these secrets, which are not in the package: %1.")
                  .arg(m_pipeline.secrets.join(u", ")),
        m_record.leftOut.isEmpty()
            ? QString()
            : tr("The sender's login files are not in the package: %1. If a stage reads one, put your own in the root folder.")
                  .arg(m_record.leftOut.join(u", ")),
    });
}

void Guide::addContinuing(Document& page) const
{
    if (!m_record.continues) {
        return;
    }
    page.heading(2, tr("First, get the sender's results"));
    if (m_pipeline.target != TargetKind::Colab) {
        page.paragraph(tr(
            "This job continues the sender's. It needs their root folder, with the hidden folder "
            ".tasuki in it, and stops without running anything if that is not there."));
        return;
    }
    QStringList folders;
    for (const QString& folder : m_record.folders) {
        folders << tr("My Drive") + folder.mid(kMyDrive.size());
    }
    page.steps({
        tr("The sender shares the Drive folder “%1” with your account, as an editor.")
            .arg(rootInDrive()),
        tr("In your Drive, open Shared with me, right-click that folder, and choose Organise > Add shortcut."),
        tr("Put the shortcut in “%1”, and keep its name. Make that folder first if you have none.")
            .arg(rootInDrive().section(u'/', 0, -2)),
        folders.isEmpty() ? QString()
                          : tr("Do the same with these, in which the stages wrote too: %1.")
                                .arg(folders.join(u", ")),
    });
    page.paragraph(tr(
        "If the folder is not there, the job says so and stops. It does not redo finished work."));
}

void Guide::addStages(Document& page) const
{
    QList<QStringList> rows{{u"#"_s, tr("Stage"), tr("Runs"), tr("At the handoff")}};
    for (const Stage& stage : m_pipeline.stages) {
        QString what = stage.hf ? stage.hf->repo : stage.run;
        if (!stage.script.isEmpty()) {
            what = m_project.files.byPath.contains(stage.script) ? Document::file(stage.script)
                                                                 : stage.script;
        }
        QString state =
            RunText::of(fromName<State>(m_record.states.value(stage.id)).value_or(State::Pending));
        if (stage.perVm || !stage.enabled) {
            state = Messages::of({stage.enabled ? Code::OncePerVm : Code::StageDisabled}).what;
        }
        rows << QStringList{QString::number(rows.size()), stage.titleIn(currentLanguage()), what,
                            state};
    }
    page.heading(2, tr("The stages"));
    page.table(rows);
}

void Guide::addAppRoute(Document& page) const
{
    const bool isColab = m_pipeline.target == TargetKind::Colab;
    page.heading(2, tr("With the Tasuki app"));
    page.paragraph(tr(
        "The app notices a dropped session, calls you, and releases the VM at the end. It is free, and "
        "is not in this package: ask the sender for its installer, tasuki-setup.exe."));
    page.steps({
        tr("Start Tasuki, and drop the zip on its window."),
        m_pipeline.secrets.isEmpty()
            ? QString()
            : tr("Press “Enter secrets…”, and enter %1.").arg(m_pipeline.secrets.join(u", ")),
        tr("Read what will run, and press Start."),
        isColab ? tr("When Google's page appears, choose your account and allow access to Drive.")
                : QString(),
        isColab
            ? tr("Leave the PC on until the window says that the run finished. The results are in “%1”.")
                  .arg(rootInDrive())
            : tr("At the end, the window says where the results are."),
    });
}

void Guide::addBrowserRoute(Document& page) const
{
    page.heading(2, tr("With a browser alone, installing nothing"));
    page.steps({
        tr("Upload the zip, unopened, to the top of My Drive at drive.google.com."),
        tr("Open colab.research.google.com, choose Upload, and pick %1 from the unpacked zip.")
            .arg(added(u"notebook"_s)),
        m_pipeline.gpus.isEmpty()
            ? QString()
            : tr("Choose Runtime > Change runtime type, and pick %1.").arg(m_pipeline.gpus.first()),
        m_pipeline.secrets.isEmpty()
            ? QString()
            : tr("Click the key icon on the left, add %1, and switch on notebook access.")
                  .arg(m_pipeline.secrets.join(u", ")),
        tr("Choose Runtime > Run all, and allow access to Drive."),
        tr("Keep the tab open. At the end the notebook saves everything to “%1” and releases the VM.")
            .arg(rootInDrive()),
    });
}

void Guide::addTroubles(Document& page)
{
    page.heading(2, tr("When something goes wrong"));
    page.table({
        {tr("What you see"), tr("What to do")},
        {tr("The session dropped, or the runtime disconnected"),
         tr("Finished stages are on Drive. In Tasuki, press “Authorise Drive”; in the browser, choose Run all again.")},
        {tr("Google's link is stale or has expired"),
         tr("A link belongs to one VM. Close the old page, and use the new link that Tasuki shows.")},
        {tr("Another run is writing to the root"),
         tr("Make sure that the other person has stopped. After a dropped session this clears in five minutes.")},
        {tr("A stage failed"),
         tr("Send the end of its log to the sender. Starting again retries that stage.")},
    });
}

void Guide::addTerminalRoute(Document& page) const
{
    page.heading(2, tr("From a terminal"));
    page.paragraph(tr(
        "On Colab with Drive mounted, or on any Linux with --root, these list the stages, run what is "
        "left, run again from stage 2, and describe the results. Either route continues what the other began."));
    page.verbatim(u"sh"_s, u"python %1 --list\npython %1\npython %1 --from 2\npython %2"_s.arg(
                               m_record.added[u"run_pipeline"_s], m_record.added[u"drivecheck"_s]));
}

QJsonObject Guide::terminalWords()
{
    QJsonObject words{
        {u"bare_no_drive"_s,
         tr("Drive is not mounted. In a notebook cell, run: from google.colab import drive; drive.mount('/content/drive'). Outside Colab, give --root.")},
        {u"bare_edited"_s,
         tr("%1 no longer matches the plan that was exported. Undo the change, or open this folder in Tasuki and hand it off again.")},
        {u"bare_secret"_s, tr("Set these environment variables first: %1.")},
        {u"bare_root"_s, tr("Results go to %1")},
        {u"bare_fresh"_s, tr("To begin anew instead, add --fresh.")},
        {u"bare_decide"_s, tr("Give --from %1 or --keep %1.")},
    };
    for (const MessageRow& row : messageTable()) {
        const Wording wording = Messages::of({row.code, {u"%1"_s, u"%2"_s, u"%3"_s, u"%4"_s}});
        words[row.name] = toJson(QStringList{wording.what, wording.fix});
    }
    const QMetaEnum states = QMetaEnum::fromType<State>();
    for (int i = 0; i < states.keyCount(); ++i) {
        words[u"state_"_s + snakeCase(states.key(i))] =
            RunText::of(static_cast<State>(states.value(i)));
    }
    return words;
}

QString Guide::driveRoot() const
{
    return m_pipeline.target == TargetKind::Colab
               ? m_project.root
               : kMyDrive.toString() + u"/tasuki/"_s + m_pipeline.name;
}

QString Guide::rootInDrive() const
{
    return tr("My Drive") + driveRoot().mid(kMyDrive.size());
}

QString Guide::added(const QString& role) const
{
    return Document::file(m_record.added[role]);
}

} // namespace tasuki
