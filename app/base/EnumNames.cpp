#include "base/EnumNames.h"

namespace tasuki {

QString snakeCase(const char* camelCase)
{
    QString name;
    for (const QChar letter : QString::fromLatin1(camelCase)) {
        if (letter.isUpper() && !name.isEmpty()) {
            name += u'_';
        }
        name += letter.toLower();
    }
    return name;
}

} // namespace tasuki
