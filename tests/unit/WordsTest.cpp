#include "words/Words.h"
#include "base/EnumNames.h"
#include "support/Suite.h"
#include "words/Language.h"

namespace tasuki::test {

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCodeHasWordsInBothLanguages()
    {
        const QMetaEnum codes = QMetaEnum::fromType<Code>();
        for (int i = 0; i < codes.keyCount(); ++i) {
            const Message message{static_cast<Code>(codes.value(i)), {u"1"_s, u"2"_s, u"3"_s}};
            useLanguage(u"en"_s);
            const QString english = Words::inFull(message);
            useLanguage(u"ja"_s);
            QVERIFY2(!english.isEmpty() && Words::inFull(message) != english, codes.key(i));
        }
    }

    void publishedCodesKeepTheirNames()
    {
        for (const QString& name :
             {u"missing_file"_s, u"ambiguous_order"_s, u"no_signal"_s, u"session_dropped"_s,
              u"consent_expired"_s, u"consent_stale"_s, u"drive_lost"_s, u"orphan_vm"_s,
              u"files_changed"_s, u"ephemeral_write"_s, u"stalled"_s, u"budget"_s}) {
            QVERIFY2(fromName<Code>(name), qPrintable(name));
        }
    }

    void placeholdersInNamesStayText()
    {
        useLanguage(u"en"_s);
        QCOMPARE(Words::of({Code::AmbiguousOrder, {u"%2.py"_s, u"b.py"_s}}).what,
                 u"%2.py and b.py have the same number."_s);
    }
};

REGISTER_TEST(WordsTest);

} // namespace tasuki::test

#include "WordsTest.moc"
