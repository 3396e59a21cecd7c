#include "gui/Desk.h"

namespace tasuki::test {

class IdentityTest : public QObject {
    Q_OBJECT

    static void writeTraining(const Folder& source, const QByteArray& name, const QByteArray& rate)
    {
        source.write(u"pipeline.toml"_s, "name = '" + name +
                                             "' # mine\n[target]\nkind = 'local'\n"
                                             "[[stage]]\nid = 'train'\nrun = 'echo " +
                                             rate + " > model'\n");
    }

    static void train(Desk& desk, const Folder& source)
    {
        writeTraining(source, "p", "1");
        desk.openWindow();
        desk.window().open({source.path()});
        QVERIFY(desk.press(u"Start"_s));
        QVERIFY(desk.sees(u"The run finished."_s));
    }

private slots:
    void asksBeforeACopyReplacesResults()
    {
        Desk desk;
        const Folder first;
        train(desk, first);
        const Folder copy;
        writeTraining(copy, "p", "2");
        desk.window().open({copy.path()});
        QVERIFY(desk.sees(u"holds the results of another pipeline"_s));
        QVERIFY(desk.button(u"Start"_s) == nullptr);
        desk.photograph(u"root-taken"_s);

        QVERIFY(desk.press(u"It is the same pipeline"_s));
        QCOMPARE(desk.home.read(u"roots/p/model"_s), "1\n");
        QVERIFY(desk.press(u"Start"_s));
        QVERIFY(desk.sees(u"The run finished."_s));
        QCOMPARE(desk.home.read(u"roots/p/model"_s), "2\n");
    }

    void keepsTheResultsOfARenamedPipeline()
    {
        Desk desk;
        const Folder source;
        train(desk, source);
        writeTraining(source, "q", "1");
        desk.loseWindow();
        desk.openWindow();
        QVERIFY(desk.sees(u"The pipeline was renamed"_s));
        desk.photograph(u"renamed"_s);
        QVERIFY(desk.press(u"Keep the results"_s));
        QVERIFY(desk.seesStages(u"Done"_s));
        QVERIFY(source.read(u"pipeline.toml"_s).startsWith("name = 'q' # mine\n"));
    }
};

REGISTER_TEST(IdentityTest);

} // namespace tasuki::test

#include "IdentityTest.moc"
