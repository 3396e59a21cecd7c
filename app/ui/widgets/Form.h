#pragma once

#include "ui/widgets/Retranslatable.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QLabel;

namespace tasuki {

// Fields that are bound to values. Labels are QT_TR_NOOP texts of the derived class.
class Form : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    // Shows the values as they are now.
    void load();

signals:
    void edited();

protected:
    using Rows = QList<QStringList>;

    explicit Form(QWidget* parent);

    void addText(const char* name, const char* label, QString& value, const char* hint = "");
    void addLines(const char* name, const char* label, QString& value);
    // Separated by spaces, with quotes around a word that has one.
    void addWords(const char* name, const char* label, QStringList& value, const char* hint = "");
    void addFlag(const char* name, const char* label, bool& value);
    // Zero is shown as not set.
    void addNumber(const char* name, const char* label, double& value);
    // A table that always has one empty row to type in.
    void addRows(const char* name, const char* label, const QList<const char*>& heads,
                 const std::function<Rows()>& get, const std::function<void(const Rows&)>& set);
    void addMap(const char* name, const char* label, const QList<const char*>& heads,
                QMap<QString, QString>& value);
    void addField(const char* name, const char* label, QWidget* field,
                  const std::function<void()>& loader);
    // Applies to the fields that are added after it.
    void showIf(const std::function<bool()>& condition = {});

    void noteEdit();
    void present() override;
    [[nodiscard]] QString translated(const char* text) const;

private:
    struct Row {
        const char* text;
        QLabel* label;
        QWidget* field;
        std::function<void()> loader;
        std::function<bool()> condition;
    };

    void showRelevantRows();

    QFormLayout* m_layout;
    QList<Row> m_rows;
    QList<std::function<void()>> m_wordings;
    std::function<bool()> m_condition;
    bool m_isLoading = false;
};

QStringList splitWords(const QString& line);
QString joinWords(QStringList words);

} // namespace tasuki
