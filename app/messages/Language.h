#pragma once

#include <QString>

namespace tasuki {

// "en" or "ja"; anything else follows the system. Widgets are told, and need no restart.
void useLanguage(const QString& language);
QString currentLanguage();

// While it lives, this thread alone speaks another language: a handoff is written in both.
class LanguageScope {
public:
    explicit LanguageScope(const QString& language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    QString m_outer;
};

} // namespace tasuki
