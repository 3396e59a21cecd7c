#pragma once

#include "run/Driver.h"

#include <QSettings>

namespace tasuki {

// TASUKI_HOME, or the user's application data folder.
QString tasukiHome();

// settings.ini in the home; docs/settings.md lists the keys.
class Settings {
public:
    explicit Settings(const QString& home = tasukiHome());

    [[nodiscard]] const QString& home() const { return m_home; }
    // Set for a file from a newer Tasuki, which is then neither used nor changed.
    [[nodiscard]] const std::optional<Message>& problem() const { return m_problem; }
    [[nodiscard]] RunContext runContext(Secrets* secrets) const;
    [[nodiscard]] Policy policy() const;

    // Empty to follow the system.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString& language);
    [[nodiscard]] bool usesSystemBrowser() const;
    void setUsesSystemBrowser(bool uses);
    void setWaitMinutes(int minutes);
    [[nodiscard]] QUrl standIn() const;

private:
    [[nodiscard]] QString text(const QString& key, const QString& fallback = {}) const;
    [[nodiscard]] Millis duration(const QString& key, Millis unit, Millis fallback) const;
    void set(const QString& key, const QString& value);

    QString m_home;
    QSettings m_file;
    std::optional<Message> m_problem;
};

} // namespace tasuki
