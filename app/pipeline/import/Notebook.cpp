#include "pipeline/import/Notebook.h"

#include "base/Json.h"
#include "base/Text.h"

namespace tasuki {
namespace {

constexpr int kNotebookFormat = 4;

std::optional<Cell> readCell(const QJsonValue& json)
{
    Cell cell{json[u"cell_type"].toString().toLower()};
    const QJsonValue source = json[u"source"];
    for (const QJsonValue part : source.isArray() ? source.toArray() : QJsonArray{source}) {
        if (!part.isString()) {
            return std::nullopt;
        }
        cell.source += part.toString();
    }
    cell.source.replace(u"\r\n"_s, u"\n"_s);
    const bool isKnown = cell.isCode() || cell.type == u"markdown" || cell.type == u"raw";
    return isKnown ? std::optional(cell) : std::nullopt;
}

} // namespace

bool isNotebookPath(const QString& path)
{
    return path.endsWith(u".ipynb", Qt::CaseInsensitive);
}

Expected<QList<Cell>> readNotebook(const QByteArray& content)
{
    if (content.size() > kMaxNotebookBytes) {
        return failure(Code::NotebookTooLarge);
    }
    const auto text = decodeText(content);
    if (!text) {
        return failure(Code::BadEncoding);
    }
    const QByteArray json = text->toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError && !json.trimmed().isEmpty()) {
        const int line = static_cast<int>(json.left(error.offset).count('\n')) + 1;
        const bool isPage = json.trimmed().startsWith('<');
        return tl::unexpected(Message{
            isPage ? Code::NotebookIsPage : Code::NotebookSyntax, {error.errorString()}, {}, line});
    }
    if (!document[u"cells"].isArray() ||
        document[u"nbformat"].toInt(kNotebookFormat) != kNotebookFormat) {
        return failure(Code::NotebookFormat);
    }
    const QString language = document[u"metadata"][u"kernelspec"][u"language"].toString();
    if (!language.isEmpty() && !language.startsWith(u"python", Qt::CaseInsensitive)) {
        return failure(Code::NotebookLanguage, {language});
    }
    QList<Cell> cells;
    for (const QJsonValue entry : document[u"cells"].toArray()) {
        const auto cell = readCell(entry);
        if (!cell) {
            return failure(Code::NotebookCell, {QString::number(cells.size() + 1)});
        }
        cells << *cell;
    }
    return cells;
}

QByteArray writeNotebook(const QList<Cell>& cells)
{
    QJsonArray entries;
    for (const Cell& cell : cells) {
        QJsonObject entry{{u"cell_type"_s, cell.type},
                          {u"metadata"_s, QJsonObject()},
                          {u"source"_s, cell.source}};
        if (cell.isCode()) {
            entry[u"execution_count"] = QJsonValue::Null;
            entry[u"outputs"] = QJsonArray();
        }
        entries << entry;
    }
    const QJsonObject kernel{{u"name"_s, u"python3"_s}, {u"display_name"_s, u"Python 3"_s}};
    return QJsonDocument({{u"nbformat"_s, kNotebookFormat},
                          {u"nbformat_minor"_s, 4},
                          {u"metadata"_s, QJsonObject{{u"kernelspec"_s, kernel}}},
                          {u"cells"_s, entries}})
        .toJson();
}

} // namespace tasuki
