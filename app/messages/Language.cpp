#include "messages/Language.h"

#include "messages/Message.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tasuki {
namespace {

QString& threadLanguage()
{
    thread_local QString language;
    return language;
}

class Dictionary : public QTranslator {
public:
    explicit Dictionary(QObject* parent) : QTranslator(parent)
    {
        std::ignore = m_english.load(u":/i18n/tasuki_en"_s);
        std::ignore = m_japanese.load(u":/i18n/tasuki_ja"_s);
        // For Qt's own dialogs. On Windows the file is beside the program.
        std::ignore = m_qt.load(u"qtbase_ja"_s,
                                QCoreApplication::applicationDirPath() + u"/translations"_s) ||
                      m_qt.load(u"qtbase_ja"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment,
                      int n) const override
    {
        if (currentLanguage() != u"ja") {
            return m_english.translate(context, source, comment, n);
        }
        const QString ours = m_japanese.translate(context, source, comment, n);
        return ours.isNull() ? m_qt.translate(context, source, comment, n) : ours;
    }

private:
    QTranslator m_english;
    QTranslator m_japanese;
    QTranslator m_qt;
};

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (tag.startsWith(u"ja") || tag.startsWith(u"en")) {
            return tag.first(2);
        }
    }
    return u"en"_s;
}

} // namespace

void useLanguage(const QString& language)
{
    static auto* const dictionary = new Dictionary(QCoreApplication::instance());
    QLocale::setDefault(
        QLocale(language == u"en" || language == u"ja" ? language : systemLanguage()));
    // Installing is what tells the widgets.
    QCoreApplication::removeTranslator(dictionary);
    QCoreApplication::installTranslator(dictionary);
}

QString currentLanguage()
{
    if (!threadLanguage().isEmpty()) {
        return threadLanguage();
    }
    return QLocale().language() == QLocale::Japanese ? u"ja"_s : u"en"_s;
}

LanguageScope::LanguageScope(const QString& language)
    : m_outer(std::exchange(threadLanguage(), language))
{
}

LanguageScope::~LanguageScope()
{
    threadLanguage() = m_outer;
}

} // namespace tasuki
