#pragma once

#include <QList>
#include <QString>

#include <memory>
#include <vector>

namespace tasuki {

class PythonTree;

// A piece of syntax, under the names of tree-sitter's Python grammar. It is valid while its tree
// lives. An absent one is false, and so is all that it leads to.
class PythonNode {
public:
    PythonNode() = default;

    explicit operator bool() const { return m_tree != nullptr; }
    [[nodiscard]] bool is(const char* kind) const;
    [[nodiscard]] QStringView text() const;
    // In the tree's text.
    [[nodiscard]] qsizetype offset() const;
    // Counted on from the tree's first line.
    [[nodiscard]] qsizetype line() const;
    [[nodiscard]] qsizetype lastLine() const;

    [[nodiscard]] PythonNode parent() const;
    [[nodiscard]] PythonNode field(const char* name) const;
    // Without punctuation and comments.
    [[nodiscard]] QList<PythonNode> children() const;
    // Of that kind: itself, and whatever it holds, in the order in which they begin.
    [[nodiscard]] QList<PythonNode> all(const char* kind) const;

    // The outermost function or lambda around it.
    [[nodiscard]] PythonNode function() const;
    // The innermost `for` or `while`.
    [[nodiscard]] PythonNode loop() const;
    // The innermost `if` or `elif` that must hold for it to run.
    [[nodiscard]] PythonNode branch() const;

    // As in `a.b().c`, without any arguments; empty for what is no name.
    [[nodiscard]] QString name() const;
    // What is between the quotes of a string that has no fields; else empty.
    [[nodiscard]] QString literal() const;
    // Of a call: by keyword, or else by position.
    [[nodiscard]] PythonNode argument(QStringView keyword, qsizetype position = -1) const;
    [[nodiscard]] QList<PythonNode> arguments() const { return field("arguments").children(); }

private:
    friend class PythonTree;
    PythonNode(const PythonTree* tree, int index);

    const PythonTree* m_tree = nullptr;
    int m_index = 0;
};

// What is broken in the text becomes ERROR nodes, and the rest is read as usual.
class PythonTree {
public:
    // Null if the parser gives up.
    static std::shared_ptr<const PythonTree> parse(QString text, qsizetype firstLine = 0);

    [[nodiscard]] PythonNode root() const { return {this, 0}; }
    [[nodiscard]] const QString& text() const { return m_text; }
    // Comments and outermost strings, in order.
    [[nodiscard]] QList<PythonNode> textAndComments() const;

private:
    friend class PythonNode;

    // The nodes lie in the order in which they begin, so that no walk needs the stack. A link is
    // an index, or -1.
    struct Entry {
        const char* kind = "";
        const char* field = "";
        int begin = 0;
        int end = 0;
        int row = 0;
        int lastRow = 0;
        // The first that is not inside it.
        int next = 0;
        int parent = -1;
        int function = -1;
        int loop = -1;
        int branch = -1;
    };

    int add(Entry entry);

    QString m_text;
    qsizetype m_firstLine = 0;
    std::vector<Entry> m_entries;
};

} // namespace tasuki
