#include "pipeline/bundle/ScriptNormalizer.h"

#include "base/Text.h"
#include "pipeline/import/Notebook.h"

#include <QRegularExpression>

namespace tasuki {

bool needsNormalizing(const QString& path, const QByteArray& firstBytes)
{
    static const QRegularExpression code(uR"((\.(py|sh|ipynb)|(\A|/)requirements[^/]*\.txt)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(code) || firstBytes.startsWith("#!/");
}

std::optional<QByteArray> normalize(const QString& path, const QByteArray& content)
{
    static const QRegularExpression declaration(
        uR"(\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*\K[-\w.]+)"_s);
    if (isNotebookPath(path)) {
        const auto cells = readNotebook(content);
        return cells ? std::optional(writeNotebook(*cells)) : std::nullopt;
    }
    auto text = decodeText(content);
    if (text && path.endsWith(u".py", Qt::CaseInsensitive)) {
        // Python would believe a declaration that this has made false.
        text->replace(declaration, u"utf-8"_s);
    }
    return text ? std::optional(text->toUtf8()) : std::nullopt;
}

bool isProgram(const QByteArray& firstBytes)
{
    return firstBytes.startsWith("#!/") || firstBytes.startsWith("\177ELF");
}

} // namespace tasuki
