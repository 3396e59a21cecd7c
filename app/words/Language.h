#pragma once

#include <QString>

namespace tasuki {

// "en" or "ja"; anything else follows the system. Widgets are told, and need no restart.
void useLanguage(const QString& language);
QString currentLanguage();

} // namespace tasuki
