#include "words/Language.h"

#include "base/Message.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tasuki {

namespace {

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (tag.startsWith(u"ja") || tag.startsWith(u"en")) {
            return tag.first(2);
        }
    }
    return u"en"_s;
}

void install(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void useLanguage(const QString& language)
{
    const QString chosen = language == u"en" || language == u"ja" ? language : systemLanguage();
    QLocale::setDefault(QLocale(chosen));
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(u"qtbase_"_s + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(u"tasuki_"_s + chosen, u":/i18n"_s);
}

QString currentLanguage()
{
    return QLocale().language() == QLocale::Japanese ? u"ja"_s : u"en"_s;
}

} // namespace tasuki
