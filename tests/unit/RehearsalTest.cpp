#include "pipeline/Rehearsal.h"
#include "base/Json.h"
#include "support/Suite.h"

namespace tasuki::test {

class RehearsalTest : public QObject {
    Q_OBJECT

    static QJsonObject compiled(TargetKind target, bool isRehearsal = true)
    {
        const Folder source;
        source.write(u"pipeline.toml"_s,
                     "name = 'p'\n"
                     "env = { OUT_DIR = '/srv/env' }\n"
                     "[target]\n"
                     "host = 'lab'\n"
                     "project = 'project'\n"
                     "region = 'us-central1'\n"
                     "bucket = 'gs://bucket'\n"
                     "image = 'images/train:1'\n"
                     "machine = 'g2-standard-8'\n"
                     "[[stage]]\n"
                     "id = 'a'\n"
                     "script = 'a.py'\n"
                     "args = ['--data', '/srv/images', '--out=/srv/out']\n"
                     "[[stage]]\n"
                     "id = 'b'\n"
                     "run = '/usr/bin/env > /dev/null; cp model $HOME/kept/$NAME'\n");
        source.write(u"a.py"_s, "# '/srv/comment'\n"
                                "rows = json.load(open('/srv/rows.json'))\n"
                                "model.save(f'/gcs/bucket/run-{seed}/model')\n"
                                "url = 'https://example.com/a/b'\n");
        return compileRehearsal(loadProject({source.path(), target, {}, isRehearsal}, {}));
    }

private slots:
    void aRealRunIsNotRedirected() { QVERIFY(compiled(TargetKind::Colab, false).isEmpty()); }

    void onColabAllOfDriveIsShared()
    {
        const QJsonObject plan = compiled(TargetKind::Colab);
        QCOMPARE(plan[u"real_root"].toString(), u"p"_s);
        QCOMPARE(toStrings(plan[u"written"]), QStringList{u"/content/drive"_s});
    }

    void onAServerTheNamedPathsAre()
    {
        const QJsonObject plan = compiled(TargetKind::Ssh);
        QCOMPARE(toStrings(plan[u"written"]).join(u' '), u"/srv/env /srv/out /gcs/bucket ~/kept"_s);
        QCOMPARE(toStrings(plan[u"reached"]).join(u' '), u"/srv/images /srv/rows.json"_s);
    }

    void onVertexTheBucketsAre()
    {
        const QJsonObject plan = compiled(TargetKind::Vertex);
        QCOMPARE(toStrings(plan[u"written"]), QStringList{u"/gcs/bucket"_s});
        QCOMPARE(toStrings(plan[u"reached"]), QStringList{u"/gcs"_s});
    }
};

REGISTER_TEST(RehearsalTest);

} // namespace tasuki::test

#include "RehearsalTest.moc"
