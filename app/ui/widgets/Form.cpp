#include "ui/widgets/Form.h"

#include "messages/Message.h"
#include "ui/widgets/Theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTableWidget>

namespace tasuki {

namespace {

QList<QStringList> filledRows(const QAbstractItemModel& model)
{
    QList<QStringList> rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << model.index(row, column).data().toString();
        }
        if (!cells.first().trimmed().isEmpty()) {
            rows << cells;
        }
    }
    return rows;
}

} // namespace

Form::Form(QWidget* parent) : Retranslatable(parent), m_layout(new QFormLayout)
{
    auto* outer = new QVBoxLayout(this);
    outer->addLayout(m_layout);
    outer->addStretch(1);
    m_layout->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
}

void Form::load()
{
    m_isLoading = true;
    for (const Row& row : std::as_const(m_rows)) {
        row.loader();
    }
    m_isLoading = false;
    showRelevantRows();
    present();
}

void Form::addText(const char* name, const char* label, QString& value, const char* hint)
{
    auto* edit = new QLineEdit(this);
    addField(name, label, edit, [edit, &value] { edit->setText(value); });
    m_wordings << [this, edit, hint] { edit->setPlaceholderText(translated(hint)); };
    connect(edit, &QLineEdit::textEdited, this, [this, &value](const QString& text) {
        value = text.trimmed();
        noteEdit();
    });
}

void Form::addLines(const char* name, const char* label, QString& value)
{
    auto* edit = new QPlainTextEdit(this);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(84);
    addField(name, label, edit, [edit, &value] { edit->setPlainText(value); });
    connect(edit, &QPlainTextEdit::textChanged, this, [this, edit, &value] {
        if (!m_isLoading) {
            value = edit->toPlainText();
            noteEdit();
        }
    });
}

void Form::addWords(const char* name, const char* label, QStringList& value, const char* hint)
{
    auto* edit = new QLineEdit(this);
    addField(name, label, edit, [edit, &value] { edit->setText(joinWords(value)); });
    m_wordings << [this, edit, hint] { edit->setPlaceholderText(translated(hint)); };
    connect(edit, &QLineEdit::textEdited, this, [this, &value](const QString& text) {
        value = splitWords(text);
        noteEdit();
    });
}

void Form::addFlag(const char* name, const char* label, bool& value)
{
    auto* box = new QCheckBox(this);
    addField(name, "", box, [box, &value] { box->setChecked(value); });
    m_wordings << [this, box, label] { box->setText(translated(label)); };
    connect(box, &QCheckBox::clicked, this, [this, &value](bool isChecked) {
        value = isChecked;
        noteEdit();
    });
}

void Form::addNumber(const char* name, const char* label, double& value)
{
    auto* box = new QDoubleSpinBox(this);
    box->setRange(0, 1e6);
    box->setSpecialValueText(u"—"_s);
    addField(name, label, box, [box, &value] { box->setValue(value); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &value](double number) {
        if (!m_isLoading) {
            value = number;
            noteEdit();
        }
    });
}

void Form::addRows(const char* name, const char* label, const QList<const char*>& heads,
                   const std::function<Rows()>& get, const std::function<void(const Rows&)>& set)
{
    auto* table = new QTableWidget(1, static_cast<int>(heads.size()), this);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setTabKeyNavigation(false);
    table->setFixedHeight(130);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addField(name, label, table, [table, get] {
        const Rows rows = get();
        table->clearContents();
        table->setRowCount(static_cast<int>(rows.size()) + 1);
        for (int cell = 0; cell < rows.size() * table->columnCount(); ++cell) {
            const auto [row, column] = std::div(cell, table->columnCount());
            table->setItem(row, column, new QTableWidgetItem(rows[row][column]));
        }
    });
    m_wordings << [this, table, heads] {
        QStringList texts;
        std::ranges::transform(heads, std::back_inserter(texts),
                               [this](const char* it) { return translated(it); });
        table->setHorizontalHeaderLabels(texts);
    };
    connect(table, &QTableWidget::cellChanged, this, [this, table, set](int changed) {
        if (!m_isLoading) {
            set(filledRows(*table->model()));
            table->setRowCount(std::max(table->rowCount(), changed + 2));
            noteEdit();
        }
    });
}

void Form::addMap(const char* name, const char* label, const QList<const char*>& heads,
                  QMap<QString, QString>& value)
{
    const auto get = [&value] {
        Rows rows;
        for (const auto& [key, text] : value.asKeyValueRange()) {
            rows << QStringList{key, text};
        }
        return rows;
    };
    addRows(name, label, heads, get, [&value](const Rows& rows) {
        value.clear();
        for (const QStringList& row : rows) {
            value[row[0].trimmed()] = row[1];
        }
    });
}

void Form::addField(const char* name, const char* label, QWidget* field,
                    const std::function<void()>& loader)
{
    field->setObjectName(name);
    m_rows << Row{label, new QLabel(this), field, loader, m_condition};
    m_rows.constLast().label->setBuddy(field);
    m_layout->addRow(m_rows.constLast().label, field);
}

void Form::showIf(const std::function<bool()>& condition)
{
    m_condition = condition;
}

void Form::noteEdit()
{
    if (!m_isLoading) {
        showRelevantRows();
        emit edited();
    }
}

void Form::present()
{
    for (const Row& row : std::as_const(m_rows)) {
        row.label->setText(translated(row.text));
    }
    for (const auto& wording : std::as_const(m_wordings)) {
        wording();
    }
}

QString Form::translated(const char* text) const
{
    return QCoreApplication::translate(metaObject()->className(), text);
}

void Form::showRelevantRows()
{
    for (const Row& row : std::as_const(m_rows)) {
        m_layout->setRowVisible(row.field, !row.condition || row.condition());
    }
}

// No backslash escapes, so that a Windows path can be pasted.
QStringList splitWords(const QString& line)
{
    constexpr auto kWideSpaces = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression word(uR"re((?:"[^"]*"|'[^']*'|\S)+)re"_s, kWideSpaces);
    static const QRegularExpression quoted(uR"re("([^"]*)"|'([^']*)')re"_s);
    QStringList words;
    for (const auto& match : word.globalMatch(line)) {
        words << match.captured().replace(quoted, uR"(\1\2)"_s);
    }
    return words;
}

QString joinWords(QStringList words)
{
    static const QRegularExpression plain(uR"re(\A[^\s"']+\z)re"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    for (QString& word : words) {
        if (!word.contains(plain)) {
            word = word.contains(u'"') ? u'\'' + word.replace(u'\'', uR"('"'"')"_s) + u'\''
                                       : u'"' + word + u'"';
        }
    }
    return words.join(u' ');
}

} // namespace tasuki
