#include "pipeline/import/PythonTree.h"

#include <QScopeGuard>

#include <tree_sitter/api.h>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const TSLanguage* tree_sitter_python();

namespace tasuki {
namespace {

// Code within the size limits takes seconds. Recovering from errors in what is not code may not.
constexpr uint64_t kLongestParseMicroseconds = 30'000'000;
constexpr uint32_t kBytesInQChar = sizeof(QChar);

bool isSameWord(const char* one, const char* other)
{
    return one[0] == other[0] && qstrcmp(one, other) == 0;
}

} // namespace

PythonNode::PythonNode(const PythonTree* tree, int index)
    : m_tree(index < 0 ? nullptr : tree), m_index(index)
{
}

bool PythonNode::is(const char* kind) const
{
    return *this && isSameWord(m_tree->m_entries[m_index].kind, kind);
}

QStringView PythonNode::text() const
{
    return *this ? QStringView(m_tree->m_text).first(m_tree->m_entries[m_index].end).mid(offset())
                 : QStringView();
}

qsizetype PythonNode::offset() const
{
    return *this ? m_tree->m_entries[m_index].begin : -1;
}

qsizetype PythonNode::line() const
{
    return *this ? m_tree->m_firstLine + m_tree->m_entries[m_index].row : -1;
}

qsizetype PythonNode::lastLine() const
{
    return *this ? m_tree->m_firstLine + m_tree->m_entries[m_index].lastRow : -1;
}

PythonNode PythonNode::parent() const
{
    return {m_tree, *this ? m_tree->m_entries[m_index].parent : -1};
}

PythonNode PythonNode::function() const
{
    return {m_tree, *this ? m_tree->m_entries[m_index].function : -1};
}

PythonNode PythonNode::loop() const
{
    return {m_tree, *this ? m_tree->m_entries[m_index].loop : -1};
}

PythonNode PythonNode::branch() const
{
    return {m_tree, *this ? m_tree->m_entries[m_index].branch : -1};
}

PythonNode PythonNode::field(const char* name) const
{
    const int end = *this ? m_tree->m_entries[m_index].next : 0;
    for (int at = m_index + 1; *this && at < end; at = m_tree->m_entries[at].next) {
        if (isSameWord(m_tree->m_entries[at].field, name)) {
            return {m_tree, at};
        }
    }
    return {};
}

QList<PythonNode> PythonNode::children() const
{
    QList<PythonNode> nodes;
    const int end = *this ? m_tree->m_entries[m_index].next : 0;
    for (int at = m_index + 1; *this && at < end; at = m_tree->m_entries[at].next) {
        if (const PythonNode node(m_tree, at); !node.is("comment")) {
            nodes << node;
        }
    }
    return nodes;
}

QList<PythonNode> PythonNode::all(const char* kind) const
{
    QList<PythonNode> nodes;
    for (int at = m_index; *this && at < m_tree->m_entries[m_index].next; ++at) {
        if (const PythonNode node(m_tree, at); node.is(kind)) {
            nodes << node;
        }
    }
    return nodes;
}

QString PythonNode::name() const
{
    // Each call in a chain has the whole chain before it for a name.
    constexpr int kMaxParts = 8;
    QString name;
    PythonNode node = *this;
    for (int part = 0; part < kMaxParts && (node.is("attribute") || node.is("call")); ++part) {
        const bool isCall = node.is("call");
        isCall ? name.prepend(u"()") : name.prepend(node.field("attribute").text()).prepend(u'.');
        node = node.field(isCall ? "function" : "object");
    }
    return node.is("identifier") ? name.prepend(node.text()) : name;
}

QString PythonNode::literal() const
{
    const QList<PythonNode> parts = is("string") ? children() : QList<PythonNode>();
    return parts.size() == 3 && parts[1].is("string_content") ? parts[1].text().toString()
                                                              : QString();
}

PythonNode PythonNode::argument(QStringView keyword, qsizetype position) const
{
    const QList<PythonNode> given = arguments();
    for (const PythonNode& it : given) {
        if (it.is("keyword_argument") && it.field("name").text() == keyword) {
            return it.field("value");
        }
    }
    const PythonNode placed = given.value(position);
    return placed.is("keyword_argument") ? PythonNode() : placed;
}

std::shared_ptr<const PythonTree> PythonTree::parse(QString text, qsizetype firstLine)
{
    const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), tree_sitter_python());
    ts_parser_set_timeout_micros(parser.get(), kLongestParseMicroseconds);
    const std::unique_ptr<TSTree, void (*)(TSTree*)> parsed(
        ts_parser_parse_string_encoding(
            parser.get(), nullptr, reinterpret_cast<const char*>(text.utf16()),
            static_cast<uint32_t>(text.size()) * kBytesInQChar, TSInputEncodingUTF16),
        ts_tree_delete);
    if (!parsed) {
        return nullptr;
    }
    auto tree = std::make_shared<PythonTree>();
    tree->m_text = std::move(text);
    tree->m_firstLine = firstLine;
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(parsed.get()));
    const auto deleteCursor = qScopeGuard([&] { ts_tree_cursor_delete(&cursor); });
    // The entry of each node from the root to the cursor; one that has none repeats its parent's.
    std::vector<int> open{-1};
    while (true) {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const char* field = ts_tree_cursor_current_field_name(&cursor);
        const Entry entry{.kind = ts_node_type(node),
                          .field = field == nullptr ? "" : field,
                          .begin = static_cast<int>(ts_node_start_byte(node) / kBytesInQChar),
                          .end = static_cast<int>(ts_node_end_byte(node) / kBytesInQChar),
                          .row = static_cast<int>(ts_node_start_point(node).row),
                          .lastRow = static_cast<int>(ts_node_end_point(node).row),
                          .parent = open.back()};
        open.push_back(ts_node_is_named(node) || field != nullptr ? tree->add(entry) : open.back());
        for (bool goesOn = ts_tree_cursor_goto_first_child(&cursor); !goesOn;) {
            tree->m_entries[open.back()].next = static_cast<int>(tree->m_entries.size());
            open.pop_back();
            goesOn = ts_tree_cursor_goto_next_sibling(&cursor);
            if (!goesOn && !ts_tree_cursor_goto_parent(&cursor)) {
                return tree;
            }
        }
    }
}

int PythonTree::add(Entry entry)
{
    if (const PythonNode parent(this, entry.parent); parent) {
        const Entry& outer = m_entries[entry.parent];
        const bool isFunction = parent.is("function_definition") || parent.is("lambda");
        const bool isLoop = parent.is("for_statement") || parent.is("while_statement");
        entry.function = isFunction && outer.function < 0 ? entry.parent : outer.function;
        entry.loop = isLoop ? entry.parent : outer.loop;
        entry.branch = isSameWord(entry.field, "consequence") ? entry.parent : outer.branch;
    }
    m_entries.push_back(entry);
    return static_cast<int>(m_entries.size()) - 1;
}

QList<PythonNode> PythonTree::textAndComments() const
{
    QList<PythonNode> nodes;
    for (int at = 0; at < static_cast<int>(m_entries.size());) {
        const PythonNode node(this, at);
        const bool isWanted = node.is("string") || node.is("comment");
        if (isWanted) {
            nodes << node;
        }
        at = isWanted ? m_entries[at].next : at + 1;
    }
    return nodes;
}

} // namespace tasuki
