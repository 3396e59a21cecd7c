#include "base/Files.h"
#include "support/Suite.h"

#include <QDir>
#include <QFile>
#include <QThread>
#include <QThreadPool>

namespace tasuki::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    // Only Windows refuses it meanwhile.
    void replacesAFileThatIsBeingRead()
    {
        const Folder folder;
        folder.write(u"a"_s, "old");
        QFile reader(QDir(folder.path()).filePath(u"a"_s));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const QString path = reader.fileName();
        QThreadPool closer;
        closer.start([&reader] {
            QThread::msleep(200);
            reader.close();
        });
        const bool isWritten = writeFile(path, "new").has_value();
        closer.waitForDone();
        QVERIFY(isWritten);
        QCOMPARE(folder.read(u"a"_s), "new");
    }
};

REGISTER_TEST(FilesTest);

} // namespace tasuki::test

#include "FilesTest.moc"
