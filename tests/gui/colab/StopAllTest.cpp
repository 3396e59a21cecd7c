#include "gui/colab/ColabDesk.h"

#include <QJsonArray>
#include <QTreeWidget>

namespace tasuki::test {

class StopAllTest : public QObject {
    Q_OBJECT

    // Leaves a VM whose one file only a flush brings to Drive, and a notebook's beside it.
    static void loseARun(ColabDesk& desk)
    {
        desk.rig.act(u"set"_s,
                     {{u"ask_consent"_s, false}, {u"hold_uploads"_s, QJsonArray{u"*/saved"_s}}});
        const Folder source;
        source.write(u"pipeline.toml"_s, "name = 'p'\nstage = [{ id = 'a', run = "
                                         "'echo 1 > saved; echo began; sleep 600' }]");
        desk.openWindow();
        desk.window().open({source.path()});
        QVERIFY(desk.press(u"Start"_s));
        EVENTUALLY(desk.log() == u"began\n"_s);
        desk.loseWindow();
        QVERIFY(QDir(desk.home.filePath(u"runs"_s)).removeRecursively());
        desk.rig.act(u"open_notebook"_s);
        desk.openWindow();
    }

    static void checkSavedAndReleased(ColabDesk& desk)
    {
        QCOMPARE(QFileInfo(desk.rig.drive() + u"/tasuki/p/saved"_s).size(), 2);
        QCOMPARE(desk.count(u"live"_s), 1);
    }

private slots:
    void stopsAVmWhoseFilesAreGone()
    {
        ColabDesk desk;
        loseARun(desk);
        desk.trigger(u"stopAll"_s);
        desk.photograph(u"stop-all"_s);
        QVERIFY(desk.press(u"Stop them all"_s));
        EVENTUALLY(desk.labels().contains(u"Every run of this PC is stopped."_s));
        QVERIFY(desk.labels().contains(u"were left running"_s));
        desk.photograph(u"all-stopped"_s);
        checkSavedAndReleased(desk);
    }

    void flushesSuchAVmFromTheSessionsDialog()
    {
        ColabDesk desk;
        loseARun(desk);
        desk.trigger(u"sessions"_s);
        EVENTUALLY(desk.labels().contains(u"2 VMs running."_s));
        auto* machines = desk.shown<QTreeWidget>(u"machines"_s);
        QCOMPARE(machines->topLevelItem(0)->text(2), u"Another run of this PC"_s);
        machines->setCurrentItem(machines->topLevelItem(0));
        QVERIFY(desk.press(u"Stop this VM"_s));
        EVENTUALLY(desk.labels().contains(u"1 VM running."_s));
        checkSavedAndReleased(desk);
    }
};

REGISTER_TEST(StopAllTest);

} // namespace tasuki::test

#include "StopAllTest.moc"
